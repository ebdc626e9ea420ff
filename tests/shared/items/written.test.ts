import { expect, test } from 'vitest';
import { Table } from '../../support/table';

function hoardOf(name: string, rulesetId = 'basic') {
  const game = new Table(rulesetId as never);
  game.run({ type: 'treasure/roll', types: '' });
  const [id] = Object.keys(game.campaign.hoards);
  const warnings = game.run({ type: 'gear/add', id, name }).map(({ warning }) => warning);
  return { ...game.campaign.hoards[id], warnings };
}

test.each([
  ['ruby worth 1,000 gp', 1, 1000],
  ['2 golden chalices, 500gp each', 2, 500],
  ['3 gems (50 gp each)', 3, 50],
  ['3 x 50gp gems', 3, 50],
  ['a 500 gp gem', 1, 500],
  ['4 pearls @ 100 gp', 4, 100],
  ['two tapestries worth 300 gp in all', 2, 150],
  ['ruby, 750 gp', 1, 750],
  ['silver ring worth 50 sp each x3', 3, 5],
  ['gold and ruby necklace (1,200 gp)', 1, 1200],
  ['gold chain valued at 20 pp', 1, 100],
  ['jewelled dagger worth 200 gp', 1, 200],
])('"%s" is %i of %i gold', (text, count, value) => {
  expect(hoardOf(text)).toMatchObject({ gear: [{ kind: 'valuable', count, value }], warnings: [] });
});

test.each([
  ['300 gp', { gold: 300 }],
  ['2,000gp, 3000 sp and 5 platinum pieces', { gold: 2000, silver: 3000, platinum: 5 }],
  ['Gold: 12', { gold: 12 }],
  ['12 gp 5 sp', { gold: 12, silver: 5 }],
])('"%s" is coins', (text, coins) => {
  const hoard = hoardOf(text);
  expect([hoard.coins, hoard.gear]).toEqual([coins, []]);
});

test.each([
  ['mace of hate +1', [{ name: 'mace of hate +1', kind: 'weapon', base: 'mace', bonus: 1 }]],
  ['+2 chainmail', [{ kind: 'armor', bonus: 2 }]],
  ['sword +1, +3 vs. undead', [{ name: 'sword +1, +3 against undead' }]],
  ['scroll of fireball', [{ kind: 'scroll', powers: [{ name: 'Fire ball' }] }]],
  ['scroll (sleep, shield)', [{ kind: 'scroll', powers: [{ name: 'Sleep' }, { name: 'Shield' }] }]],
  ['two healing potions, rope, 50 ft', [{ kind: 'potion', count: 2 }, { name: 'rope, 50 ft' }]],
  ['letter, sealed', [{ name: 'letter, sealed' }]],
  ['gold chain', [{ kind: 'gear' }]],
])('"%s"', (text, gear) => {
  expect(hoardOf(text).gear).toMatchObject(gear);
});

test.each([
  ['scroll of firebal', /Did you mean scroll of fire ball\?/],
  ['wand of wonders', /plain gear that does nothing/],
  ['sword +1, +3 vs bakers', /creatures with the tag "baker"/],
  ['3 gems worth 300 gp', /100 gp each/],
  ['ivory statuette', /no value yet/],
])('"%s" gets a warning', (text, warning) => {
  expect(hoardOf(text).warnings).toEqual([expect.stringMatching(warning)]);
});

test('a coin that the game lacks is refused', () => {
  expect(() => hoardOf('300 gp', 'rat-hack')).toThrow('This game has no gp. Give the sum in sp.');
});

test('a hoard is rolled from types, ranges of coins and named things together', () => {
  const game = new Table('basic');
  game.run({ type: 'treasure/roll', types: '10-60 sp, ruby worth 1,000 gp, 2 chalices, 500gp each, mace +1' }, [3]);
  const [{ coins, gear }] = Object.values(game.campaign.hoards);
  expect(coins).toEqual({ silver: 30 });
  expect(gear).toMatchObject([{ value: 1000 }, { count: 2, value: 500 }, { kind: 'weapon', bonus: 1 }]);
});

test.each([
  ['three 100 gp gems', {}, ['3 x 100']],
  ['a dozen garnets @ 100 gp', {}, ['12 x 100']],
  ['silver mirror (75 gp value)', {}, ['1 x 75']],
  ['4 gems (10, 50, 100 and 500 gp)', {}, ['1 x 10', '1 x 50', '1 x 100', '1 x 500']],
  ['5 gems (2 x 100 gp, 3 x 50 gp)', {}, ['2 x 100', '3 x 50']],
  ['two rubies worth 1,000 and 500 gp, 200 gp', { gold: 200 }, ['1 x 1000', '1 x 500']],
  ['ivory box (50 gp) containing six pearls worth 100 gp each', {}, ['1 x 50', '6 x 100']],
  ['5 gems worth 50 gp each and a comb', {}, ['5 x 50']],
  ['a pouch with 50 gp and 10 pp', { gold: 50, platinum: 10 }, []],
  ['A chest containing 2,000 sp and a sword +1', { silver: 2000 }, []],
  ['In the urn are 800 gp. A Potion of Healing', { gold: 800 }, []],
  ['2 boxes each holding 3 opals worth 10 gp each', {}, ['6 x 10']],
  ['3 sacks of 100 gp each', { gold: 300 }, []],
  ['200 gp in coins, 50 sp in a sack, a rope ladder', { gold: 200, silver: 50 }, []],
  ['two hundred and fifty gold pieces', { gold: 250 }, []],
  ['gp: 100 sp: 250', { gold: 100, silver: 250 }, []],
])('a hoard of "%s" holds that and rolls no type', (types, coins, valuables) => {
  const game = new Table('basic');
  const lines = game.run({ type: 'treasure/roll', types });
  const [hoard] = Object.values(game.campaign.hoards);
  const priced = hoard.gear.filter(({ kind }) => kind === 'valuable').map(({ count, value }) => `${count} x ${value}`);
  expect([hoard.coins, priced]).toEqual([coins, valuables]);
  expect(lines.filter(({ kind, about, warning }) => warning || (kind === 'treasure' && about))).toEqual([]);
});

test.each([
  ['2 bags with 50 gp', /in all/],
  ['necklace with 3 rubies worth 100 gp each', /its own count and price/],
  ['4 gems (10 and 50 gp)', /prices for 2/],
])('the sum in "%s" is questioned', (text, warning) => {
  expect(hoardOf(text).warnings.join()).toMatch(warning);
});
