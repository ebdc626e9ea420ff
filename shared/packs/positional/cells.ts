import { formatDice } from '../../dice/expression';
import { splitAtDice } from '../../dice/find';
import { parseDice } from '../../dice/parse';
import { ABILITIES } from '../../model/content/effect';
import type { CellFormat, CellValue } from '../../model/content/table';
import { formatChance, parseChance } from '../../model/content/table-cells';

export function numberIn(text: string): number | undefined {
  const [digits] = /-?\d+(?:\.\d+)?/.exec(text.replace(/,(?=\d{3})/g, '').replace('−', '-')) ?? [];
  return digits === undefined ? undefined : Number(digits);
}

/** The dice in a cell, or failing those its plain numbers: "2d6, then 1d6", "3 rounds". */
export function amountsIn(text = ''): (string | number)[] {
  return splitAtDice(text).flatMap((part): (string | number)[] =>
    part.isDice ? [formatDice(parseDice(part.text))] : (part.text.match(/\d{1,6}/g) ?? []).map(Number),
  );
}

/** Finds a value among other words, as the rules did while cells were only text. */
export function valueIn(text: string, { type, marks = [] }: CellFormat, printed: string): CellValue | undefined {
  const mark = marks.findLast((each) => text.trim().toUpperCase().startsWith(each.toUpperCase()));
  if (mark) return mark;
  const [number, figures] = [numberIn(text), (text.match(/\d+/g) ?? []).map(Number)];
  if (type === 'ability') return ABILITIES.find((ability) => text.toLowerCase().includes(ability));
  if (number === undefined) return undefined;
  switch (type) {
    case 'dice':
      return amountsIn(text).find((amount) => typeof amount === 'string') ?? number;
    case 'numbers':
      return figures;
    case 'rate':
      return (figures[0] ?? 1) / (figures[1] || 1);
    case 'chance': {
      const sides = text.includes('%') ? 100 : Number(/ in (\d{1,3})\b/.exec(text)?.[1]);
      const chance = Math.max(0, Math.floor(number));
      return formatChance({ chance, sides: sides > 1 ? sides : (parseChance(printed)?.sides ?? 6) });
    }
    default:
      return type === 'number' ? number : Math.trunc(number);
  }
}
