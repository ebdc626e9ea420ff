import { describe, expect, test } from 'vitest';
import { seededDice } from '@shared/dice/source';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { rulesetOf } from '@shared/rules/registry';
import { DANGER_NAMES, dangerOf } from '@shared/simulator/danger';
import { withoutProse } from '@shared/simulator/encounter-setup';
import { readScenario } from '@shared/simulator/scenario';
import { summaryOf } from '@shared/simulator/summary';
import { Simulation } from '@shared/simulator/tally';
import { bundled, carrying, contestWith, fighters, oddsAgainst } from '../../support/odds';
import { homebrew, monster } from '../../support/table';

const party = fighters('first-quest', 2);
const { items, spells } = rulesetOf('first-quest');
const scenario = (ruleset, hero, monsters, count = 4) =>
  readScenario({ ruleset, morale: false, surprise: false, party: Array.from({ length: count }, () => hero), monsters });
const oddsOf = (setup, fights = 300) => summaryOf(new Simulation(setup).run(fights));
const biter = (onHit, more = {}) =>
  homebrew({ hitPoints: '20', thac0: 10, routines: [[{ name: 'bite', damage: '1', onHit: [onHit] }]], ...more });

describe('the aftermath', () => {
  const venom = biter({ tags: ['poison'], condition: { name: 'poisoned', rounds: '50', fatal: true } });

  test('counts a poison that kills long after the win', () => {
    const odds = oddsAgainst(party, venom, 1);
    expect(odds).toMatchObject({ partyWins: 1, allLost: 0 });
    expect(odds.anyDeath).toBeGreaterThan(0.7);
    expect(odds.anyDeath).toBe(odds.anyWeakened);
  });

  test('spends a cure on it, unless magic is saved', () => {
    const cured = carrying(party, { ...items.make('elixir of health'), count: 9 });
    expect(oddsAgainst(cured, venom, 1)).toMatchObject({ anyDeath: 0, itemsUsed: expect.closeTo(1, 0) });
    expect(oddsAgainst({ ...cured, tactics: { ...cured.tactics, magic: 'save' } }, venom, 1).anyDeath).toBeGreaterThan(
      0.7,
    );
  });

  test('binds the dying, if anybody can', () => {
    const frail = { class: 'fighter', hp: 1, ac: 10, damage: '1d8+20', thac0: 1 };
    const odds = oddsOf(scenario('first-edition', frail, [{ hitDice: '1', hp: 1, thac0: 1, damage: '2' }]));
    expect(odds.anyDown).toBeGreaterThan(0.4);
    expect(odds.anyDeath).toBe(0);
  });

  test.each(RULESET_IDS)('takes a lost party for dead, in %s', (rulesetId) => {
    const odds = oddsAgainst(fighters(rulesetId, 1), bundled(rulesetId, 'ghoul'), 6, 100);
    expect(odds.allLost).toBeGreaterThan(0.2);
    expect(odds.anyDeath).toBeGreaterThanOrEqual(odds.allLost);
  });

  test('takes a party that is frightened off for alive', () => {
    const howl = {
      name: 'howl',
      targets: 'many',
      takes: 9,
      effects: [{ condition: { name: 'afraid', rounds: '60' } }],
    };
    const odds = oddsAgainst(party, homebrew({ hitPoints: '200', powers: [howl] }), 1, 20);
    expect(odds).toMatchObject({ partyRuns: 1, allLost: 0, anyDeath: 0 });
  });

  test.each([
    ['anyDrained', { tags: ['drain'], drainsLevels: 1 }],
    ['anyPetrified', { condition: { name: 'petrified' } }],
    ['anyParalysed', { condition: { name: 'paralysed', rounds: '1' } }],
    ['anyLastingHarm', { tags: ['disease'], condition: { name: 'diseased' } }],
  ])('reports %s, which is no skirmish', (figure, rider) => {
    const odds = oddsAgainst(fighters('first-quest', 3), biter(rider, { hitPoints: '10' }), 1);
    expect(odds.partyWins).toBeGreaterThan(0.95);
    expect(odds[figure]).toBeGreaterThan(0.4);
    expect(['Risky', 'Deadly']).toContain(odds.danger);
  });
});

