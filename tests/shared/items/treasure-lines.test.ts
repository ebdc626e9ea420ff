import { expect, test } from 'vitest';
import { hasLairHoard, pursesOf } from '@shared/engine/parsing/lairs';
import { takeLines } from '@shared/engine/parsing/treasure-lines';
import { readTypes, treasureOfBand } from '@shared/engine/parsing/treasure-types';
import { rulesetOf } from '@shared/rules/registry';
import { bestiaryOf, bundled } from '../../support/odds';
import { Table } from '../../support/table';

const { items } = rulesetOf('first-edition');

function hoardOf(types: string, table = new Table('first-edition', [])) {
  table.run({ type: 'treasure/roll', types });
  return Object.values(table.campaign.hoards).at(-1);
}

test('a chance is read on sums and tables, beside letters', () => {
  const read = readTypes('C, (1d4+1)×1,000 gp (40%); 2 magic items and 1 potion (15%), 50 sp', items);
  expect(read).toMatchObject({ types: ['C'], sums: [{ dice: '50', coin: 'silver' }], unknown: [] });
  expect(read.lines.map(({ chance, finds }) => [chance, ...finds.map(({ dice, of }) => `${dice} ${of}`)])).toEqual([
    [40, '(1d4+1)×1000 gold'],
    [15, '2 magic', '1 potions'],
  ]);
});

test.each(['3 gems, 50 gp each', 'ruby (50%)', '1d0 gp (50%)', 'Q×3, S (nest)'])('"%s" is left as it is', (text) => {
  expect(takeLines(text, items)).toEqual({ lines: [], rest: text });
});

test('one roll of the chance decides all of its finds', () => {
  expect(hoardOf('1,000 gp and 2 gems (0%), 7 sp (100%)')).toMatchObject({ coins: { silver: 7 }, gear: [] });
  const { gold, silver } = hoardOf('1 gp and 2 sp for each of 1000 (25%)').coins;
  expect(silver).toBe(2 * gold);
  expect(Math.abs(gold - 250)).toBeLessThan(50);
});

test('a sum per creature is rolled for each of a band, and is no hoard', () => {
  expect(hoardOf(treasureOfBand(items, '3 gp per creature, 5 sp', 12)).coins).toEqual({ gold: 36, silver: 5 });
  const crabman = bundled('first-edition', 'crabman');
  expect(pursesOf(items, crabman)).toEqual(['3d8 sp per creature']);
  expect(hasLairHoard(items, crabman)).toBe(false);
});

test('every treasure line of first edition is rolled whole', () => {
  const stated = bestiaryOf('first-edition').flatMap(({ treasure, lairTreasure }) => [treasure, lairTreasure]);
  const parts = new Set(stated.flatMap((text) => text?.split(', ') ?? []));
  expect([...parts].filter((part) => readTypes(part, items).unknown.length > 0)).toEqual([]);
  expect(hoardOf('2d4×100 gp, 4d10 gems, 1d6 potions').gear.length).toBeGreaterThan(1);
  expect(hoardOf(bundled('first-edition', 'gold-dragon').lairTreasure).name).toBe('Treasure');
});
