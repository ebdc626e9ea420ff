import type { ReactElement } from 'react';
import { capitalised, counted } from '@shared/base/words';
import { type CatalogueEntry, useActivePacks } from '../../cache/catalogue';
import { Choice, type MenuItem } from '../../ui/Menu';
import { type Browsing, SIZES } from './browsing';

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

const MOST_KINDS = 60;

/** Some files give every monster a kind of its own. The rarer ones are still found by searching. */
function commonKinds(entries: readonly CatalogueEntry[]): string[] {
  const counts = new Map<string, number>();
  for (const { monster } of entries) if (monster.kind) counts.set(monster.kind, (counts.get(monster.kind) ?? 0) + 1);
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_KINDS)
    .map(([kind]) => kind)
    .sort();
}

export function MonsterFilters({
  browsing: { filters, change, all },
  compact,
}: {
  browsing: Browsing;
  compact?: boolean;
}): ReactElement {
  const indexedPacks = useActivePacks();
  const filter = (
    key: 'size' | 'kind' | 'packId',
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
    return <Choice compact={compact} text={chosen === null ? any : labelOf(chosen)} items={items} />;
  };
  return (
    <>
      {filter('size', 'Any HD', () => Object.keys(SIZES), String)}
      {filter('kind', 'Any kind', () => commonKinds(all), capitalised)}
      {filter(
        'packId',
        'All packs',
        () => indexedPacks.map(({ pack }) => pack.id),
        (id) => indexedPacks.find(({ pack }) => pack.id === id)?.pack.name ?? id,
      )}
    </>
  );
}
