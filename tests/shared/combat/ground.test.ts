import { describe, expect, test } from 'vitest';
import { seededDice } from '@shared/dice/source';
import { FACE_TO_FACE } from '@shared/engine/combat/battlefield';
import { rollNeeded } from '@shared/engine/combat/matchup';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { assumptionsOf } from '@shared/simulator/assumptions';
import { CreaturePool } from '@shared/simulator/creature-pool';
import { SimulatedFight } from '@shared/simulator/fight';
import { runningFightSetup } from '@shared/simulator/setup';
import { Simulation } from '@shared/simulator/tally';
import { homebrew, Table } from '../../support/table';

const AXE = { name: 'battle axe', damage: '1d8' };
const BOW = { name: 'short bow', damage: '1d6', ranged: true };
const raider = (...attacks) => homebrew({ armorClass: { descending: 7 }, routines: attacks.map((each) => [each]) });
const hero = (name, gear = 'long sword') =>
  `${name}, fighter 1, 90 hp, STR 12 DEX 12 CON 12 INT 12 WIS 12 CHA 12, ${gear}`;

function meeting(game, party, monster, feet, count = 1) {
  const table = new Table(game, party);
  table.run({ type: 'odds/set-tactics', changes: { ground: 'ranks' } });
  table.against(monster, ...Array(count).fill(90));
  table.run({ type: 'fight/edit', changes: { opening: { ambush: null, chances: { party: 0, monsters: 0 } } } });
  if (feet) table.run({ type: 'ground/set-distance', feet });
  return table;
}
const attack = (table, side, script = []) => table.runThrough({ type: 'turn/side-attacks', side }, script);
const declare = (table, name, manoeuvre, script = []) =>
  table.run({ type: 'turn/manoeuvre', ids: [table.who(name).id], manoeuvre }, script);
const seatOf = (table, name) => table.fight.seats[table.who(name).id];

describe('the circumstances of an attack', () => {
  /** How much better the attacker's chance is, in faces of the d20. */
  function gain(game, gear, changes, byMonster = false) {
    const table = new Table(game, [hero('Wren', gear)]).against(raider(AXE), 9);
    const [one, other] = (byMonster ? ['Raider', 'Wren'] : ['Wren', 'Raider']).map((name) => table.who(name));
    const chance = (more) =>
      rollNeeded(table.rules, one, other, table.rules.sheet.attacksOf(one)[0], { ...FACE_TO_FACE, ...more }).chance;
    return Math.round(20 * (chance(changes) - chance({}))) + 0;
  }

  test.each([
    ['basic', 'short bow', [1, 0, -1, -2, -4, 0]],
    ['first-quest', 'bow', [0, -2, -5, -4, -4, 0]],
    ['first-edition', 'short bow', [0, -2, -4, -4, -4, 0]],
    ['rat-hack', 'bow', [0, 0, 0, -2, -4, 0]],
  ])('%s: three ranges, cover, darkness and infravision', (game, bow, gains) => {
    const cases = [
      { isApart: true },
      { range: 2 },
      { range: 3 },
      { cover: 'partial' },
      { light: 'dark' },
      { light: 'infravision' },
    ];
    expect(cases.map((each) => gain(game, bow, each))).toEqual(gains);
  });

  test.each([
    ['basic', [0, 1, 3, 0]],
    ['first-quest', [0, 3, 3, 1]],
    ['first-edition', [1, 3, 5, 1]],
    ['rat-hack', [0, 2, 2, 0]],
  ])('%s: a shield’s flank, its back, its flight and its charge', (game, gains) => {
    const cases = [{ from: 'flank' }, { from: 'rear' }, { target: 'fleeing' }, { target: 'charging' }];
    expect(cases.map((each) => gain(game, 'leather, shield, mace', each, true))).toEqual(gains);
  });

  test('a first edition Dexterity bonus is lost from behind', () => {
    const table = new Table('first-edition', ['Wren, fighter 1, 9 hp, DEX 18, long sword']).against(raider(AXE), 9);
    const face = (from) =>
      rollNeeded(table.rules, table.who('Raider'), table.who('Wren'), AXE, { ...FACE_TO_FACE, from }).face;
    expect(face('front') - face('rear')).toBe(6);
  });
});

