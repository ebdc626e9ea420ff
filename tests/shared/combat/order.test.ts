import { describe, expect, test } from 'vitest';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { bundledMonster } from '@shared/packs/bundled';
import { Skirmish } from '../../support/games';
import { migratedCopy } from '../../support/older-copy';

describe('a spell chosen in Declare', () => {
  function declared(rulesetId: 'first-quest' | 'basic') {
    const game = new Skirmish(rulesetId).facing('orc');
    game.choose('Mira', rulesetId === 'basic' ? 'magic-user/magic-missile' : 'wizard/magic-missile', ['Orc']);
    // Low goes first in First Quest, and high in Basic.
    game.rollInitiative(...((rulesetId === 'basic' ? [1, 6] : [6, 1]) as [number, number]));
    return game;
  }

  test.each(['first-quest', 'basic'] as const)('waits for its caster’s turn in %s', (rulesetId) => {
    const game = declared(rulesetId);
    game.next();
    expect([game.phase, game.who('Orc').hp, game.who('Mira').spells.cast]).toEqual(['party', 20, []]);
    game.next();
    expect([game.phase, game.who('Mira').spells.cast.length]).toEqual(['party', 1]);
    expect(game.who('Orc').hp).toBeLessThan(20);
  });

  test('goes off with the party’s attacks', () => {
    const game = declared('first-quest');
    game.next();
    expect(game.run({ type: 'turn/side-attacks', side: 'party' })[0]).toMatchObject({
      kind: 'power',
      who: 'Mira',
      about: 'wizard/magic-missile',
    });
    expect(game.seat('Bryn').acted).toBe(true);
  });

  test('keeps the real dice that were typed for it', () => {
    const game = new Skirmish('first-quest').facing('orc');
    const [id, targetIds] = [game.who('Mira').id, [game.who('Orc').id]];
    game.run({ type: 'creature/use', id, key: 'wizard/magic-missile', targetIds, faces: [4, 3] });
    game.endRound();
    expect(game.who('Orc').hp).toBe(11);
  });

  test('is kept by a caster who is put to sleep first', () => {
    const game = declared('first-quest');
    game.type('Mira', 'asleep');
    game.endRound();
    expect([game.who('Orc').hp, game.who('Mira').spells.cast]).toEqual([20, []]);
  });

  test('is lost in Basic by a caster who is hurt first', () => {
    const game = declared('basic');
    game.type('Mira', '1');
    game.endRound();
    expect([game.who('Orc').hp, game.who('Mira').spells.cast.length]).toEqual([20, 1]);
  });

  test('is withdrawn by choosing a target', () => {
    const game = declared('first-quest');
    game.aim('Mira', 'Orc');
    game.endRound();
    expect(game.who('Mira').spells.cast).toEqual([]);
  });
});

describe.each(RULESET_IDS)('in %s', (rulesetId) => {
  test('turning that is chosen before initiative waits for the cleric’s turn', () => {
    const game = new Skirmish(rulesetId).facing('skeleton');
    game.choose('Odo', rulesetId === 'rat-hack' ? 'Banish undead' : 'Turn undead', ['Skeleton']);
    expect([game.seat('Odo').acted, game.has('Skeleton')]).toEqual([false, []]);
    while (!game.seat('Odo').acted && game.fight.round === 1) game.next();
    expect(game.fight.round).toBe(1);
  });

  test('passing over those who have not acted is warned of, and over those who have is not', () => {
    const game = new Skirmish(rulesetId).facing('ogre', 1, 200);
    const warnings = [];
    while (game.fight.round === 1) {
      if (game.phase === 'monsters') game.run({ type: 'turn/side-attacks', side: 'monsters' });
      warnings.push(...game.next().filter(({ warning }) => warning));
    }
    const passedOver = warnings.map(({ who }) => who).join();
    expect(passedOver).toContain('Bryn');
    expect(passedOver).not.toContain('Ogre');
  });

  test('a turn that is passed in mid-fight is so many of its rounds', () => {
    const game = new Skirmish(rulesetId).facing('ogre');
    game.type('Bryn', 'attack');
    const log = game.run({ type: 'clock/pass-turn' });
    expect([game.fight.round, game.seat('Bryn').acted]).toEqual([1 + game.rules.time.roundsPerTurn, false]);
    expect(log.at(-1)).toMatchObject({ kind: 'round', warning: expect.any(String) });
  });
});

test('a save that is awaited is rolled before time passes', () => {
  const game = new Skirmish('first-quest').facing('ghoul');
  game.type('Ghoul', 'attack 20 1 1 1');
  game.run({ type: 'clock/pass-round' }, [1, 1]);
  expect(game.fight.pending).toEqual([]);
  expect(game.who('Odo').conditions).toMatchObject([{ name: 'paralysed', rounds: 2 }]);
});

const genie = bundledMonster('genie');

test.each([
  ['a genie’s whirlwind', genie],
  [
    'that of a copy stored without the time',
    migratedCopy({ ...genie, powers: genie.powers.map((each) => ({ ...each, windUp: undefined })) }),
  ],
])('%s takes ten rounds to come', (_, monster) => {
  const game = new Skirmish('first-quest').facing(monster);
  game.cast('Genie', 'Whirlwind', ['Bryn']);
  for (let round = 0; round < 9; round++) game.endRound();
  expect(game.who('Bryn').hp).toBe(60);
  game.endRound();
  expect(game.who('Bryn').hp).toBeLessThan(59);
});

describe('Rat Hack haste', () => {
  function hasted() {
    const game = new Skirmish('rat-hack').facing('ogre', 1, 200);
    game.type(['Bryn', 'Mira'], 'hasted');
    game.next([1, 1, 1]);
    return game;
  }
  const attack = (game: Skirmish, name: string) => game.run({ type: 'turn/attack', ids: [game.who(name).id] });

  test('allows two actions, and warns of a third', () => {
    const game = hasted();
    const warned = [1, 2, 3].map(() => attack(game, 'Bryn').some(({ warning }) => warning));
    expect(warned).toEqual([false, false, true]);
  });

  test('allows an attack after a spell', () => {
    const game = hasted();
    game.choose('Mira', 'magic-user/light', ['Mira']);
    expect(attack(game, 'Mira').filter(({ warning }) => warning)).toEqual([]);
  });

  test('gives two attacks when the app rolls for the side', () => {
    const lines = hasted().run({ type: 'turn/side-attacks', side: 'party' });
    expect(['Bryn', 'Odo'].map((name) => lines.filter(({ who }) => who === name).length)).toEqual([2, 1]);
  });
});

describe('monsters that lie in wait', () => {
  test('open an unplanned fight with a roll for surprise, which others do not', () => {
    expect(new Skirmish('first-quest').against('piercer', 4).phase).toBe('surprise');
    expect(new Skirmish('first-quest').against('orc', 4).phase).toBe('declare');
  });

  test('make a new encounter an ambush', () => {
    const game = new Skirmish('first-quest');
    game.run({ type: 'encounter/create', name: 'Cave' });
    const [id] = Object.keys(game.campaign.encounters);
    game.run({ type: 'encounter/add-monsters', id, monster: bundledMonster('bugbear'), count: '2' });
    expect(game.campaign.encounters[id].opening.ambush).toBe('monsters');
  });
});