describe('the danger word', () => {
  const MISFORTUNES = [
    'lost',
    'anyDeath',
    'anyDown',
    'anyDrained',
    'anyPetrified',
    'anyParalysed',
    'anyWeakened',
    'anyLastingHarm',
  ];
  const calm = { fights: 100, won: 100, ...Object.fromEntries(MISFORTUNES.map((key) => [key, 0])) };
  const rank = (outcomes) => DANGER_NAMES.indexOf(dangerOf(outcomes));

  test('never grows milder as any figure grows worse', () => {
    const dice = seededDice(11);
    for (let trial = 0; trial < 2000; trial++) {
      const most = dice.roll(90);
      const some = {
        ...calm,
        won: 101 - dice.roll(most),
        ...Object.fromEntries(MISFORTUNES.map((key) => [key, dice.roll(most) - 1])),
      };
      for (const key of MISFORTUNES)
        expect(rank({ ...some, [key]: some[key] + 10 })).toBeGreaterThanOrEqual(rank(some));
      expect(rank({ ...some, won: some.won - 10 })).toBeGreaterThanOrEqual(rank(some));
    }
  });

  test('is Deadly for a party lost 13 or 18 times in 100, however few go down otherwise', () => {
    const losing = (lost, anyDown) => dangerOf({ ...calm, won: 100 - lost, lost, anyDeath: lost, anyDown });
    expect([losing(13, 65), losing(18, 18), losing(0, 0), losing(100, 100)]).toEqual([
      'Deadly',
      'Deadly',
      'Skirmish',
      'Run away',
    ]);
  });
});

describe('what is not counted', () => {
  const lizard = (more) => homebrew({ name: 'Lizard', routines: [[{ name: 'bite', damage: '1d4' }]], ...more });

  test.each([
    [{ notApplied: ['Fire breath'] }, 'Fire breath'],
    [{ specialAttacks: 'breathes fire' }, 'breathes fire'],
    [{ powers: [{ name: 'Stare', effects: [] }] }, 'stare'],
    [{ spells: { level: 9, once: ['meteor swarm'] } }, 'meteor swarm'],
    [{ routines: [[{ name: 'bite', onHit: [{ condition: { name: 'shrunken' } }] }]] }, 'being shrunken'],
    [{ hitDice: { count: 1, stars: 2 } }, 'starred'],
  ])('leaves no danger word: %j', (more, named) => {
    const odds = oddsAgainst(party, withoutProse(lizard(more)), 1, 20);
    expect(odds).toMatchObject({ danger: null, noDangerBecause: expect.stringContaining(named) });
    expect(odds.notCounted).toEqual([{ who: 'Lizard', what: [expect.stringContaining(named)] }]);
  });

  test('is the part of a description that nothing applies', () => {
    const snake = biter(
      { name: 'poison', tags: ['poison'], damage: '1d4' },
      { specialAttacks: 'poison, hypnotic dance' },
    );
    expect(oddsAgainst(party, snake, 1, 20).notCounted).toEqual([{ who: 'Raider', what: ['hypnotic dance'] }]);
  });

  test.each([
    ['basic', 'wolf'],
    ['basic', 'troll'],
    ['first-edition', 'hill-giant'],
    ['first-edition', 'caveman'],
  ])('a fine point is listed, and withholds no word: %s %s', (game, id) => {
    const kind = bundled(game, id);
    const { danger, notCounted } = oddsAgainst(fighters(game, 9), withoutProse(kind), 1, 5);
    expect(danger).not.toBeNull();
    expect(notCounted).toContainEqual({ who: kind.name, what: expect.arrayContaining(kind.finePoints) });
  });

  test('cannot make Run away wrong', () => {
    expect(oddsAgainst(party, lizard({ notApplied: ['Fire breath'], hitPoints: '30' }), 20, 20).danger).toBe(
      'Run away',
    );
  });

  test('names the summoned for whom there was no room', () => {
    const call = {
      name: 'Call',
      targets: 'self',
      perDay: 1,
      effects: [{ summons: { monsterId: 'orc', count: '70' } }],
    };
    expect(oddsAgainst(party, withoutProse(lizard({ powers: [call], hitPoints: '60' })), 1, 2).notCounted).toEqual([
      { who: 'Lizard', what: ['a new orc joining the fight'] },
    ]);
  });

  test('orcs in a passage have no bows to shoot', () => {
    const setup = contestWith({ ...party, tactics: { ...party.tactics, ground: 'passage' } }, monster('orc'), 10);
    const { simulated, tally } = new Simulation(setup);
    expect(Object.values(simulated.context.fight.foes).filter(({ routine }) => routine[0].ranged)).toEqual([]);
    expect(tally.skipped).toEqual([{ who: 'Orc', what: 'bows', decides: false }]);
  });
});

