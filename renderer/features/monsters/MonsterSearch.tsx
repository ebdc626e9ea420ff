import { type ReactElement, useMemo } from 'react';
import { capitalised, counted } from '@shared/base/words';
import { type CatalogueEntry, useActivePacks } from '../../cache/catalogue';
import { Choice, type MenuItem } from '../../ui/Menu';
import type { Browsing } from './browsing';
import { FILTER_KEYS, type FilterKey, FILTERS } from './filters';

export const SEARCH_FIELD = 'monster-search';

interface SearchProps {
  readonly browsing: Browsing;
  readonly current: CatalogueEntry | undefined;
  readonly onCurrent: (entry: CatalogueEntry | undefined) => void;
  readonly onEnter?: () => void;
  readonly hint?: string;
}

/** The arrow keys walk the list without leaving the field. */
export function MonsterSearch({
  browsing: { filters, change, all, shown },
  current,
  onCurrent,
  onEnter,
  hint = '',
}: SearchProps): ReactElement {
  return (
    <input
      id={SEARCH_FIELD}
      className="input"
      style={{ flex: '1 1 260px' }}
      aria-label="Search monsters"
      placeholder={`Search ${counted(all.length, 'monster')}${hint}`}
      value={filters.query}
      onChange={({ target }) => {
        change({ query: target.value });
        onCurrent(undefined);
      }}
      onKeyDown={(event) => {
        if (event.key === 'Enter') onEnter?.();
        if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
        event.preventDefault();
        onCurrent(shown[(current ? shown.indexOf(current) : -1) + (event.key === 'ArrowDown' ? 1 : -1)] ?? current);
      }}
    />
  );
}

export function MonsterFilters({
  browsing: { filters, change, all },
  compact,
  keys = FILTER_KEYS,
}: {
  browsing: Browsing;
  compact?: boolean;
  keys?: readonly FilterKey[];
}): ReactElement {
  const indexedPacks = useActivePacks();
  const hasTerrain = useMemo(() => all.some(({ monster }) => monster.terrain), [all]) || filters.terrain !== null;
  const filter = (
    key: FilterKey | 'packId',
    any: string,
    values: () => readonly string[],
    labelOf: (value: string) => string,
  ): ReactElement => {
    const chosen = filters[key];
    const items = (): MenuItem[] =>
      [null, ...values()].map((value) => ({
        label: value === null ? any : labelOf(value),
        checked: chosen === value,
        act: () => change({ [key]: value }),
      }));
    return <Choice key={key} compact={compact} text={chosen === null ? any : labelOf(chosen)} items={items} />;
  };
  return (
    <>
      {keys
        .filter((key) => key !== 'terrain' || hasTerrain)
        .map((key) =>
          filter(key, FILTERS[key].any, () => FILTERS[key].values(all.map(({ monster }) => monster)), capitalised),
        )}
      {filter(
        'packId',
        'All packs',
        () => indexedPacks.map(({ pack }) => pack.id),
        (id) => indexedPacks.find(({ pack }) => pack.id === id)?.pack.name ?? id,
      )}
    </>
  );
}
