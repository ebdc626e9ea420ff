import { describe, expect, test } from 'vitest';
import { withLivingHeads } from '@shared/engine/monsters/heads';
import { leads } from '@shared/engine/monsters/leaders';
import { describeAppearing, numbersAppearing } from '@shared/engine/parsing/lairs';
import { readHabitat } from '@shared/import/monsters/fields/habitat';
import { foesOf } from '@shared/model/campaign/encounter';
import { bundledMonster } from '@shared/packs/bundled';
import { addPage, emptyIndex, indexPage, searchMonsters, splitCount, withTypedChoices } from '@shared/packs/search';
import { homebrew, Table } from '../../support/table';

const kind = (id: string) => bundledMonster(id, 'first-edition');

class Builder extends Table {
  constructor(seed = 1) {
    super('first-edition', [], seed);
  }

  get encounter() {
    return Object.values(this.campaign.encounters).at(-1);
  }

  get counts() {
    return Object.fromEntries(this.encounter.groups.map(({ monster, members }) => [monster.name, members.length]));
  }

  get where() {
    return { id: this.encounter.id, groupId: this.encounter.groups[0].id };
  }

  add(monster, count = '1', script: number[] = []) {
    this.run({ type: 'encounter/add-monsters', id: null, monster, count }, script);
    return this;
  }
}

describe('variants', () => {
  test.each([
    ['ancient red dragon', [3, 1], 'Ancient red dragon', 10, 80],
    ['very old huge red dragon', [1], 'Very old huge red dragon', 11, 77],
    ['young adult red dragon', [1, 5], 'Young adult small spell-casting red dragon', 9, 36],
    ['9-headed hydra', [], '9-headed hydra', 9, 72],
    ['hydra', [8], '12-headed hydra', 12, 96],
  ])('"%s" with rolls of %j is %s', (typed, rolls, name, dice, hp) => {
    const entries = [kind('orc'), kind('red-dragon'), kind('hydra')];
    const [found] = searchMonsters([{ entries, index: addPage(emptyIndex(), indexPage(entries)) }], typed);
    const [foe] = foesOf(new Builder().add(withTypedChoices(found, typed), '1', rolls).encounter);
    expect(foe).toMatchObject({ name, hp, monster: { hitDice: { count: dice } } });
    expect(foe.monster.variants).toBeUndefined();
    expect(foe.monster.spells !== undefined).toBe(name.includes('spell-casting'));
  });

  test('a count of heads is no count of creatures', () => {
    expect(['9 headed hydra', '2 9-headed hydras'].map((text) => splitCount(text).count)).toEqual([null, '2']);
  });

  test('a group can be made another variant, and keeps its creature’s name', () => {
    const table = new Builder().add(withTypedChoices(kind('hydra'), '5-headed'));
    const memberId = table.encounter.groups[0].members[0].id;
    table.run({ type: 'encounter/edit-member', ...table.where, memberId, changes: { name: 'Lerna' } });
    table.run({ type: 'encounter/vary', ...table.where, monster: withTypedChoices(kind('hydra'), '11-headed') });
    const [foe] = foesOf(table.encounter);
    expect([foe.name, foe.hp, foe.routine.map(({ damage }) => damage)]).toEqual(['Lerna', 88, Array(11).fill('1d10')]);
  });

  test.each([
    [40, 5],
    [33, 5],
    [32, 4],
    [9, 2],
    [1, 1],
  ])('a hydra of 40 hit points with %i left bites %i times', (hp, bites) => {
    const [foe] = foesOf(new Builder().add(withTypedChoices(kind('hydra'), '5-headed')).encounter);
    expect(withLivingHeads({ ...foe, hp }, foe.routine)).toHaveLength(bites);
  });
});

