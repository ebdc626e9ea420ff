import { FACE_TO_FACE } from '../engine/combat/battlefield';
import { canAct, isStanding } from '../engine/combat/lineup';
import type { Tactics } from '../model/campaign/tactics';
import type { Side } from '../model/fields';
import type { Battlefield, Situation } from '../rules/api/battlefield';
import type { Ruleset } from '../rules/api/ruleset';
import { armWith } from './arms';
import type { SimulatedCombatant } from './combatant';

export const ABREAST = 3;

/** How many of a side must stand in its front rank. */
export function frontOf({ ground }: Tactics, side: Side, count: number): number {
  if (ground === 'passage') return ABREAST;
  return ground === 'ranks' && side === 'party' ? Math.ceil(count / 2) : count;
}

interface Ranks {
  /** From front to back. */
  readonly members: readonly SimulatedCombatant[];
  readonly front: number;
}

function fillGaps(rules: Ruleset, { members, front }: Ranks): void {
  let gaps = front;
  for (const member of members) if (!member.inBackRank && canAct(rules, member)) gaps--;
  for (const member of members) {
    if (gaps <= 0) return;
    if (!member.inBackRank || !isStanding(member)) continue;
    gaps--;
    member.inBackRank = false;
    armWith(rules, member.creature, false);
  }
}

/** A battlefield on which each side has a front rank, and may have a back rank. */
export class TwoRanks implements Battlefield {
  private readonly sidesWithBackRank: readonly Ranks[];

  constructor(tactics: Tactics, members: Readonly<Record<Side, readonly SimulatedCombatant[]>>) {
    this.sidesWithBackRank = (['party', 'monsters'] as const)
      .filter((side) => members[side].some(({ inBackRank }) => inBackRank))
      .map((side) => ({ members: members[side], front: frontOf(tactics, side, members[side].length) }));
  }

  /** The ranks are so close that every missile is within its first band. */
  situation(): Situation {
    return FACE_TO_FACE;
  }

  feetBetween(): null {
    return null;
  }

  isScreened(combatant: SimulatedCombatant): boolean {
    return combatant.inBackRank;
  }

  /** Fills the gaps in each front rank from behind. */
  closeRanks(rules: Ruleset): void {
    for (let at = 0; at < this.sidesWithBackRank.length; at++) fillGaps(rules, this.sidesWithBackRank[at] as Ranks);
  }
}
