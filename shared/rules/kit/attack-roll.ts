import { explainRoll, roll, type Roll } from '../../dice/roll';
import { d20, d20Chance, explainModifiers, sumOf } from '../../engine/combat/d20';
import { needsNoRoll } from '../../engine/combat/helpless';
import { recalledOfPair } from '../../engine/combat/recall';
import type { Creature } from '../../model/campaign/creature';
import type { Attack } from '../../model/content/monster';
import type { CombatRules, HitResult, Modifier, Ruling } from '../api/combat';
import type { TraitsOf } from '../api/ruleset';

/** What an attack's d20 is up against. */
export interface Aim {
  /** What the die and its modifiers must come to. */
  readonly target: number;
  readonly modifiers: readonly Modifier[];
  /** A face below this misses, whatever is added to it. */
  readonly leastFace?: number;
  /** A face of this or more hits, whatever is taken from it. */
  readonly sureFace?: number;
  /** Follows the number needed in the log, as to name a house rule. */
  readonly note?: string;
}

/** It may depend on anything about the two creatures but their hit points, since the simulator remembers it. */
export type AimOf = (attacker: Creature, defender: Creature, attack: Attack) => Aim;

const helpless = (): HitResult => ({ hit: true, why: 'helpless, so no roll' });

/** Attacks in a game where the attacker rolls a d20, and high is good. */
export function rollingHigh(traitsOf: TraitsOf, aimOf: AimOf): Pick<CombatRules, 'needed' | 'rollToHit'> {
  const termsOf = recalledOfPair((attacker, defender, attack) => {
    if (needsNoRoll(traitsOf(defender), attack)) return null;
    const aim = aimOf(attacker, defender, attack);
    return { aim, face: aim.target - sumOf(aim.modifiers), least: aim.leastFace ?? -999, sure: aim.sureFace ?? 999 };
  });

  return {
    needed(attacker, defender, attack) {
      const terms = termsOf(attacker, defender, attack);
      if (!terms) return { face: 1, text: 'needs no roll', chance: 1 };
      const face = Math.min(terms.sure, Math.max(terms.least, terms.face));
      return { face, text: `needs ${face}`, chance: d20Chance(21 - face) };
    },
    rollToHit(context, attacker, defender, attack, ruling) {
      const terms = termsOf(attacker, defender, attack);
      if (terms === null) return helpless();
      const read = context.log !== null || ruling.edge !== undefined;
      const rolled = read ? roll(d20(ruling.edge, 'high'), context.rollerDice) : null;
      const face = rolled === null ? context.rollerDice.roll(20) : rolled.total;
      const reach = terms.face - (ruling.bonus ?? 0);
      const hit = face >= Math.min(terms.sure, Math.max(terms.least, reach));
      return { hit, face, why: rolled === null ? '' : explainAim(rolled, terms.aim, ruling, hit !== face >= reach) };
    },
  };
}

function explainAim(rolled: Roll, aim: Aim, { bonus = 0, backstab }: Ruling, byFace: boolean): string {
  const modifiers = [...aim.modifiers, { label: backstab ? 'backstab' : 'ruling', value: bonus }];
  const natural = byFace ? `, but the die shows ${rolled.total}` : '';
  const note = aim.note ? ` (${aim.note})` : '';
  const isSure = aim.target < 1 && (aim.leastFace ?? 1) <= 1 && sumOf(modifiers) >= aim.target - 1;
  const needed = isSure ? 'could not miss' : `needed ${aim.target}`;
  return `${explainRoll(rolled)}${explainModifiers(modifiers)}, ${needed}${natural}${note}`;
}
