import { describe, expect, test } from 'vitest';
import { soak } from '@shared/rules/games/rat-hack/combat/armor';
import { termsOf } from '@shared/rules/games/rat-hack/combat/ability-test';
import { rulesetOf } from '@shared/rules/registry';
import { houseWith } from '../rules/house-with';
import { Outfitted } from './outfitted';

const parts = { house: houseWith('rat-hack'), traitsOf: rulesetOf('rat-hack').traitsOf };
const hero = (calling = 'fighter') =>
  new Outfitted('rat-hack', [`Maud, ${calling} 1, 20 hp, STR 10 DEX 14 CON 12 WIS 11`]);
const hitFor = (table: Outfitted, damage: number, script: number[], pierce = 0) =>
  table.play((stage, maud) => soak(parts, stage, maud, damage, pierce), script).result.damage;
const terms = (table: Outfitted, test: object) =>
  termsOf(parts, { character: table.hero, ability: 'dex', against: null, ruling: {}, ...test });

describe('armour', () => {
  test('chain mail +2 soaks 1d8+2, and a large shield two more', () => {
    const table = hero().wear('chain mail +2');
    expect([table.armor, hitFor(table, 10, [3])]).toEqual(['Soak d8+2', 5]);
    expect(table.wear('large shield').armor).toBe('Soak d8+4');
  });

  test('a suit that fails its wear roll drops a size, and below d4 is gone', () => {
    const table = hero().wear('leather');
    hitFor(table, 9, [6, 9]);
    expect(table.armor).toBe('Soak d6');
    hitFor(table, 9, [6, 10]);
    expect(table.armor).toBe('Soak d4');
    hitFor(table, 9, [4, 10]);
    expect([table.armor, table.item('leather').broken]).toEqual(['Soak 0', 'ruined']);
  });

  test('poor armour rolls its highest face again, and good armour its lowest', () => {
    expect(hitFor(hero().wear('poor leather'), 9, [6, 2])).toBe(7);
    expect(hitFor(hero().wear('good leather'), 9, [1, 5])).toBe(4);
    expect(hitFor(hero().wear('leather'), 9, [1, 5])).toBe(8);
  });

  test('piercing ignores a point of armour, and adds nothing against none', () => {
    expect([hitFor(hero().wear('leather'), 5, [3], 1), hitFor(hero(), 5, [], 1)]).toEqual([3, 5]);
  });

  test('armour outside the class adds its points to attack and defence only', () => {
    const table = hero('thief').wear('chain mail', 'small shield');
    expect([{ on: 'attack' }, { tags: ['defence'] }, {}].map((test) => terms(table, test).under)).toEqual([6, 6, 14]);
    expect(terms(hero('cleric').wear('chain mail'), { on: 'attack' }).under).toBe(14);
  });
});

describe('weapons', () => {
  test('a short weapon helps initiative, and a holy symbol banishing', () => {
    const table = hero('cleric').wear('club').carry('holy symbol');
    expect([{ on: 'initiative' }, { tags: ['banish'] }, {}].map((test) => terms(table, test).under)).toEqual([
      15, 16, 14,
    ]);
    expect(table.attack).toMatchObject({ damage: '1d6', quality: 'poor' });
  });

  test('a great sword is awkward in close quarters, unless held short at a die less', () => {
    const table = hero().wear('great sword');
    table.run({ type: 'gear/wear', ...table.which('sword'), worn: true, grip: 'cramped' });
    expect(terms(table, { on: 'attack' }).edge).toBe('disadvantage');
    table.run({ type: 'gear/wear', ...table.which('sword'), worn: true, grip: 'halfsword' });
    expect([terms(table, { on: 'attack' }).edge, table.attack.damage]).toEqual([undefined, '1d6']);
  });

  test('silver counts as magical', () => {
    expect(hero().wear('silver dagger').attack.tags).toContain('magic');
  });

  test('a crossbow spends a quarrel, and the next round in reloading', () => {
    const table = hero().wear('crossbow').carry('5 quarrels').against('ogre', 30);
    table.strike([19]);
    expect(table.item('quarrel').count).toBe(4);
    expect(table.hero.conditions).toMatchObject([{ name: 'reloading', rounds: 2 }]);
  });
});

describe('supplies', () => {
  test('with Strength 10 and Constitution 12, 11 items encumber and 23 are too many', () => {
    const carrying = (count: number) => hero().carry(`${count} iron spikes`);
    expect([10, 11].map((count) => terms(carrying(count), {}).edge)).toEqual([undefined, 'disadvantage']);
    const feet = (table: Outfitted) => table.rules.movement.feetPerRound(table.hero);
    expect([22, 23].map((count) => feet(carrying(count)))).toEqual([60, 0]);
  });

  test('a backpack carries three more, and plate counts four', () => {
    const table = hero().carry('backpack').carry('plate').carry('20 arrows');
    expect(table.rules.items.loadOf(table.hero)).toEqual({ carried: 5, free: 13, most: 25 });
  });

  test('a d6 that shows 2 becomes a d4, and a d4 that shows 1 is used up', () => {
    const table = hero().carry('2 torches');
    table.run({ type: 'gear/use', ...table.which('torch') }, [2]);
    expect(table.hero.gear.map(({ usageDie }) => usageDie)).toEqual([6, 4]);
    table.run({ type: 'gear/use', id: table.hero.id, itemId: table.hero.gear[1].id }, [1]);
    expect(table.hero.gear).toMatchObject([{ count: 1, usageDie: 6 }]);
  });

  test('a windproof lantern adds 1 to the roll for oil', () => {
    const table = hero().carry('pint of oil').carry('windproof lantern');
    table.run({ type: 'gear/use', ...table.which('oil') }, [2]);
    expect(table.item('oil').usageDie).toBe(8);
  });

  test('fresh food is eaten first, and spoils in 1d6 days', () => {
    const table = hero().carry('dried meat').carry('bread');
    table.play(table.rules.items.onDawn, [1, 2]);
    expect([table.item('bread').usageDie, table.item('meat').usageDie]).toEqual([4, 6]);
    table.play(table.rules.items.onDawn, [3]);
    expect(table.item('bread')).toBeUndefined();
  });

  test('holy water deals d10 to undead only', () => {
    const table = hero().carry('2 holy water').against('ghoul', 30);
    table.use('Holy water', ['Ghoul'], [2, 7]);
    table.use('Holy water', ['Maud']);
    expect([table.who('Ghoul').hp, table.hero.hp, table.hero.gear]).toEqual([23, 20, []]);
  });
});
