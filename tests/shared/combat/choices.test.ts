import { describe, expect, test } from 'vitest';
import { migratedCopy } from '../../support/older-copy';
import { homebrew, monster, Table } from '../../support/table';

const PARTY = [
  'Bryn, fighter 3, 40 hp, AC 5, 1d8',
  'Ide, cleric 3, 40 hp, AC 5, 1d6',
  'Maud, fighter 3, 40 hp, AC 5, 1d8',
];

const against = (kind, ...hitPoints) => new Table('first-quest', PARTY).against(kind, ...hitPoints);
const nameOf = (table, id) => table.campaign.characters[id].name;
const targetOf = (table, name) => nameOf(table, table.fight.seats[table.who(name).id].targetId);
const monstersAct = (table) => table.run({ type: 'turn/side-attacks', side: 'monsters' });
const attacksOf = (table) => monstersAct(table).filter(({ kind }) => kind === 'attack');
const routineUsed = (table, name) => (monstersAct(table), table.who(name).routine.map((attack) => attack.name));

describe('a monster’s target', () => {
  test('is never a helpless character while another stands', () => {
    const table = against('carrion-crawler', 20);
    const victim = targetOf(table, 'Carrion crawler');
    table.type(victim, 'paralysed');
    const targets = attacksOf(table).map(({ what }) => what);
    expect(targets).toHaveLength(8);
    expect(targets).not.toContain(victim);
  });

  test('is a helpless one on the referee’s word', () => {
    const table = against('ogre', 20);
    table.type('Maud', 'paralysed');
    table.run({ type: 'turn/target', ids: [table.who('Ogre').id], targetId: table.who('Maud').id });
    expect(attacksOf(table)).toMatchObject([{ who: 'Ogre', what: 'Maud', success: true }]);
  });

  test.each([
    ['as bundled', monster('ghoul')],
    ['in a copy made before it was recorded', migratedCopy({ ...monster('ghoul'), prefers: undefined })],
  ])('is the cleric, for as many ghouls as can reach, %s', (_, ghoul) => {
    const table = against(ghoul, 9, 9, 9, 9);
    expect([1, 2, 3, 4].map((n) => targetOf(table, `Ghoul ${n}`))).toEqual(['Ide', 'Ide', 'Ide', 'Bryn']);
  });
});

describe('a monster’s attack', () => {
  test('is its bite, once its tentacles have done their work', () => {
    const table = against('carrion-crawler', 20);
    table.type(['Bryn', 'Ide', 'Maud'], 'paralysed');
    expect(routineUsed(table, 'Carrion crawler')).toEqual(['bite']);
  });

  test('is the best that it has, unless the referee has picked one', () => {
    const beast = homebrew({
      thac0: -9,
      routines: [[{ name: 'nip', damage: '1' }], [{ name: 'maul', damage: '3d6' }]],
    });
    expect(routineUsed(against(beast, 9), 'Raider')).toEqual(['maul']);
    const table = against(beast, 9);
    table.run({ type: 'creature/edit', id: table.who('Raider').id, changes: { routine: beast.routines[0] } });
    expect(attacksOf(table)).toMatchObject([{ success: true, harm: 1 }]);
  });

  test('is with the weapon that it was given', () => {
    const table = against('gnoll', 9);
    monstersAct(table);
    expect(table.who('Gnoll').routine[0].name).toBe('long sword');
  });
});

describe('a monster’s power', () => {
  const blast = { name: 'Blast', purpose: 'attack', targets: 'many', effects: [{ damage: '10' }] };
  const caster = (power) => homebrew({ name: 'Hag', routines: [[{ name: 'claw', damage: '1' }]], powers: [power] });
  const hurt = (table) =>
    [...Object.values(table.campaign.characters), ...Object.values(table.fight.foes)]
      .filter(({ hp, maxHp }) => maxHp - hp >= 10)
      .map(({ name }) => name);

  test('takes as many as it declares, and is not used if it is not for fights', () => {
    const [two, none] = [
      against(caster({ ...blast, takes: 2 }), 30),
      against(caster({ ...blast, purpose: 'none' }), 30),
    ];
    [two, none].forEach(monstersAct);
    expect([hurt(two).length, hurt(none).length]).toEqual([2, 0]);
  });

  test('in an area catches a friend who is in melee, and is held back if that costs more than it gains', () => {
    const withFriends = (count, surrounded = false) => {
      const table = against(caster({ ...blast, area: { shape: 'cone', feet: 60 } }), 30);
      table.run({ type: 'fight/reinforce', monster: homebrew({ hitPoints: '30' }), count: String(count) });
      table.endRound();
      const ids = Object.keys(table.campaign.characters);
      if (surrounded) table.run({ type: 'turn/target', ids, targetId: table.who('Raider').id });
      monstersAct(table);
      return hurt(table);
    };
    expect(withFriends(1, true)).toEqual(['Bryn', 'Ide', 'Maud', 'Raider']);
    expect(withFriends(1)).toEqual(['Bryn', 'Maud']);
    expect(withFriends(6)).toEqual([]);
  });

  test('that is free is used each round, or once for the whole band', () => {
    const uses = (more) => {
      const table = against(caster({ ...blast, free: true, effects: [{ damage: '1' }], ...more }), 9, 9);
      const first = monstersAct(table);
      table.endRound();
      return [...first, ...monstersAct(table)].filter(({ kind }) => kind === 'power').length;
    };
    expect([uses({}), uses({ onceAFight: true })]).toEqual([4, 1]);
  });
});
