import { isRecord } from '../../../base/is-record';
import { quote } from '../../../base/words';
import { type Meaning, plainMeaning, squash } from '../keys';
import type { Doubt } from '../result';
import type { RecordIndex } from './record-index';
import { type Data, isBlank, listOf, type Located, pick, textAt, wordsOf } from './values';

const PARENT_KEYS = ['extends', 'inherits', 'basedon'];
const VARIANTS =
  /^(?:variants?|variations|varieties|kinds|types|subtypes|subspecies|species|sizes|forms|castes|ages|agecategories|breeds|versions)$/;
const VARIANT_NAMES = [
  'name',
  'variant',
  'type',
  'kind',
  'subtype',
  'form',
  'caste',
  'age',
  'category',
  'label',
  'title',
  'size',
];
/** What follows from the hit dice, and so is not handed down to an heir that has its own. */
const FROM_HIT_DICE: readonly (Meaning | undefined)[] = [
  'hitPoints',
  'thac0',
  'attackBonus',
  'xp',
  'levelAndXp',
  'save',
];
const LONGEST_CHAIN = 20;
const MOST_PARENTS = 5;

export function parentsOf(record: Data): string[] {
  return listOf(pick(record, ...PARENT_KEYS))
    .map((parent) => wordsOf(parent).replace(/^\[\[|\]\]$/g, ''))
    .filter(Boolean)
    .slice(0, MOST_PARENTS);
}

/** A parent's values under an heir's own, however each spells its keys. `traits+` adds to a list and `traits-` takes from it. */
function inherited(parent: Data, heir: Data): Data {
  const senseOf = (key: string): string => {
    const meaning = plainMeaning(key);
    return !meaning || /^(?:other|ignore|notes|special)/.test(meaning) ? squash(key) : meaning;
  };
  const own = Object.entries(heir).filter(([key, value]) => !isBlank(value) && !PARENT_KEYS.includes(squash(key)));
  const stated = new Set(own.map(([key]) => senseOf(key)));
  const hasDice = (record: Data): boolean => Object.keys(record).some((key) => plainMeaning(key) === 'hitDice');
  const outgrown = stated.has('hitDice') && hasDice(parent) ? FROM_HIT_DICE : [];
  const handed = Object.entries(parent).filter(
    ([key]) => !stated.has(senseOf(key)) && senseOf(key) !== 'name' && !outgrown.includes(plainMeaning(key)),
  );
  const changed = own.map(([key, value]): [string, unknown] => {
    const held = pick(parent, squash(key));
    const dropped = listOf(value).map((item) => textAt(item, 'name') || wordsOf(item));
    if (key.endsWith('+')) return [key.slice(0, -1), [...listOf(held), ...listOf(value)]];
    if (key.endsWith('-'))
      return [
        key.slice(0, -1),
        listOf(held).filter((item) => !dropped.includes(textAt(item, 'name') || wordsOf(item))),
      ];
    return [key, isRecord(held) && isRecord(value) && !plainMeaning(key) ? { ...held, ...value } : value];
  });
  return Object.fromEntries([...changed, ...handed]);
}

/** A record with all that it `extends`. */
export function withAncestors(located: Located, index: RecordIndex): Located {
  const doubts: Doubt[] = [];
  let steps = 0;
  const whole = (record: Data): Data =>
    parentsOf(record).reduceRight((heir, name) => {
      const parent = steps++ < LONGEST_CHAIN ? index.named(name, record) : undefined;
      if (!parent)
        doubts.push({
          message: `It extends ${quote(name)}, which is not in this import, so it has only its own numbers.`,
        });
      return parent ? inherited(whole(parent), heir) : heir;
    }, record);
  const record = whole(located.record);
  if (steps === 0) return located;
  return {
    ...located,
    record,
    doubts: doubts.slice(0, 1),
    sourceText: located.sourceText ?? JSON.stringify(record, null, 2),
  };
}

/** The variants listed under a record, each named after it and given what it states for all. `own` is the rest of it. */
export function variantsOf(record: Data, key: string | undefined): { own: Data; variants: Data[] } | undefined {
  const list = Object.keys(record).find((name) => VARIANTS.test(squash(name)) && typeof record[name] === 'object');
  const family = textAt(record, 'name', 'monster', 'title') || key;
  if (list === undefined || !family) return undefined;
  const { [list]: listed, ...own } = record;
  const items = Array.isArray(listed)
    ? listed.map((item): [string, unknown] => ['', item])
    : Object.entries(listed ?? {});
  const hasNumbers = (item: unknown): boolean =>
    isRecord(item) &&
    Object.entries(item).some(
      ([name, value]) =>
        /^(?:hit|\w*[aA]rmor|damage|attacks)/.test(plainMeaning(name) ?? '') ||
        (squash(name) === 'stats' && isRecord(value)),
    );
  if (!items.some(([, item]) => hasNumbers(item))) return undefined;
  const variants = items.flatMap(([label, item], i) => {
    if (!isRecord(item)) return [];
    const naming = label ? 'name' : VARIANT_NAMES.find((name) => typeof pick(item, name) === 'string');
    const called = textAt(item, naming ?? '') || label || String(i + 1);
    const rest = Object.entries(item).filter(([name]) => squash(name) !== naming || naming === 'size');
    const name = called.toLowerCase().includes(family.toLowerCase()) ? called : `${family}, ${called}`;
    return { name, ...inherited(own, Object.fromEntries(rest)) };
  });
  return { own, variants };
}