describe('leaders', () => {
  const raiders = homebrew({
    numberAppearing: '2d4 (60)',
    treasure: 'J',
    lairTreasure: '500 gp',
    leaders: [
      { name: 'Sergeant', per: 20, changes: { hitDice: { count: 2 } } },
      { name: 'Chief', where: 'lair', changes: { hitDice: { count: 4 }, hitPoints: '22' } },
      { monsterId: 'ogre', count: '2', where: 'lair', follows: true },
    ],
  });

  test('come as a band grows, and only once for each step', () => {
    const table = new Builder().add(raiders, '19');
    expect(table.counts).toEqual({ Raider: 19 });
    for (const count of ['20', '21', '45']) table.run({ type: 'encounter/set-count', ...table.where, count });
    expect(table.counts).toEqual({ Raider: 45, Sergeant: 2 });
  });

  test('a lair has its own, and its hoard', () => {
    const table = new Builder();
    table.run({ type: 'encounter/roll-lair', monster: raiders });
    expect(table.counts).toEqual({ Raider: 60, Sergeant: 3, Chief: 1, Ogre: 2 });
    expect(table.encounter.groups.map(({ monster }) => leads(monster, raiders))).toEqual([false, true, true, false]);
    expect(Object.values(table.campaign.hoards)).toMatchObject([{ name: 'Raider lair', types: 'J, 500 gp' }]);
  });

  test('every dweller of a large lair has a purse', () => {
    const table = new Builder();
    const monster = homebrew({ numberAppearing: '300', hitPoints: '1', treasure: 'J' });
    table.run({ type: 'encounter/roll-lair', monster }, Array(900).fill(1));
    expect(Object.values(Object.values(table.campaign.hoards)[0].coins)).toEqual([900]);
  });

  test('correcting a monster updates its encounters, and keeps what is the referee’s', () => {
    const before = { ...raiders, routines: [[{ name: 'club', damage: '1d4' }]] };
    const after = {
      ...before,
      hitDice: { count: 3, bonus: 0 },
      armorClass: { descending: 3 },
      routines: [[{ name: 'axe', damage: '1d8' }]],
    };
    const table = new Builder().add(before, '20', [8, 1]);
    const [first, second] = table.encounter.groups[0].members;
    const own = { name: 'Grik', hp: 50, routine: [{ name: 'whip', damage: '1d2' }] };
    table.run({ type: 'encounter/edit-member', ...table.where, memberId: second.id, changes: own });
    table.history.campaign = { ...table.campaign, wounded: { [first.id]: 5 } };
    table.run({ type: 'encounter/update-monster', before, after });
    const [band, sergeants] = table.encounter.groups;
    expect(band.members.slice(0, 2)).toMatchObject([{ hp: 24, routine: [{ name: 'axe' }] }, own]);
    expect(table.campaign.wounded).toEqual({ [first.id]: 21 });
    expect(sergeants.monster).toMatchObject({ name: 'Sergeant', hitDice: { count: 2 }, armorClass: { descending: 3 } });
    expect(() => table.run({ type: 'encounter/update-monster', before: after, after })).toThrow('No encounter');
  });

  test('another game’s monster of the same name is left alone', () => {
    const table = new Builder().add(bundledMonster('orc', 'basic'));
    const change = { before: kind('orc'), after: { ...kind('orc'), xp: 99 } };
    expect(() => table.run({ type: 'encounter/update-monster', ...change })).toThrow('No encounter');
  });
});

test.each([
  ['2d4 (1d6 × 10)', '2d4', '1d6×10'],
  ['0 (2d6)', undefined, '2d6'],
  ['30-300', '30-300', undefined],
  ['1d4+1', '1d4+1', undefined],
  ['varies', undefined, undefined],
])('"%s" appear as %s wandering and %s in a lair', (text, wandering, lair) => {
  expect(numbersAppearing(text)).toEqual({ wandering, lair });
});

test('the brackets of a number appearing are spelt out', () => {
  expect(['2d4 (6d10)', '1 (or a pair)'].map(describeAppearing)).toEqual([
    '2d4 wandering, 6d10 in a lair',
    '1 (or a pair)',
  ]);
});

test('an import reads where a monster lives', () => {
  expect(readHabitat('Climate/Terrain: Any non-arctic hills or caves\nFrequency: Very rare\n% in lair: 35%')).toEqual({
    terrain: ['dungeon', 'hills'],
    frequency: 'very rare',
    lairChance: 35,
  });
});
