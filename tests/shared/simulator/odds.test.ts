import { describe, expect, test } from 'vitest';
import { listComparisons } from '@shared/rules/house/compare';
import { DANGER_NAMES, dangerOf } from '@shared/simulator/danger';
import { delve } from '@shared/simulator/delve';
import { encounterSetupOf } from '@shared/simulator/encounter-setup';
import { readScenario } from '@shared/simulator/scenario';
import { fightSetupOf, partySetupOf, runningFightSetup } from '@shared/simulator/setup';
import { intervalOf, percent, summaryOf } from '@shared/simulator/summary';
import { Simulation } from '@shared/simulator/tally';
import { curve, suggest, tune } from '@shared/simulator/tuning';
import { homebrew, monster, Table } from '../../support/table';

const oddsOf = (setup, fights = 2000) => summaryOf(new Simulation(setup).run(fights));

function last(steps) {
  for (;;) {
    const { value, done } = steps.next();
    if (done) return value;
  }
}

const hero = { class: 'fighter', level: 1, hp: 1, ac: 9, thac0: 19, damage: '1d6' };
const raider = { name: 'Raider', hitDice: '1', hp: 1, ac: 3, thac0: 15, damage: '1d6' };
const duel = (changes = {}) =>
  readScenario({
    ruleset: 'first-quest',
    morale: false,
    surprise: false,
    party: [hero],
    monsters: [raider],
    ...changes,
  });

describe('a duel that the first hit ends', () => {
  // The hero hits 1 time in 4, and the raider 3 in 4.
  const [h, r] = [0.25, 0.75];
  const ends = 1 - (1 - h) * (1 - r);

  test.each([
    ['first-quest', (0.5 * h + 0.5 * (1 - r) * h) / ends],
    ['basic', (0.5 * h + 0.5 * (1 - r) * h) / ends],
    // One round in six is a tie, in which both may fall.
    ['first-edition', ((5 / 12) * h + (7 / 12) * (1 - r) * h) / ends],
  ])('has its exact odds in %s', (ruleset, exact) => {
    const { partyWins, meanRounds } = oddsOf(duel({ ruleset }), 40_000);
    expect(Math.abs(partyWins - exact)).toBeLessThan(0.007);
    expect(meanRounds).toBeCloseTo(1 / ends, 1);
  });

  test('comes out the same from the same seed, and otherwise from another', () => {
    const [a, b, c] = [7, 7, 8].map((seed) => new Simulation(duel(), seed).run(500));
    expect(a).toEqual(b);
    expect(a).not.toEqual(c);
  });
});

describe('a scenario', () => {
  test.each([
    [{ party: [] }, /no party/],
    [{ party: undefined }, /no party/],
    [{ monsters: [] }, /no monsters/],
    [{ ruleset: 'gurps' }, /no ruleset "gurps"/],
    [{ monsters: [{ name: 'Snark' }] }, /no monster called "Snark"/],
    [{ monsters: [{ ...raider, hitDice: 'lots' }] }, /"lots" is not hit dice/],
    [{ monsters: [{ ...raider, damage: '1d' }] }, /Cannot roll "1d"/],
    [{ monsters: [{ ...raider, count: 501 }] }, /monsters\[0\]\.count/],
    [{ party: [{ ...hero, class: 'bard' }] }, /no class "bard"/],
    [{ houseRules: ['free-beer'] }, /no house rule "free-beer"/],
  ])('with %j is refused', (changes, message) => {
    expect(() => duel(changes)).toThrow(message);
  });

  test('takes what it leaves out from the class, the hit dice or the bundled monster', () => {
    const setup = duel({ party: [{ class: 'Cleric', level: '2' }], monsters: [{ name: 'ogre', count: 2 }] });
    expect(setup.party[0].hp).toBeGreaterThan(8);
    expect(Object.values(setup.fight.foes).map((foe) => foe.monster)).toEqual([monster('ogre'), monster('ogre')]);
    expect(setup.rolled).toHaveLength(2);
  });

  test('that neither side can win stops at the round limit', () => {
    const odds = oddsOf(duel({ party: [{ ...hero, ac: -20 }], monsters: [{ ...raider, ac: -20 }] }), 10);
    expect(odds).toMatchObject({ undecided: 1, partyWins: 0, allLost: 0 });
  });
});

