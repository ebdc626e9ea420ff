import { quote } from '../../base/words';
import type { Fields, RawStatBlock } from './entry';
import { readHitDice, splitSizes } from './fields/hit-dice';
import type { Field } from './labels';
import type { Doubt } from './result';
import { attacksBySize, damageBySize, valuesBySize } from './size-values';
import { MEANING_TITLES } from './tables/meanings';
import { trimMarks } from './tidy';

/** The fields that books list once for each size. */
const BY_SIZE = [
  'armorClass',
  'ascendingArmorClass',
  'descendingArmorClass',
  'thac0',
  'attackBonus',
  'save',
  'morale',
  'xp',
  'levelAndXp',
  'hitPoints',
] as const;

const CASTE_FIRST =
  /(\p{L}[\p{L} -]{1,24}?):? ((?:\d|d\d).*?)(?=[,;/]? \p{L}[\p{L} -]{1,24}?(?<! (?:hp|to|or|hd)):? \d|[,;/]\p{L}|$)/giu;
const CASTE_LAST = /([^()]+?) ?\((\p{L}[\p{L} -]{1,24})\)(?:[,;/]| or |$)?/gu;

/** The values of `Drone: 1 Soldier: 3` or `1 (drone), 3 (soldier)`, by caste. */
function castesIn(text: string): Map<string, string> {
  const pairs = /^\p{L}/u.test(text)
    ? [...text.matchAll(CASTE_FIRST)].map(([, caste = '', value = '']) => [caste, value] as const)
    : [...text.matchAll(CASTE_LAST)].map(([, value = '', caste = '']) => [caste, value] as const);
  return new Map(pairs.map(([caste, value]) => [caste.trim(), trimMarks(value, ' ,;/')]));
}

/** A field's value for one caste. A field that names no caste is the same for all. */
function valueOfCaste(text: string, caste: string, castes: readonly string[]): string | undefined {
  const stem = (word: string): string => word.toLowerCase().replace(/s$/, '');
  const named = new RegExp(`(?:^|[ ,;/])(${castes.map(stem).join('|')})s?:? (?=\\S)`, 'i');
  const parts = text.split(named);
  if (parts[0] === '' && parts.length > 1) {
    const at = parts.findIndex((part, i) => i % 2 === 1 && stem(part) === stem(caste));
    return at < 0 ? undefined : trimMarks(parts[at + 1] ?? '', ' ,;/');
  }
  const trailing = [...castesIn(text)];
  const isKeyed = trailing.length > 1 && trailing.every(([own]) => castes.map(stem).includes(stem(own)));
  return isKeyed ? trailing.find(([own]) => stem(own) === stem(caste))?.[1] : text;
}

function entriesByCaste(entry: RawStatBlock): RawStatBlock[] | null {
  const hitDice = castesIn(entry.fields.hitDice ?? '');
  const figures = (text = ''): string => text.replace(/\D/g, '');
  const isWhole = figures([...hitDice.values()].join('')) === figures(entry.fields.hitDice);
  if (hitDice.size < 2 || !isWhole || ![...hitDice.values()].every(readHitDice)) return null;
  const castes = [...hitDice.keys()];
  return castes.map((caste) => {
    const own = Object.entries(entry.fields).map(([field, text]) => [field, text && valueOfCaste(text, caste, castes)]);
    const fields: Fields = { ...(Object.fromEntries(own) as Fields), hitDice: hitDice.get(caste) };
    return { ...entry, name: `${entry.name}, ${caste.charAt(0).toUpperCase()}${caste.slice(1)}`, fields };
  });
}

/** The hit dice of each size, with their share of a closing bracket: `(36/54/72hp)` or `(8hp per HD)`. */
function sizesOf(written: string): { sizes: string[]; aside?: string } {
  const text = written.replace(/,? see (?:below|text)\.?$/i, '');
  const [, figures = text, aside] = /^([^()]*?) ?\(([^()]*)\)\**$/.exec(text) ?? [];
  const listed = splitSizes(figures);
  if (listed.length === 1) return { sizes: splitSizes(text) };
  // Asterisks after the last size alone are those of every size.
  const stars = /^[^*]*(\*+)$/.exec(figures)?.[1] ?? '';
  const sizes = listed.map((size) => (size.includes('*') ? size : size + stars));
  if (aside === undefined) return { sizes };
  const [, points = '', unit = ''] = /^(.*?) ?(hp|hit points)?$/i.exec(aside) ?? [];
  const shares = points.split(/ ?[/,] ?(?:or )?| or /);
  if (shares.length === sizes.length) return { sizes: sizes.map((size, i) => `${size} (${shares[i]}${unit})`) };
  return /per|\/ ?hd/i.test(aside) ? { sizes: sizes.map((size) => `${size} (${aside})`) } : { sizes, aside };
}

/** One entry for each caste or size that the hit dice list. Sizes come smallest first. */
export function entriesBySize(entry: RawStatBlock): RawStatBlock[] {
  const castes = entriesByCaste(entry);
  if (castes) return castes;
  const { sizes, aside } = sizesOf(entry.fields.hitDice ?? '');
  if (sizes.length === 1) return [entry];
  const dice = sizes.map((size) => readHitDice(size)?.hitDice ?? { count: 0, bonus: 0 });
  const counts = dice.map(({ count }) => count);
  const fields = sizes.map((hitDice): Fields => ({ ...entry.fields, hitDice }));
  const kept = [`Hit dice: ${entry.fields.hitDice ?? ''}`];
  const doubts: Doubt[] = [...(entry.doubts ?? [])];
  const divide = (field: Field, values: (text: string) => readonly (string | undefined)[] | null): void => {
    const text = entry.fields[field];
    if (!text) return;
    const own = values(text);
    const title = MEANING_TITLES[field];
    if (!own) doubts.push({ message: `${title} ${quote(text)} does not divide among the ${sizes.length} sizes.` });
    fields.forEach((one, i) => (one[field] = own?.[i]));
    if (!own || own.some((value) => value !== text)) kept.push(`${title}: ${text}`);
  };
  for (const field of BY_SIZE) divide(field, (text) => valuesBySize(field, text, counts));
  divide('attacks', (text) => attacksBySize(text, counts));
  divide('damage', (text) => damageBySize(text, entry.fields.attacks ?? '', counts));

  const notes = [`All sizes. ${kept.join('; ')}`, entry.notes].filter(Boolean).join('\n\n');
  const unread = [...(entry.unread ?? []), ...(aside ? [aside] : [])];
  return dice
    .map(({ count, bonus }, i) => {
      const size = `${count === 0.5 ? '½' : count}${bonus > 0 ? '+' : ''}${bonus || ''}`;
      const name = `${entry.name} (${size} HD)`;
      return { count, bonus, entry: { ...entry, name, fields: fields[i] ?? {}, notes, doubts, unread } };
    })
    .sort((a, b) => a.count - b.count || a.bonus - b.bonus)
    .map((sized) => sized.entry);
}
