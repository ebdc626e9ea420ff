import { canAct, isStanding } from '../engine/combat/lineup';
import type { Tactics } from '../model/campaign/tactics';
import type { Side } from '../model/fields';
import type { Combatant, FightContext } from '../rules/api/context';
import { armWith } from './arms';

export const ABREAST = 3;

/** One side, front to back, and how many of it must be in front. */
export interface Ranks {
  readonly members: readonly Combatant[];
  readonly front: number;
}

export function frontOf({ ground }: Tactics, side: Side, count: number): number {
  if (ground === 'passage') return ABREAST;
  return ground === 'ranks' && side === 'party' ? Math.ceil(count / 2) : count;
}

/** Fills the gaps in a front rank from behind. */
export function closeRanks(context: FightContext, { members, front }: Ranks): void {
  let gaps = front;
  for (const member of members) if (!member.inBackRank && canAct(context.rules, member)) gaps--;
  for (const member of members) {
    if (gaps <= 0) return;
    if (!member.inBackRank || !isStanding(member)) continue;
    gaps--;
    member.inBackRank = false;
    armWith(context.rules, member.creature, false);
  }
}