describe.each(RULESET_IDS)('with no map, in %s', (game) => {
  test('axes close before they strike, in one line of the log, and bows shoot meanwhile', () => {
    const table = meeting(game, [hero('Wren')], raider(AXE), 400, 3);
    attack(table, 'monsters');
    expect(table.events('attack')).toEqual([]);
    expect(table.events('movement')).toMatchObject([{ about: 'closes', who: 'Raider 1, Raider 2, Raider 3' }]);
    expect(table.fight.gap).toBe(400 - table.rules.derived.strides(table.who('Raider 1')).walk);

    const archers = meeting(game, [hero('Wren')], { ...raider(AXE, BOW), speeds: { usual: 30 } }, 120);
    attack(archers, 'monsters');
    expect([archers.events('attack').length, archers.fight.gap, archers.who('Raider').routine[0].name]).toEqual([
      1,
      120,
      BOW.name,
    ]);
    archers.endRound();
    archers.run({ type: 'ground/set-distance', feet: 5 });
    attack(archers, 'monsters');
    expect(archers.who('Raider').routine[0].name).toBe(AXE.name);
  });

  test('only so many reach, and the next steps into a gap', () => {
    const table = meeting(game, [hero('Wren')], raider(AXE), 5, 9);
    attack(table, 'monsters');
    expect(table.events('attack')).toHaveLength(6);
    table.run({ type: 'ground/set-frontage', abreast: 2 });
    table.type('Raider 1', '-90');
    table.endRound();
    attack(table, 'monsters');
    expect(table.events('attack')).toHaveLength(2);
    expect(seatOf(table, 'Raider 3').rank).toBe('front');
  });

  test('an attack that the referee orders from too far is rolled, with a warning', () => {
    const table = meeting(game, [hero('Wren')], raider(AXE), 900);
    table.run({ type: 'turn/attack', ids: [table.who('Wren').id], ruling: {} });
    expect(table.events('attack')).toHaveLength(1);
    expect(table.events().find(({ about }) => about === 'out-of-range').warning).toMatch(/ft away/);
  });

  test('a set spear strikes a charger first', () => {
    const table = meeting(game, [hero('Wren', 'spear')], raider(AXE), 35);
    declare(table, 'Wren', 'set');
    declare(table, 'Raider', 'charge');
    attack(table, 'monsters', game === 'rat-hack' ? [4] : [19, 4]);
    expect(table.events('attack').map(({ who, what }) => [who, what].includes('Wren'))).toEqual([true, true]);
    expect(table.events('attack')[0]).toMatchObject({ who: 'Wren', harm: game === 'rat-hack' ? 4 : 8 });
  });

  test('one who flees has the game’s free blows struck at it, and is gone by the round’s end', () => {
    const table = meeting(game, [hero('Wren'), hero('Ash')], raider(AXE), 5);
    declare(table, 'Raider', 'flee');
    const blows = table.events('attack');
    expect(blows).toHaveLength(['first-quest', 'first-edition'].includes(game) ? 2 : 0);
    for (const { why } of blows) expect(why).toContain('target fleeing');
    table.endRound();
    expect(seatOf(table, 'Raider').left).toBe('fled');
  });

  test('one who withdraws gets behind a friend, or alone gives ground', () => {
    const table = meeting(game, [hero('Wren'), hero('Ash')], raider(AXE), 5);
    declare(table, 'Wren', 'withdraw');
    declare(table, 'Raider', 'withdraw');
    table.endRound();
    expect(seatOf(table, 'Wren').rank).toBe('held');
    expect(table.fight.gap).toBe(5 + table.rules.derived.strides(table.who('Raider')).withdraw);
  });

  test('the odds play a fight at a distance as the table does', () => {
    const bow = game === 'basic' || game === 'first-edition' ? 'short bow' : 'bow';
    const party = [hero('Wren', 'spear'), hero('Ash'), hero('Pim', `mace, ${bow}, 20 arrows`)];
    const table = meeting(game, party, raider(AXE), 160, 4);
    table.run({ type: 'ground/set-frontage', abreast: 2 });
    for (const { id } of Object.values(table.fight.foes))
      table.run({ type: 'creature/edit', id, changes: { maxHp: 6 } });
    const setup = runningFightSetup(table.campaign);
    const simulated = new SimulatedFight(setup, new CreaturePool(setup), seededDice(3, { quiet: true }));
    simulated.play(setup.clock);
    Object.assign(table, { dice: seededDice(3) });
    const isOver = () =>
      Object.entries(table.fight.foes).every(
        ([id, { hp }]) => hp <= 0 || table.fight.seats[id].left || table.fight.seats[id].retreat,
      );
    while (!isOver() && table.fight.round <= simulated.rounds) table.run({ type: 'turn/forward' });
    expect(simulated.context.combatants.map(({ creature }) => creature.hp)).toEqual(
      simulated.context.combatants.map(({ creature }) => table.who(creature.name).hp),
    );
  });
});