const FIGHTERS = [1, 2, 3, 4].map((n) => `Hero ${n}, fighter 2, 12 hp, AC 5, 1d8`);

function prepared(kind, count: number, party = FIGHTERS, rulesetId = 'first-quest') {
  const table = new Table(rulesetId, party);
  table.run({
    type: 'encounter/add-monsters',
    id: null,
    monster: typeof kind === 'string' ? monster(kind) : kind,
    count: String(count),
  });
  const band = () => encounterSetupOf(Object.values(table.campaign.encounters)[0]);
  const setup = (tactics = {}) =>
    fightSetupOf(partySetupOf({ ...table.campaign, tactics: { ...table.campaign.tactics, ...tactics } }), band());
  return { table, band, setup, odds: (tactics = {}) => oddsOf(setup(tactics)) };
}

describe('the simulator counts', () => {
  test('a prepared spell, unless it is saved', () => {
    const { table, odds } = prepared('orc', 5, [FIGHTERS[0], 'Mage, wizard 1, 4 hp, AC 10, dagger']);
    const { id, spells } = table.who('Mage');
    for (const spellId of spells.prepared)
      table.run({ type: 'party/list-spell', id, list: 'prepared', spellId, add: false });
    table.run({ type: 'party/list-spell', id, list: 'prepared', spellId: 'wizard/sleep', add: true });
    const [spent, saved] = [odds(), odds({ magic: 'save' })];
    expect(spent.partyWins).toBeGreaterThan(saved.partyWins + 0.1);
    expect([Math.round(spent.spellsCast), saved.spellsCast]).toEqual([1, 0]);
  });

  test('a potion, and silver against a werewolf', () => {
    const { table, odds } = prepared('werewolf', 1);
    expect(odds().partyWins).toBe(0);
    for (const { id } of Object.values(table.campaign.characters))
      for (const name of ['silver dagger', 'potion of healing']) table.run({ type: 'gear/add', id, name });
    expect(odds().partyWins).toBeGreaterThan(0.5);
    expect(odds().itemsUsed).toBeGreaterThan(0.1);
  });

  test('turning', () => {
    const against = (classId) =>
      prepared('skeleton', 4, [`Ide, ${classId} 3, 12 hp, AC 5, thac0 20, 1d6`]).odds().partyWins;
    expect(against('cleric')).toBeGreaterThan(against('fighter') + 0.4);
  });

  test('paralysis', () => {
    const ghoul = monster('ghoul');
    const tame = { ...ghoul, routines: [ghoul.routines[0].map(({ name, damage }) => ({ name, damage }))] };
    expect(prepared(ghoul, 3).odds().partyWins).toBeLessThan(prepared(tame, 3).odds().partyWins - 0.1);
  });

  test('a party left paralysed as lost, though nothing wounds it', () => {
    expect(oddsOf(prepared('carrion-crawler', 6).setup(), 50)).toMatchObject({
      allLost: 1,
      anyDown: 1,
      undecided: 0,
    });
  });

  test('morale, surprise, the ground, focus and running', () => {
    const coward = homebrew({
      hitPoints: '6',
      routines: [[{ name: 'axe', damage: '1d8' }]],
      morale: { score: 5, scale: '2d6' },
    });
    const { table, odds } = prepared(coward, 10);
    const stubborn = odds({ morale: false });
    expect(odds().partyWins).toBeGreaterThan(stubborn.partyWins + 0.15);
    expect(odds({ morale: false, ground: 'passage' }).partyWins).toBeGreaterThan(stubborn.partyWins + 0.1);
    expect(odds({ morale: false, aim: 'focus' }).partyWins).not.toBe(stubborn.partyWins);
    expect(odds({ morale: false, run: 'first-down' })).toMatchObject({
      partyRuns: expect.closeTo(stubborn.anyDown, 1),
    });
    const [id] = Object.keys(table.campaign.encounters);
    table.run({ type: 'encounter/edit', id, changes: { opening: { ambush: 'monsters', chances: { party: 10 } } } });
    expect(odds().hitPointsLost).toBeGreaterThan(odds({ surprise: false }).hitPointsLost + 5);
  });

  test('the back rank, which only missiles reach', () => {
    const { table, setup } = prepared('orc', 3, [
      ...FIGHTERS.slice(0, 3),
      'Archer, fighter 1, 3 hp, AC 9, long bow 1d6',
    ]);
    const down = (ground) => new Simulation(setup({ ground })).run(1000).characters.at(-1).down;
    table.run({
      type: 'encounter/set-count',
      id: Object.keys(table.campaign.encounters)[0],
      groupId: Object.values(table.campaign.encounters)[0].groups[0].id,
      count: '5',
    });
    expect(down('ranks')).toBeLessThan(down('melee') / 2);
  });

  test('a house rule, which can be compared while it is off', () => {
    const wall = homebrew({
      hitPoints: '1',
      armorClass: { descending: -2 },
      routines: [[{ name: 'fist', damage: '1d6' }]],
    });
    const { table, setup } = prepared(wall, 1, ['Bryn, fighter 1, 10 hp, AC 2, +2 to hit, 1d8'], 'first-edition');
    const { on, off, inForce } = listComparisons(table.campaign).find(({ id }) => id === 'natural-twenties');
    expect(inForce).toBe(false);
    expect(oddsOf({ ...setup(), playedBy: on }).partyWins).toBeLessThan(
      oddsOf({ ...setup(), playedBy: off }).partyWins - 0.1,
    );
  });

  test('the wounds of a running fight', () => {
    const table = new Table('first-quest', [FIGHTERS[0]]).against('ogre', 20);
    const fresh = oddsOf(runningFightSetup(table.campaign)).partyWins;
    table.type('Ogre', '19');
    expect(oddsOf(runningFightSetup(table.campaign)).partyWins).toBeGreaterThan(fresh + 0.3);
  });

  test('nothing that is stated only in words, and says so', () => {
    const hag = homebrew({
      name: 'Hag',
      specialDefenses: 'turns to mist',
      routines: [[{ name: 'claw', damage: '1d4', effect: 'ages you' }]],
    });
    expect(oddsOf(prepared(hag, 2).setup(), 1).notCounted).toEqual([
      { who: 'Hag', what: ['ages you', 'turns to mist'] },
    ]);
  });
});

