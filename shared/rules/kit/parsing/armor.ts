import { InputError } from '../../../base/errors';
import { perRecord } from '../../../base/memo';
import type { ItemEntry } from '../../../model/content/item-entry';
import { plainEntries } from '../../../packs/item-entries';
import type { House } from '../../api/game';

export interface ArmorPiece {
  readonly entry: ItemEntry;
  readonly protection: number;
  /** Its enchantment. */
  readonly magic: number;
}

export const armorEntries = perRecord((items: readonly ItemEntry[]) =>
  plainEntries(items).filter(({ kind, bonus }) => (kind === 'armor' || kind === 'shield') && bonus === undefined),
);

/** A pattern for each name of each piece. The longest come first, so that "studded leather" is not taken for leather. */
const patternsOf = perRecord((items: readonly ItemEntry[]) =>
  armorEntries(items)
    .flatMap((entry) =>
      [entry.name, entry.name.replace(/ mail$/i, ''), ...(entry.aliases ?? [])].map((name) => ({ entry, name })),
    )
    .toSorted((a, b) => b.name.length - a.name.length)
    .map(({ entry, name }) => {
      const words = (name.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).join(String.raw`[^\p{L}\d]?`);
      const source = String.raw`(?:([+-]\d+) )?(?<!\p{L})${words}s?(?!\p{L})(?: armou?r)? ?([+-]\d+)?`;
      return { entry, pattern: new RegExp(source, 'u') };
    }),
);

/** Finds the suit and shield in words such as "chain mail +2 and shield". */
export function readArmorPieces({ content: { items } }: House, text: string): ArmorPiece[] {
  let rest = text.toLowerCase().replaceAll('&', 'and');
  const found: ArmorPiece[] = [];
  for (const { entry, pattern } of patternsOf(items)) {
    const match = found.some((piece) => piece.entry === entry) ? null : pattern.exec(rest);
    if (!match) continue;
    rest = rest.replace(match[0], ' ');
    found.push({ entry, protection: entry.protection ?? 0, magic: Number(match[1] ?? match[2] ?? 0) });
  }
  const unread = rest.replace(/\b(?:and|with|a|armou?r|robes?|none|no|unarmou?red)\b|[+,/]/g, ' ').trim();
  if (unread) {
    const names = armorEntries(items).map(({ name }) => name);
    throw new InputError(`"${unread}" is not understood. Armour can be none, ${names.join(', ')}.`);
  }
  return found;
}