describe('a power is used as it declares', () => {
  const stored = (holder) => ({ ...holder, powers: holder.powers.map((power) => ({ ...power, purpose: undefined })) });

  test('the curse on a mace of disruption is no weapon', () => {
    const mace = items.make('mace of disruption');
    const odds = (item) => oddsAgainst(carrying(party, item), monster('ogre'), 3, 50);
    expect(odds(mace)).toEqual(odds({ ...mace, powers: undefined }));
  });

  test.each(['rope of constriction', 'potion of poison'])(
    '%s is no weapon, nor is a copy that declares nothing',
    (name) => {
      const thing = items.make(name);
      const bare = oddsAgainst(carrying(party, { ...thing, powers: undefined }), monster('ogre'), 3, 50);
      for (const each of [thing, stored(thing)])
        expect(oddsAgainst(carrying(party, each), monster('ogre'), 3, 50)).toEqual(bare);
    },
  );

  test('a spider does not throw its web', () => {
    const spider = monster('large-spider');
    const { partyWins, anyDown } = oddsAgainst(party, { ...spider, powers: undefined }, 6, 50);
    expect(oddsAgainst(party, spider, 6, 50)).toMatchObject({ partyWins, anyDown });
  });

  test('a flaming sphere burns one orc at a time', () => {
    const sphere = { ...spells.find(({ name }) => name === 'Flaming sphere'), perDay: 1, level: 3 };
    expect(
      oddsAgainst(carrying(party, { name: 'talisman', powers: [sphere] }), monster('orc'), 16, 100).partyWins,
    ).toBeLessThan(0.1);
  });
});

describe('in a scenario file', () => {
  test('a Rat Hack cleric has no spells', () => {
    const setup = scenario('rat-hack', { class: 'cleric', level: 6, hp: 20 }, [{ name: 'Ogre', count: 4 }]);
    expect(oddsOf(setup, 50)).toMatchObject({ spellsCast: 0, notCounted: [] });
  });

  test('Rat Hack zombies come back from being banished', () => {
    const cleric = { class: 'cleric', level: 3, hp: 6, damage: '1', abilities: { wis: 30 } };
    const odds = oddsOf(scenario('rat-hack', cleric, [{ name: 'Zombie', count: 3, hp: 16 }], 1), 50);
    expect(odds.partyWins).toBeLessThan(0.1);
    expect(odds.meanRounds).toBeGreaterThan(5);
  });

  test.each(['Giant murkcrab', 'Ogre beetle', 'Undead-eater', 'Goblin spider'])(
    'the name %s changes nothing',
    (name) => {
      const odds = (called, hero) =>
        oddsOf(
          scenario('first-edition', { level: 3, hp: 22, ...hero }, [{ name: called, hitDice: '3', hp: 14 }], 1),
          60,
        );
      for (const hero of [{ class: 'fighter', race: 'dwarf' }, { class: 'ranger' }, { class: 'cleric' }])
        expect(odds(name, hero)).toEqual(odds('Murkcrab', hero));
    },
  );
});