describe('tuning', () => {
  test.each(DANGER_NAMES)('reaches "%s", and the encounter then has those odds', (danger) => {
    const { table, band, setup } = prepared('orc', 4);
    const { counts, tally } = last(tune(partySetupOf(table.campaign), band(), danger));
    expect(dangerOf(tally)).toBe(danger);
    table.run({ type: 'encounter/tune', id: Object.keys(table.campaign.encounters)[0], counts });
    expect(new Simulation(setup()).run(tally.fights)).toEqual(tally);
  });

  test('the chance to win falls as the monsters grow in number', () => {
    const { table, band } = prepared('orc', 7);
    const trials = last(curve(partySetupOf(table.campaign), band(), 0));
    expect(trials.map(({ counts }) => counts[0])).toEqual([1, 3, 5, 7, 9, 11, 13, 15, 17, 19]);
    expect(trials[0].tally.won).toBeGreaterThan(trials[4].tally.won);
    expect(trials[4].tally.won).toBeGreaterThan(trials[9].tally.won);
  });

  test('suggestions have the danger asked for, and leave out a monster that cannot', () => {
    const monsters = ['ancient-copper-dragon', 'orc', 'zombie'].map(monster);
    const found = last(suggest(partySetupOf(prepared('orc', 1).table.campaign), monsters, 'Risky'));
    expect(found.map(({ kinds }) => kinds.at(-1))).toEqual([1, 2]);
    expect(found.map(({ tally }) => dangerOf(tally))).toEqual(['Risky', 'Risky']);
  });

  test('in a delve, wounds carry over from room to room', () => {
    const { table, band, odds } = prepared('orc', 5);
    const { delves, rooms } = last(delve(partySetupOf(table.campaign), [band(), band(), band()]));
    expect(rooms[0].won / delves).toBeCloseTo(odds().partyWins, 1);
    expect(rooms[2].won / rooms[1].won).toBeLessThan(rooms[0].won / delves - 0.2);
  });
});

test('an interval and a percentage never claim certainty that was not seen', () => {
  expect(intervalOf(0, 100)).toEqual([0, expect.closeTo(0.037, 3)]);
  expect(intervalOf(7012, 10_000)).toEqual([expect.closeTo(0.692, 3), expect.closeTo(0.71, 3)]);
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
});
