import { useMemo, useState } from 'react';
import { specimenOf } from '@shared/model/campaign/encounter';
import { descendingArmorClass } from '@shared/model/content/armor-class';
import { hitDiceRank } from '@shared/model/content/hit-dice';
import { searchMonsters, splitCount } from '@shared/packs/search';
import type { Ruleset } from '@shared/rules/api/ruleset';
import { type CatalogueEntry, mergedByName, useActivePacks } from '../../cache/catalogue';
import { useRules } from '../../state/campaign-store';
import { FILTER_KEYS, type FilterKey, FILTERS } from './filters';

function compare(a: string | number, b: string | number): number {
  return a < b ? -1 : Number(a > b);
}

const SORT_KEYS = {
  name: ({ order }) => order,
  hitDice: ({ monster }) => hitDiceRank(monster.hitDice),
  armor: ({ monster }) => descendingArmorClass(monster) ?? 10,
  xp: ({ monster }, rules) => rules.experience.forMonster(specimenOf(monster)),
  kind: ({ monster }) => monster.kind?.toLowerCase() ?? '',
  pack: ({ pack }) => pack.name.toLowerCase(),
} satisfies Record<string, (entry: CatalogueEntry, rules: Ruleset) => string | number>;

export type SortKey = keyof typeof SORT_KEYS;

interface Filters extends Readonly<Record<FilterKey, string | null>> {
  /** May begin with a count, as in "6 orcs". */
  readonly query: string;
  readonly packId: string | null;
  /** Null for the best match first, or by name when nothing is typed. */
  readonly sort: { readonly key: SortKey; readonly reversed: boolean } | null;
}

export const UNFILTERED: Filters = {
  query: '',
  size: null,
  kind: null,
  terrain: null,
  tag: null,
  band: null,
  treasure: null,
  packId: null,
  sort: null,
};

export interface Browsing {
  readonly filters: Filters;
  readonly change: (changes: Partial<Filters>) => void;
  readonly all: readonly CatalogueEntry[];
  readonly shown: readonly CatalogueEntry[];
}

function sorted(entries: readonly CatalogueEntry[], key: SortKey, rules: Ruleset): CatalogueEntry[] {
  return entries
    .map((entry) => ({ entry, by: SORT_KEYS[key](entry, rules) }))
    .sort((a, b) => compare(a.by, b.by))
    .map(({ entry }) => entry);
}

export function useBrowsing(): Browsing {
  const rules = useRules();
  const indexedPacks = useActivePacks();
  const [chosen, setFilters] = useState(UNFILTERED);
  const filters = useMemo(
    () => (indexedPacks.some(({ pack }) => pack.id === chosen.packId) ? chosen : { ...chosen, packId: null }),
    [chosen, indexedPacks],
  );
  const all = useMemo(() => indexedPacks.map((indexed) => indexed.byName).reduce(mergedByName, []), [indexedPacks]);
  const shown = useMemo(() => {
    const { query, packId, sort } = filters;
    const tests = FILTER_KEYS.flatMap((key) => (filters[key] === null ? [] : FILTERS[key].passes(filters[key])));
    const passes = ({ monster, pack }: CatalogueEntry): boolean =>
      (packId ?? pack.id) === pack.id && tests.every((test) => test(monster, rules));
    const matching = query.trim() ? searchMonsters(indexedPacks, splitCount(query).name) : all;
    const found = packId === null && tests.length === 0 ? matching : matching.filter(passes);
    if (!sort) return found;
    return sort.reversed ? sorted(found, sort.key, rules).reverse() : sorted(found, sort.key, rules);
  }, [all, indexedPacks, filters, rules]);
  return { filters, change: (changes) => setFilters({ ...chosen, ...changes }), all, shown };
}
