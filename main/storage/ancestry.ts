import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { type CampaignHistory, type Change, UNDO_DEPTH } from '@shared/model/campaign/history';

/** Who made a change. A sitting is a run of changes by one running app, and has a random name. */
export const stampSchema = z.object({
  sitting: z.string(),
  at: z.number().nullable(),
  computer: z.string().nullable(),
});

/** A version's last change, and for each sitting that led to it the number of the last change that it has from there. */
export const ancestrySchema = stampSchema.extend({ seen: z.record(z.string(), z.int()) });

export type Stamp = z.infer<typeof stampSchema>;
export type Ancestry = z.infer<typeof ancestrySchema>;

/** Stands for all that was saved before changes were stamped. */
const UNSTAMPED = 'unstamped';

export function advanced({ seen }: Pick<Ancestry, 'seen'>, stamp: Stamp, sequence: number): Ancestry {
  return { ...stamp, seen: { ...seen, [stamp.sitting]: sequence } };
}

/** For a state that a repair or an editor made. The same files give the same name on every computer. */
export function mended(ancestry: Pick<Ancestry, 'seen'>, digest: string, sequence: number): Ancestry {
  return advanced(ancestry, { sitting: `mended-${digest.slice(0, 12)}`, at: null, computer: null }, sequence);
}

/**
 * The ancestry of files that have no stamps. Without a `tip`, it counts as an ancestor of any unstamped version with a
 * higher number.
 */
export function unstamped(sequence: number, tip?: string, from?: Ancestry): Ancestry {
  const sitting = tip === undefined ? UNSTAMPED : `${UNSTAMPED}-${tip}`;
  return advanced({ seen: { ...from?.seen, [UNSTAMPED]: sequence } }, { sitting, at: null, computer: null }, sequence);
}

export function isUnstamped({ sitting }: Ancestry): boolean {
  return sitting.startsWith(UNSTAMPED);
}

export function lastNumber({ sitting, seen }: Ancestry): number {
  return seen[sitting] ?? 0;
}

export function versionId(ancestry: Ancestry): string {
  return `${ancestry.sitting}/${lastNumber(ancestry)}`;
}

/** Whether `later` is `earlier`, or came from it. */
export function descends(later: Ancestry, earlier: Ancestry): boolean {
  return (later.seen[earlier.sitting] ?? -1) >= lastNumber(earlier);
}

/** The same version, from now on counted as coming from the other too. */
export function including(ancestry: Ancestry, other: Ancestry): Ancestry {
  const seen = { ...ancestry.seen };
  for (const [sitting, number] of Object.entries(other.seen)) seen[sitting] = Math.max(number, seen[sitting] ?? 0);
  return { ...ancestry, seen };
}

/** Whether two values would be stored the same. */
export function isSameData(one: object, other: object): boolean {
  const stored = (value: object): unknown => JSON.parse(JSON.stringify(value));
  return isDeepStrictEqual(one, other) || isDeepStrictEqual(stored(one), stored(other));
}

function isSameChange(one: Change, other: Change | undefined): boolean {
  return one.label === other?.label && isSameData(one, other);
}

/** The changes of one undo history from where it parts with another. A full history has lost its oldest changes. */
export function changesApart(own: readonly Change[], other: readonly Change[]): Change[] {
  const sharedFrom = (mine: number, theirs: number): number => {
    const apart = own.slice(mine).findIndex((change, index) => !isSameChange(change, other[theirs + index]));
    return apart < 0 ? own.length - mine : apart;
  };
  const startsOf = (list: readonly Change[], full: readonly Change[]): number[] =>
    full.length < UNDO_DEPTH ? [] : list.flatMap((change, at) => (isSameChange(change, full[0]) ? at : []));
  let best = { shared: sharedFrom(0, 0), mine: 0 };
  const tryFrom = (mine: number, theirs: number): void => {
    const shared = sharedFrom(mine, theirs);
    if (shared > best.shared) best = { shared, mine };
  };
  for (const mine of startsOf(own, other)) tryFrom(mine, 0);
  for (const theirs of startsOf(other, own)) tryFrom(0, theirs);
  return own.slice(best.mine + best.shared);
}

/** Where there are no stamps: whether every change in the earlier history is in the later one, made or undone. */
export function continuesHistory(later: CampaignHistory, earlier: CampaignHistory): boolean {
  return changesApart(earlier.undo, [...later.undo, ...later.redo.toReversed()]).length === 0;
}

/** Where there are no stamps: whether this many steps are enough to lead from one history to the other. */
export function isWithinSteps(later: CampaignHistory, earlier: CampaignHistory, steps: number): boolean {
  return changesApart(earlier.undo, later.undo).length + changesApart(later.undo, earlier.undo).length <= steps;
}
