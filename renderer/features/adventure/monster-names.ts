import { useMemo } from 'react';
import { type MonsterNames, namesOf } from '@shared/packs/bands';
import { useActivePacks } from '../../cache/catalogue';

/** The library's monsters by every form of their names. It is built on first use, as a large library is slow. */
export function useMonsterNames(): () => MonsterNames {
  const indexedPacks = useActivePacks();
  return useMemo(() => {
    let names: MonsterNames | undefined;
    return () => (names ??= namesOf(indexedPacks.flatMap(({ entries }) => entries.map(({ monster }) => monster))));
  }, [indexedPacks]);
}
