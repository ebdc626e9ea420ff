import { describe, expect, test } from 'vitest';
import { factsOf, joinRemarks } from '@shared/engine/monsters/facts';
import { comingUp } from '@shared/engine/time/coming-up';
import { membersFor } from '@shared/model/campaign/encounter';
import { rulesetOf } from '@shared/rules/registry';
import { assumptionsOf } from '@shared/simulator/assumptions';
import { readScenario } from '@shared/simulator/scenario';
import { fightSetupOf, partySetupOf, runningFightSetup } from '@shared/simulator/setup';
import { Simulation } from '@shared/simulator/tally';
import { homebrew, monster, Table } from '../../support/table';

const maul = (game: Table, script: number[]) =>
  game.runThrough({ type: 'turn/side-attacks', side: 'monsters' }, script);
const BRYN = 'Bryn, fighter 3, 60 hp, AC 4, 1d8, save 16';

describe('a drained caster', () => {
  test.each(['first-quest', 'basic', 'first-edition'] as const)('gains no spell in %s', (id) => {
    const game = new Table(id, ['Odo, cleric 3, 60 hp, AC 9, spells: cure light wounds']).against('wight', 20);
    maul(game, [20]);
    expect(game.who('Odo')).toMatchObject({ level: 2, spells: { prepared: ['cleric/cure-light-wounds'] } });
  });

  test('loses those that have no slot', () => {
    const game = new Table('first-quest', ['Odo, cleric 3, 60 hp, spells: bless, hold person']).against('wight', 20);
    maul(game, [20]);
    expect(game.who('Odo').spells.prepared).toEqual(['cleric/bless']);
  });

  test.each(['first-quest', 'rat-hack', 'first-edition'])('still has none to cast in a scenario of %s', (ruleset) => {
    const party = [{ class: 'cleric', level: 6 }];
    const tally = new Simulation(readScenario({ ruleset, party, monsters: [{ name: 'Wight' }] })).run(20);
    expect(tally.anyDrained).toBeGreaterThan(10);
    expect(tally.spellsCast).toBe(0);
  });
});

describe('poison from before', () => {
  function bitten() {
    const game = new Table('first-quest', ['Bryn, fighter 3, 5 hp, AC 4, 1d8, save 16', 'Odo, cleric 3, 20 hp, AC 4']);
    game.against('poisonous-snake', 1);
    maul(game, [20, 1, 1]);
    game.type('Bryn', '=2');
    return game;
  }

  test('is no part of the next encounter’s danger, though it is of the running fight’s', () => {
    const { campaign } = bitten();
    const mouse = homebrew({ routines: [[{ name: 'squeak' }]] });
    const next = fightSetupOf(partySetupOf(campaign), {
      groups: [{ monster: mouse, members: membersFor({ monster: mouse, members: [] }, 1) }],
      opening: { ambush: null, chances: {} },
    });
    expect(new Simulation(next).run(50).anyDown).toBe(0);
    expect(assumptionsOf(next)).toContain('Poison or bleeding from before this fight is left out for Bryn.');
    expect(new Simulation(runningFightSetup(campaign)).run(50).anyDown).toBeGreaterThan(0);
  });

  test('is shown as coming only after the spell that slows it', () => {
    const game = bitten();
    game.cast('Odo', 'cleric/slow-poison', ['Bryn']);
    expect(comingUp(game.campaign, game.rules).find(({ harmful }) => harmful).rounds).toBe(180 + 11);
  });
});

test('slow poison is not said to fail on one whom it helps', () => {
  const game = new Table('first-edition', [BRYN, 'Odo, cleric 3, 20 hp']);
  game.cast('Odo', 'cleric/slow-poison', ['Bryn']);
  expect(game.events('no-effect')).toEqual([]);
  expect(game.who('Bryn').conditions).toHaveLength(1);
});

describe('a scorpion that has hold', () => {
  test('cannot miss with its sting, and lets go in one line', () => {
    const game = new Table('first-quest', [BRYN]).against('large-scorpion', 40);
    maul(game, [20, 1, 20, 1, 1]);
    game.endRound();
    maul(game, [1, 20]);
    expect(game.events('attack')).toMatchObject([{ success: true, harm: 1, why: 'd20 1, could not miss · sting 1' }]);
    game.type('Large scorpion', '99');
    expect(game.events('condition-ended')).toMatchObject([{ who: 'Bryn', about: 'gripped' }]);
  });

  test('goes on stinging in The Rat Hack, and has only two claws', () => {
    const game = new Table('rat-hack', ['Bryn, fighter 3, 900 hp, DEX 3, CON 3']).against('large-scorpion', 40);
    const count = (name: string) => game.who('Bryn').conditions.filter((each) => each.name === name).length;
    for (let round = 0; round < 4; round++) {
      game.endRound();
      maul(game, [19, 1, 19, 19]);
    }
    expect([count('gripped'), count('poisoned')]).toEqual([2, 4]);
  });
});

describe('a printed stat block', () => {
  test('keeps its remarks apart', () => {
    expect(joinRemarks(['chill', undefined, '+1 weapon to hit'])).toBe('chill; +1 weapon to hit');
    expect(joinRemarks(['', 'It bites.', 'It hides.'])).toBe('It bites. It hides.');
  });

  test('has the morale that first edition tests', () => {
    const hound = homebrew({ hitDice: { count: 4, bonus: 1 } });
    expect(rulesetOf('first-edition').combat.unstatedMorale(hound)).toBe('66%, by its hit dice');
  });

  test('says that the monster lies in wait', () => {
    expect(factsOf(monster('bugbear'))).toContainEqual(['Opening', 'Lies in wait']);
  });
});

test('a party that heals old wounds in a fight is not said to lose fewer than no hit points', () => {
  const game = new Table('first-quest', [BRYN, 'Odo, cleric 3, 20 hp, spells: cure light wounds']);
  game.against(homebrew({ routines: [[{ name: 'squeak' }]] }), 30).type('Bryn', '=2');
  expect(new Simulation(runningFightSetup(game.campaign)).run(20)).toMatchObject({ spellsCast: 20, hitPointsLost: 0 });
});

test('a second bite does not put off a deadly poison', () => {
  const onHit = [{ condition: { name: 'dying of poison', rounds: '3', fatal: true } }];
  const adder = homebrew({ routines: [[{ name: 'bite', damage: '1', onHit }]] });
  const game = new Table('first-quest', [BRYN]).against(adder, 20);
  maul(game, [20]);
  game.endRound();
  const [{ rounds }] = game.who('Bryn').conditions;
  maul(game, [20]);
  expect(rounds).toBeLessThan(3);
  expect(game.who('Bryn')).toMatchObject({ hp: 58, conditions: [{ rounds }] });
});
