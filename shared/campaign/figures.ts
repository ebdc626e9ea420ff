import { formatDice } from '../dice/expression';
import { parseDice } from '../dice/parse';
import { InputError } from '../errors';
import type { SheetRules } from '../rules/ruleset';
import type { Stats } from './creature';

export function readWholeNumber(text: string): number {
  const digits = text.replace(/[\u2010-\u2015\u2212]/g, '-').replace(/[\s,]/g, '');
  if (!/^[+-]?\d+$/.test(digits)) throw new InputError(`"${text.slice(0, 40)}" is not a whole number.`);
  return Number(digits);
}

/** Types over one figure. An empty text hands it back to the rules. */
export function typeOver(stats: Stats, stat: keyof Stats, typed: string, sheet: SheetRules): void {
  const text = typed.trim();
  if (text && (stat === 'armorDie' || stat === 'armorClass')) Object.assign(stats, sheet.readArmor(text));
  else if (stat === 'armorDie') for (const part of ['armorDie', 'soak', 'shield'] as const) delete stats[part];
  else if (!text) delete stats[stat];
  else if (stat === 'damage') stats.damage = formatDice(parseDice(text));
  else stats[stat] = readWholeNumber(text);
}