test('a slow creature is left behind in the round in which its side arrives', () => {
  const table = meeting('basic', [hero('Wren', 'sword'), hero('Ash', 'plate mail, sword')], raider(AXE), 35);
  attack(table, 'party');
  expect(table.events('attack').map(({ who }) => who)).toEqual(['Wren']);
  expect(table.events('movement').at(-1)).toMatchObject({ who: 'Ash', did: 'closes 20 ft' });
});

test('a character shoots while the enemy is far off, and has its own weapon back after the fight', () => {
  const table = meeting('basic', [hero('Wren', 'sword, short bow, 20 arrows')], raider(AXE));
  expect(table.fight.gap).toBe(70);
  attack(table, 'party');
  expect(table.who('Wren').weapon.name).toBe('short bow');
  table.run({ type: 'fight/end' });
  expect(table.who('Wren').weapon.name).toBe('sword');
});

describe('first edition', () => {
  test.each([
    ['two-handed sword', ['Wren', 'Raider']],
    ['short sword', ['Raider']],
  ])('a charge at one with a %s', (weapon, order) => {
    const table = meeting('first-edition', [hero('Wren', weapon)], raider(AXE));
    attack(table, 'monsters');
    expect(table.events('attack').map(({ who }) => who)).toEqual(order);
    expect(table.events('attack').at(-1).why).toContain('2 charging');
  });

  test('a second charge within a turn is only closing, and nobody strikes that round', () => {
    const table = meeting('first-edition', [hero('Wren', 'dagger')], raider(AXE));
    attack(table, 'monsters');
    table.endRound();
    table.run({ type: 'ground/set-distance', feet: 60 });
    expect([...attack(table, 'monsters'), ...attack(table, 'party')].filter(({ kind }) => kind === 'attack')).toEqual(
      [],
    );
    expect(table.fight.gap).toBe(5);
  });

  test.each([
    ['dagger', 'monsters-before-spells'],
    ['two-handed sword', 'spells'],
  ])('a %s that lost the initiative, against a spell of three segments', (name, phase) => {
    const table = new Table('first-edition', ['Ash, magic-user 5, 20 hp']).against(raider({ name, damage: '1d4' }), 9);
    table.run({ type: 'fight/edit', changes: { opening: { ambush: null, chances: { party: 0, monsters: 0 } } } });
    table.cast('Ash', 'magic-user/fireball', ['Raider']);
    table.next();
    table.next([6, 1]);
    expect(table.phase).toBe(phase);
  });
});

test('distance favours the side with bows, and is stated among the assumptions', () => {
  const table = meeting('basic', ['Wren, fighter 1, 8 hp, plate mail, sword'], raider(AXE, BOW), 5);
  table.run({ type: 'creature/edit', id: table.who('Raider').id, changes: { maxHp: 5 } });
  const wins = () => new Simulation(runningFightSetup(table.campaign)).run(400).won;
  const near = wins();
  table.run({ type: 'ground/set-distance', feet: 150 });
  expect(wins()).toBeLessThan(near - 30);
  expect(assumptionsOf(runningFightSetup(table.campaign))[0]).toBe('The sides begin 150 ft apart, in the open.');
});

test('a foe has the reach of the weapon that it is given', () => {
  const table = meeting(
    'first-edition',
    [hero('Wren')],
    { ...raider({ name: 'halberd', damage: '1d10' }), weaponUse: {} },
    5,
  );
  const arm = (routine) => table.run({ type: 'creature/edit', id: table.who('Raider').id, changes: { routine } });
  const reach = () => table.rules.sheet.attacksOf(table.who('Raider'))[0].reachFeet;
  expect(reach()).toBe(10);
  arm(table.rules.sheet.routinesOf(table.who('Raider')).find(([{ base }]) => base === 'dagger'));
  expect(reach()).toBe(5);
});
