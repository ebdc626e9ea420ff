import { describe, expect, it } from 'vitest';
import { woundedIn } from '@shared/engine/exploring/monster-wounds';
import { DAY, formatRounds } from '@shared/engine/time/clock';
import { RULESET_IDS, type RulesetId } from '@shared/model/ruleset-ids';
import { rulesetOf } from '@shared/rules/registry';
import { homebrew, Table } from '../../support/table';

const BRUTE = homebrew({ name: 'Brute', hitDice: { count: 4 } });

const skip = (game: Table, seconds: number, script: number[] = []) =>
  game.run({ type: 'clock/set', clock: game.campaign.clock + seconds }, script);

/** A room whose one monster has been brought to 1 of 40 hit points, with the fight still running. */
function den(rulesetId: RulesetId, monster = BRUTE) {
  const game = new Table(rulesetId, ['Maud, fighter 1, 20 hp']);
  game.run({ type: 'wandering/set', changes: { on: false } });
  game.run({ type: 'room/add', room: { number: '1', name: 'Den' } });
  const [id] = Object.keys(game.campaign.rooms);
  game.run({ type: 'room/add-encounter', id, bands: [{ monster, count: '1' }] });
  game.history.campaign = structuredClone(game.campaign);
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
    const hunger = (days: number) => [
      skip(game, days * DAY)
        .filter(({ about }) => about === 'hunger')
        .map(({ who }) => who),
      game.who('Maud').daysUnfed,
    ];
    expect(hunger(17)).toEqual([['Maud, Wat'], 17]);
    expect(hunger(1)).toEqual([['Maud, Wat'], 18]);
  });

  it('a span of turns counts the one that is begun', () => {
    const { time } = rulesetOf(rulesetId);
    expect(formatRounds(3 * time.roundsPerTurn - 1, time)).toBe('3 turns');
    expect(formatRounds(2 * time.roundsPerTurn, time)).toBe('2 turns');
  });
});

it('a duplicate of an encounter does not share its wounds', () => {
  const { game, id } = den('basic');
  game.run({ type: 'fight/end' });
  game.run({ type: 'encounter/duplicate', id: game.campaign.rooms[id].encounterId });
  const wounded = Object.values(game.campaign.encounters).map((each) => woundedIn(game.campaign, each).length);
  expect(wounded).toEqual([1, 0]);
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
    const { id } = game.who(name);
    game.run({ type: 'party/level-up', id, gains });
    return game.campaign.training.daysUsed[id];
  };
  const days = ['Ash', 'Birch', 'Cob'].map(train);
  expect((game.campaign.clock - start) / DAY).toBe(Math.max(...days));
  expect(Math.min(...days)).toBeGreaterThanOrEqual(7);
  const again = train('Ash');
  expect(again - days[0]).toBeGreaterThanOrEqual(7);
  expect((game.campaign.clock - start) / DAY).toBe(Math.max(again, ...days));
  skip(game, DAY);
  const later = game.campaign.clock;
  expect(train('Birch')).toBe((game.campaign.clock - later) / DAY);
});
