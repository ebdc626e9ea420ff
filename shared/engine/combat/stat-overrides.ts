import { InputError } from '../../base/errors';
import { formatDice } from '../../dice/expression';
import { parseDice } from '../../dice/parse';
import type { Creature, Stats } from '../../model/campaign/creature';
import type { SheetRules } from '../../rules/api/ruleset';

export function readWholeNumber(text: string): number {
  const digits = text.replace(/[\u2010-\u2015\u2212]/g, '-').replace(/[\s,]/g, '');
  if (!/^[+-]?\d+$/.test(digits)) throw new InputError(`"${text.slice(0, 40)}" is not a whole number.`);
  return Number(digits);
}

/**
 * Overrides one stat with typed text, or removes the override if the text is empty. With `wearer`, a typed armour
 * class is taken to include the rings and spells that the wearer has now.
 */
export function overrideStat(
  stats: Stats,
  stat: keyof Stats,
  typed: string,
  sheet: SheetRules,
  wearer?: Creature,
): void {
  const text = typed.trim();
  const descending = (figure: number): number =>
    sheet.ascendingFrom === undefined ? figure : sheet.ascendingFrom - figure;
  if (text && (stat === 'armorDie' || stat === 'armorClass')) Object.assign(stats, sheet.readArmor(text));
  else if (stat === 'armorDie') for (const part of ['armorDie', 'soak', 'shield'] as const) delete stats[part];
  else if (!text) delete stats[stat];
  else if (stat === 'damage') stats.damage = formatDice(parseDice(text));
  else stats[stat] = stat === 'thac0' ? descending(readWholeNumber(text)) : readWholeNumber(text);
  if (!wearer || stat !== 'armorClass' || !/^-?\d+$/.test(text)) return;
  const shown = (): number => descending(Number(sheet.figures(wearer).find((figure) => figure.stat === stat)?.value));
  const wanted = descending(Number(text));
  stats.armorClass = 2 * wanted - shown();
  // Some magic sets the armour class, whatever is worn under it.
  if (shown() !== wanted) stats.armorClass = wanted;
}
