import type { RuleTable } from '../../../api/table';

function percentile(
  id: string,
  title: string,
  rows: readonly (readonly [upTo: number, ...cells: string[]])[],
): RuleTable {
  return {
    id,
    title,
    dice: 'd%',
    filledIn: true,
    usedBy: 'treasure',
    rows: rows.map(([upTo, ...cells], at) => ({ range: [(rows[at - 1]?.[0] ?? 0) + 1, upTo], cells })),
  };
}

export const GEMS = percentile('gems', 'Gems', [
  [25, 'Banded agate', '10 gp'],
  [50, 'Moonstone', '50 gp'],
  [70, 'Amethyst', '100 gp'],
  [90, 'Aquamarine', '500 gp'],
  [99, 'Sapphire', '1,000 gp'],
  [100, 'Ruby', '5,000 gp'],
]);

export const JEWELLERY = percentile('jewellery', 'Jewellery', [
  [10, 'Ivory comb', '1d10x100'],
  [20, 'Silver armlet', '2d6x100'],
  [40, 'Gold chain', '3d6x100'],
  [50, 'Jade pendant', '5d6x100'],
  [70, 'Jewelled silver brooch', '1d6x1000'],
  [90, 'Jewelled gold collar', '2d4x1000'],
  [100, 'Jewelled platinum circlet', '2d6x1000'],
]);

export const MAGIC_KINDS = percentile('magic-items', 'Magic items', [
  [20, 'Potion'],
  [35, 'Scroll'],
  [40, 'Ring'],
  [45, 'Wand'],
  [60, 'Wonder'],
  [75, 'Armour'],
  [86, 'Sword'],
  [100, 'Weapon'],
]);
