import { SEES_UNSEEN, UNSEEN } from '../../engine/combat/sight';
import { hasCondition } from '../../engine/effects/conditions';
import type { Attack } from '../../model/content/monster';
import type { Situation } from '../api/battlefield';
import type { Modifier } from '../api/combat';
import type { Profile } from '../api/profile';

type Opponent = Pick<Profile, 'creature' | 'tags'>;

/** What one circumstance adds to a roll to hit, and the tags by which it takes away some of the target's armour. */
export interface Term extends Modifier {
  readonly tags?: readonly string[];
}

/** What a game makes of each circumstance of an attack. */
export interface SituationRule {
  /** For a missile with three bands of range. */
  readonly ranges?: readonly [Term, Term, Term];
  /** For a missile alone. */
  readonly cover: Term;
  readonly dark: Term;
  readonly flank?: Term;
  readonly rear: Term;
  readonly charge?: Term;
  readonly atCharger?: Term;
  readonly atFleeing: Term;
}

export const NO_SHIELD = 'ignores-shield';
export const NO_DEXTERITY = 'ignores-dexterity';

function rangeTerm(
  { ranges: terms }: SituationRule,
  { ranges }: Attack,
  { range, isApart }: Situation,
): Term | undefined {
  if (terms === undefined || ranges?.length !== terms.length || (range === 1 && isApart !== true)) return undefined;
  return terms[range === 'beyond' ? terms.length - 1 : range - 1];
}

function sideTerm(rule: SituationRule, { from, blow }: Situation): Term | undefined {
  if (from === 'front') return undefined;
  if (from === 'flank') return rule.flank;
  // A backstab's own bonus is for striking from behind.
  return blow === 'backstab' ? { ...rule.rear, value: 0 } : rule.rear;
}

/** The circumstances that count for an attack. Darkness adds nothing for an attacker who could not see its target anyway. */
export function termsIn(
  rule: SituationRule,
  attacker: Opponent,
  defender: Opponent,
  attack: Attack,
  situation: Situation,
): Term[] {
  const { cover, light, blow, target } = situation;
  const isMissile = attack.ranged === true;
  const isHidden =
    hasCondition(attacker.creature, 'blind') ||
    (defender.tags.includes(UNSEEN) && !attacker.tags.includes(SEES_UNSEEN));
  const side = isHidden || light === 'dark' ? undefined : sideTerm(rule, situation);
  return [
    isMissile ? rangeTerm(rule, attack, situation) : undefined,
    isMissile && cover !== 'none' ? rule.cover : undefined,
    light === 'dark' && !isHidden ? rule.dark : undefined,
    target === 'fleeing' ? rule.atFleeing : side,
    blow === 'charge' ? rule.charge : undefined,
    target === 'charging' ? rule.atCharger : undefined,
  ].filter((term) => term !== undefined);
}

/** The target's armour class in these circumstances, with a note for the log where they alter it. */
export function exposedArmor(
  terms: readonly Term[],
  facing: readonly string[],
  armorClassWith: (tags: readonly string[]) => number,
): { armorClass: number; note: string } {
  const usual = armorClassWith(facing);
  const exposing = terms.filter(({ tags }) => tags !== undefined);
  if (exposing.length === 0) return { armorClass: usual, note: '' };
  const armorClass = armorClassWith([...facing, ...exposing.flatMap(({ tags = [] }) => tags)]);
  const why = exposing.map(({ label }) => label).join(', ');
  return { armorClass, note: armorClass === usual ? '' : `armour ${armorClass - usual} worse: ${why}` };
}
