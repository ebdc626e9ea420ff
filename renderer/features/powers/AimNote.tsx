import type { ReactElement } from 'react';
import { counted, listed } from '@shared/base/words';
import type { Aim } from '@shared/engine/map/tactics/first-aim';

interface Props {
  /** Left out once the referee has changed the targets. */
  readonly place: Aim['place'];
  readonly count: number;
  /** The names of the friends that a harmful area would catch. */
  readonly friends: readonly string[];
  /** Why each of the targets that are out of reach is so. */
  readonly unreached: readonly string[];
}

/** Says how an area has been laid, and what is amiss with the targets. */
export function AimNote({ place, count, friends, unreached }: Props): ReactElement {
  const [first, ...others] = unreached;
  return (
    <>
      {place && <p className="small">Laid on the map where it catches {counted(count, 'enemy')} and no friend.</p>}
      {place === null && (
        <p className="next small">
          No place catches an enemy and spares every friend. Place it on the map, or tick its targets.
        </p>
      )}
      {friends.length > 0 && <p className="next small">It catches {listed(friends)} too.</p>}
      {first && (
        <p className="next small">
          {first}.{others.length > 0 && ` ${counted(others.length, 'other')} cannot be reached either.`}
        </p>
      )}
    </>
  );
}
