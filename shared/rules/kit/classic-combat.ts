import { explainRoll, roll, type Roll } from '../../dice/roll';
import type { Dice } from '../../dice/source';
import { d20, d20Chance, explainModifiers, sumOf } from '../../engine/combat/d20';
import { needsNoRoll } from '../../engine/combat/helpless';
import { tagsOfAttack } from '../../engine/combat/weapon-tags';
import { modifiersOn } from '../../engine/effects/traits';
import type { Attack } from '../../model/content/monster';
import type { Situation } from '../api/battlefield';
import type { CombatRules, Damage, Modifier, RollNeeded, Ruling } from '../api/combat';
import type { DamageTerms, Matchup, Profile } from '../api/profile';
import { damageTerms, rollBlow, tagsFacing } from './damage';

/** The terms of a roll to hit. */
export interface Aim {
  /** What the die and its modifiers must come to. */
  readonly target: number;
  readonly modifiers: readonly Modifier[];
  /** A face below this misses, whatever is added to it. */
  readonly leastFace?: number;
  /** A face of this or more hits, whatever is taken from it. */
  readonly sureFace?: number;
  /** Follows the number needed in the log, for example to name a house rule. */
  readonly note?: string;
}

/** The part of a profile that a roll to hit is worked out from. */
export type Opponent = Pick<Profile, 'creature' | 'traits' | 'tags'>;

/** How one game's attacks differ from those of the others that roll high. */
export interface ClassicRule {
  aimOf(attacker: Opponent, defender: Opponent, attack: Attack, situation: Situation): Aim;
  /** Left out where only traits affect damage. */
  damageOf?(attacker: Profile, defender: Profile, attack: Attack): DamageTerms;
  readonly backstabMultiplies: 'the dice' | 'the total';
}

export interface ClassicMatchup extends Matchup {
  /** Null where the defender is helpless, and there is no roll. */
  readonly aim: Aim | null;
  /** The face that the modifiers call for, and the bounds that the aim puts on it. */
  readonly face: number;
  readonly leastFace: number;
  readonly sureFace: number;
  readonly needed: RollNeeded;
}

type Parts = 'matchup' | 'needed' | 'rollToHit' | 'rollDamage' | 'neededLabels' | 'mayTurnOn' | 'soak' | 'fallDamage';

const NO_BOUND = 999;
const NO_ROLL: RollNeeded = { face: 1, text: 'needs no roll', chance: 1, noRoll: true };

/** The modifiers to hit that every such game has, with the game's `own` among them. */
export function modifiersToHit(
  { creature, traits }: Opponent,
  defender: Opponent,
  attack: Attack,
  own: readonly Modifier[] = [],
): Modifier[] {
  return [
    { label: 'bonus', value: creature.stats.attackBonus ?? 0 },
    { label: attack.name, value: attack.toHit ?? 0 },
    ...own,
    ...modifiersOn(traits, 'attack', tagsFacing(attack, defender)),
  ];
}

function explainAim(rolled: Roll, aim: Aim, { bonus = 0, backstab }: Ruling, byFace: boolean): string {
  const modifiers = [...aim.modifiers, { label: backstab ? 'backstab' : 'ruling', value: bonus }];
  const natural = byFace ? `, but the die shows ${rolled.total}` : '';
  const note = aim.note ? ` (${aim.note})` : '';
  const isSure = aim.target < 1 && (aim.leastFace ?? 1) <= 1 && sumOf(modifiers) >= aim.target - 1;
  const needed = isSure ? 'could not miss' : `needed ${aim.target}`;
  return `${explainRoll(rolled)}${explainModifiers(modifiers)}, ${needed}${natural}${note}`;
}

function atLeastOne({ damage, why }: Damage): Damage {
  return { damage: Math.max(1, damage), why };
}

/** Attacks in a game where the attacker rolls a d20 against armour class, high is good, and a hit always hurts. */
export function classicCombat(rule: ClassicRule): Pick<CombatRules<ClassicMatchup>, Parts> {
  return {
    matchup(attacker, defender, attack, situation) {
      const aim = needsNoRoll(defender.traits, attack) ? null : rule.aimOf(attacker, defender, attack, situation);
      const face = aim ? aim.target - sumOf(aim.modifiers) : 1;
      const { leastFace = -NO_BOUND, sureFace = NO_BOUND } = aim ?? {};
      const bounded = Math.min(sureFace, Math.max(leastFace, face));
      const damage = rule.damageOf?.(attacker, defender, attack) ?? damageTerms(attacker, defender, attack);
      return {
        attack,
        tags: tagsOfAttack(attack),
        damage: situation.blow === 'braced' ? { ...damage, doubledBy: 'set against the charge' } : damage,
        aim,
        face,
        leastFace,
        sureFace,
        needed: aim ? { face: bounded, text: `needs ${bounded}`, chance: d20Chance(21 - bounded) } : NO_ROLL,
      };
    },
    needed: (_attacker, _defender, matchup) => matchup.needed,
    rollToHit(context, _attacker, _defender, matchup, ruling) {
      const { aim } = matchup;
      if (aim === null) return { hit: true, why: 'helpless, so no roll' };
      const isExplained = context.log !== null || ruling.edge !== undefined;
      const rolled = isExplained ? roll(d20(ruling.edge, 'high'), context.rollerDice) : null;
      const face = rolled === null ? context.rollerDice.roll(20) : rolled.total;
      const reach = matchup.face - (ruling.bonus ?? 0);
      const hit = face >= Math.min(matchup.sureFace, Math.max(matchup.leastFace, reach));
      return { hit, face, why: rolled === null ? '' : explainAim(rolled, aim, ruling, hit !== face >= reach) };
    },
    rollDamage({ rollerDice }, _attacker, _defender, { damage: terms }, _hitResult, { backstab: times }) {
      return times === undefined
        ? atLeastOne(rollBlow(rollerDice, terms))
        : rollBackstab(rule, rollerDice, terms, times);
    },
    neededLabels: { attacking: 'hits on', attacked: 'is hit on' },
    mayTurnOn: () => true,
    soak: (_context, _creature, damage) => ({ damage, why: '' }),
    fallDamage: { dice: '1d6', perFeet: 10, filledIn: true },
  };
}

function rollBackstab({ backstabMultiplies }: ClassicRule, dice: Dice, terms: DamageTerms, times: number): Damage {
  if (backstabMultiplies === 'the dice') return atLeastOne(rollBlow(dice, terms, `backstab ×${times}`, times));
  const { damage, why } = atLeastOne(rollBlow(dice, terms));
  return { damage: damage * times, why: `${why}, ${times === 2 ? 'doubled' : `×${times}`}` };
}
