import { isRecord } from '../../../base/is-record';
import { type Data, listOf, textAt, wordsOf } from '../records/values';

type Change = (value: unknown, mod: Data) => unknown;

const TEXT_PARTS = ['action', 'bonus', 'reaction', 'trait', 'legendary', 'mythic', 'variant', 'spellcasting'];
/** Changes to what the conversion drops in any case. */
const IGNORED_CHANGES = /^(?:add(?:All)?(?:Senses|Saves|Skills)|scalarAdd(?:Hit|Dc)|scalarMultXp|maxSize)$/;

const nameOf = (item: unknown): string => (isRecord(item) ? textAt(item, 'name') : wordsOf(item));

function replacedText(value: unknown, pattern: RegExp, replacement: string): unknown {
  // The names inside tags are links, and stay as they are.
  if (typeof value === 'string')
    return value.replace(/\{@[^{}]*\}|[^{]+/g, (part) =>
      part.startsWith('{') ? part : part.replace(pattern, replacement),
    );
  if (Array.isArray(value)) return value.map((item) => replacedText(item, pattern, replacement));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [
      key,
      key === 'name' || key === 'type' ? inner : replacedText(inner, pattern, replacement),
    ]),
  );
}

function replacedItem(value: unknown, { replace, items }: Data): unknown[] | undefined {
  const list = listOf(value);
  const at = isRecord(replace) ? Number(replace.index) : list.findIndex((item) => nameOf(item) === replace);
  return at >= 0 ? list.toSpliced(at, 1, ...listOf(items)) : undefined;
}

/** Spells are listed under `will`, `daily` and `spells`, in the same shape in a change as in the monster. */
function withSpells(
  held: unknown,
  changes: unknown,
  change: (list: unknown[], spells: unknown[]) => unknown[],
): unknown {
  if (Array.isArray(changes))
    return isRecord(held) ? { ...held, spells: change(listOf(held.spells), changes) } : change(listOf(held), changes);
  if (!isRecord(changes)) return changes;
  const own = isRecord(held) ? held : {};
  const changed = Object.entries(changes)
    .filter(([key]) => key !== 'mode')
    .map(([key, inner]): [string, unknown] => [key, withSpells(own[key], inner, change)]);
  return { ...own, ...Object.fromEntries(changed) };
}

const ofSpells =
  (change: (list: unknown[], spells: unknown[]) => unknown[]): Change =>
  (value, mod) => [withSpells(listOf(value)[0], mod, change), ...listOf(value).slice(1)];

function scaled(value: unknown, { prop, floor }: Data, change: (number: number) => number): unknown {
  if (!isRecord(value)) return undefined;
  const own = (inner: unknown): number => (floor ? Math.floor : Number)(change(Number(inner)));
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key, prop === '*' || prop === key ? own(inner) : inner]),
  );
}

/** Each gives the changed value, or undefined where the change cannot be made. */
const CHANGES = new Map<string, Change>(
  Object.entries<Change>({
    appendArr: (value, { items }) => [...listOf(value), ...listOf(items)],
    appendIfNotExistsArr: (value, { items }) => [...new Set([...listOf(value), ...listOf(items)])],
    prependArr: (value, { items }) => [...listOf(items), ...listOf(value)],
    insertArr: (value, { index, items }) => listOf(value).toSpliced(Number(index), 0, ...listOf(items)),
    removeArr: (value, { names, items }) =>
      listOf(value).filter((item) => !listOf(names ?? items).includes(nameOf(item))),
    replaceArr: replacedItem,
    replaceOrAppendArr: (value, mod) => replacedItem(value, mod) ?? [...listOf(value), ...listOf(mod.items)],
    renameArr: (value, { renames }) =>
      listOf(value).map((item) => {
        const rename = listOf(renames).find((each) => textAt(each, 'rename') === nameOf(item));
        return rename && isRecord(item) ? { ...item, name: textAt(rename, 'with') } : item;
      }),
    replaceTxt: (value, mod) => {
      const pattern = wordsOf(mod.replace);
      // A pattern that repeats could take for ever.
      if (pattern.length > 200 || /(?<!\\)[*+{]/.test(pattern) || pattern.split(/[?|]/).length > 8) return undefined;
      try {
        return replacedText(
          value ?? [],
          new RegExp(pattern, wordsOf(mod.flags).includes('i') ? 'gi' : 'g'),
          wordsOf(mod.with).slice(0, 200),
        );
      } catch {
        return undefined;
      }
    },
    scalarAddProp: (value, mod) => scaled(value, mod, (number) => number + Number(mod.scalar)),
    scalarMultProp: (value, mod) => scaled(value, mod, (number) => number * Number(mod.scalar)),
    setProp: (value, mod) =>
      typeof mod.prop === 'string' && isRecord(value) ? { ...value, [mod.prop]: mod.value } : mod.value,
    addSpells: ofSpells((list, spells) => [...list, ...spells]),
    removeSpells: ofSpells((list, spells) => list.filter((spell) => !spells.includes(spell))),
    replaceSpells: ofSpells((list, swaps) =>
      list.flatMap((spell) => {
        const swap = swaps.filter(isRecord).find(({ replace }) => replace === spell);
        return swap ? listOf(swap.with) : [spell];
      }),
    ),
  }),
);

function partsFor(key: string, { mode, prop }: Data): string[] {
  if (key === '*') return TEXT_PARTS;
  if (key !== '_') return [key];
  return mode === 'setProp' ? [wordsOf(prop)] : ['spellcasting'];
}

/** A 5etools copy, with the changes that its `_mod` lists. `unmade` is given those that could not be made. */
export function copyOf(original: Data, { _copy: copy, ...own }: Data, unmade: string[]): Data {
  const monster = new Map(Object.entries({ ...original, ...own }));
  if (!isRecord(copy)) return Object.fromEntries(monster);
  for (const template of listOf(copy._templates ?? copy._trait)) unmade.push(`the template ${nameOf(template)}`);
  for (const [key, mods] of Object.entries(isRecord(copy._mod) ? copy._mod : {}).sort(
    ([a], [b]) => Number(a === '*') - Number(b === '*'),
  )) {
    for (const mod of listOf(mods).slice(0, 50)) {
      if (mod === 'remove') monster.delete(key);
      if (!isRecord(mod) || IGNORED_CHANGES.test(wordsOf(mod.mode))) continue;
      for (const part of partsFor(key, mod)) {
        const changed = CHANGES.get(wordsOf(mod.mode))?.(
          monster.get(part),
          key === '_' ? { ...mod, ...(mod.mode === 'setProp' && { prop: undefined }) } : mod,
        );
        if (changed === undefined || part.includes('.')) unmade.push(`a change to its ${part}`);
        else monster.set(part, changed);
      }
    }
  }
  return Object.fromEntries(monster);
}
