import { useMemo } from 'react';
import { type MonsterNames, namesOf } from '@shared/packs/bands';
import { useShelves } from '../../cache/catalogue';

/** The library by every form of each name. A large one is slow to list, so that waits until it is first wanted. */
export function useMonsterNames(): () => MonsterNames {
  const shelves = useShelves();
  return useMemo(() => {
    let names: MonsterNames | undefined;
    return () => (names ??= namesOf(shelves.flatMap(({ entries }) => entries.map(({ monster }) => monster))));
  }, [shelves]);
}
