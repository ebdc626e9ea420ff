import { describe, expect, it } from 'vitest';
import { DAY, formatRounds } from '@shared/engine/time/clock';
import { headlineOf } from '@shared/model/campaign/log';
import { RULESET_IDS, type RulesetId } from '@shared/model/ruleset-ids';
import { rulesetOf } from '@shared/rules/registry';
import { homebrew, Table } from '../../support/table';

const BRUTE = homebrew({ name: 'Brute', hitDice: { count: 4 } });

const skip = (game: Table, seconds: number, script: number[] = []) =>
  game.run({ type: 'clock/set', clock: game.campaign.clock + seconds }, script).map(headlineOf);

/** A room whose one monster has been brought to 1 of 40 hit points, with the fight still running. */
function den(rulesetId: RulesetId, monster = BRUTE) {
  const game = new Table(rulesetId, ['Maud, fighter 1, 20 hp']);
  game.run({ type: 'wandering/set', changes: { on: false } });
  game.run({ type: 'room/add', room: { number: '1', name: 'Den' } });
  const [id] = Object.keys(game.campaign.rooms);
  game.run({ type: 'room/add-encounter', id, bands: [{ monster, count: '1' }] });
  game.ledger.campaign = structuredClone(game.campaign);
  Object.values(game.campaign.encounters)[0].groups[0].members[0].hp = 40;
  const enter = () => {
    game.run({ type: 'room/start', id });
    return game.who('Brute');
  };
  game.type(enter().name, '39');
  expect(game.who('Brute').hp).toBe(1);
  return { game, id, enter };
}

describe.each(RULESET_IDS)('under %s', (rulesetId) => {
  it('a room’s monster keeps its wounds until the room is restocked', () => {
    const { game, id, enter } = den(rulesetId);
    game.run({ type: 'fight/end' });
    expect(enter()).toMatchObject({ hp: 1, maxHp: 40 });
    game.run({ type: 'fight/end' });
    game.run({ type: 'room/restock', id });
    expect(enter().hp).toBe(40);
  });

  it.each([{ type: 'fight/end' }, { type: 'fight/resume', id: null }] as const)(
    'it heals by the clock after $type',
    (leave) => {
      const { game, enter } = den(rulesetId);
      game.run(leave);
      skip(game, 2 * DAY, [3, 2]);
      expect(enter().hp).toBe({ 'first-quest': 40, 'rat-hack': 6, basic: 6, 'first-edition': 3 }[rulesetId]);
    },
  );

  it('a wandering band moves on after ten minutes', () => {
    const game = new Table(rulesetId, ['Maud, fighter 1, 20 hp']);
    while (!game.campaign.wanderers) game.run({ type: 'wandering/bring' });
    skip(game, 600);
    expect(game.campaign.wanderers).not.toBeNull();
    skip(game, 60);
    expect(game.campaign.wanderers).toBeNull();
  });

  it('going without food is warned of once, with the count of days', () => {
    const game = new Table(rulesetId, ['Maud, fighter 1, 20 hp', 'Wat, thief 1, 4 hp']);
    const hunger = (days: number) => skip(game, days * DAY).filter((line) => line.includes('food'));
    expect(hunger(17)).toEqual(['Maud, Wat have had no food for 17 days']);
    expect(hunger(1)).toEqual(['Maud, Wat have had no food for 18 days']);
  });

  it('a span of turns counts the one that is begun', () => {
    const { time } = rulesetOf(rulesetId);
    expect(formatRounds(3 * time.roundsPerTurn - 1, time)).toBe('3 turns');
    expect(formatRounds(2 * time.roundsPerTurn, time)).toBe('2 turns');
  });
});

it('four weeks make a first edition monster whole', () => {
  const { game, enter } = den('first-edition');
  game.run({ type: 'fight/end' });
  skip(game, 28 * DAY);
  expect(enter().hp).toBe(40);
});

it('a monster that regenerates goes on doing so in its room', () => {
  const { game, enter } = den('first-quest', { ...BRUTE, traits: { regenerates: { points: 3 } } });
  game.run({ type: 'fight/end' });
  game.run({ type: 'clock/pass-turn' });
  expect(enter().hp).toBe(31);
});

it('characters train side by side, until the clock moves for something else', () => {
  const game = new Table('first-edition', ['Ash, fighter 1, 8 hp', 'Birch, fighter 1, 8 hp', 'Cob, fighter 1, 8 hp']);
  const start = game.campaign.clock;
  const train = (name: string) => {
    const gains = { training: { tutored: true, passesTime: true } };
    const [{ what }] = game.run({ type: 'party/level-up', id: game.who(name).id, gains });
    return parseInt(what.slice('for '.length)) * 7;
  };
  const days = ['Ash', 'Birch', 'Cob'].map(train);
  expect((game.campaign.clock - start) / DAY).toBe(Math.max(...days));
  const again = days[0] + train('Ash');
  expect((game.campaign.clock - start) / DAY).toBe(Math.max(again, ...days));
  skip(game, DAY);
  const later = game.campaign.clock;
  expect(train('Birch')).toBe((game.campaign.clock - later) / DAY);
});
