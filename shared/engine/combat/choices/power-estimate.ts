import { boundsOf } from '../../../dice/expression';
import { type Creature, isFoe } from '../../../model/campaign/creature';
import { specimenOf } from '../../../model/campaign/encounter';
import { amountAt, effectsAt } from '../../../model/content/amount';
import { type Area, areaAt, type Effect, type Power } from '../../../model/content/effect';
import type { Usable } from '../../../rules/api/combat';
import type { PowerEstimate, PowerUse, Repertoire } from '../../../rules/api/derived';
import type { Ruleset } from '../../../rules/api/ruleset';
import { kindOf } from '../../effects/forms';
import { numberSummoned } from '../../effects/summoning';
import { usablesOf } from '../../effects/usables';
import { levelOf, optionsOf, withOption } from '../../effects/use';
import { acrossWall } from '../../effects/walls';
import { routineOptionsOf } from './attacks';
import { type PowerPurpose, purposeOf } from './purpose';
import { benefitOf, isHarmful, likelihoodOf, meanOf } from './worth';

/** The floor that each creature takes up in a fight, in square feet. */
const ROOM_EACH = 50;

function squareFeetOf({ shape, feet, widthFeet }: Area): number {
  if (shape === 'circle') return Math.PI * feet ** 2;
  if (shape === 'square') return feet * (widthFeet ?? feet);
  return shape === 'cone' ? (feet * (widthFeet ?? feet)) / 2 : feet * (widthFeet ?? 5);
}

/** How many creatures an area holds, with no map. */
export function roomIn(area: Area, level: number): number {
  return Math.ceil(squareFeetOf(areaAt(area, level)) / ROOM_EACH);
}

function targetCountOf(
  { targets, area, most, hitDicePool, free }: Power,
  { takes }: PowerPurpose,
  level: number,
): number | null {
  if (targets !== 'many') return 1;
  const covered = takes ?? (area && roomIn(area, level));
  if (covered === undefined && most === undefined && hitDicePool === undefined && !free) return null;
  return Math.min(covered ?? Infinity, most === undefined ? Infinity : boundsOf(amountAt(most, level)).max);
}

/** Returns null if the effects do nothing measurable towards the purpose. */
function useOf(rules: Ruleset, { purpose }: PowerPurpose, effects: readonly Effect[]): PowerUse | null {
  if (purpose === 'attack')
    return effects.some((each) => each.on !== 'self' && isHarmful(rules, each)) ? purpose : null;
  if (purpose === 'heal') return effects.some(({ heal, healsAllBut }) => heal ?? healsAllBut) ? purpose : null;
  if (purpose === 'summon') return effects.some(({ summons }) => summons && !summons.isItem) ? purpose : null;
  return purpose === 'protect' && effects.some((effect) => benefitOf(rules, effect) > 0) ? purpose : null;
}

function hitPointsSummoned(rules: Ruleset, effects: readonly Effect[], level: number): number {
  return effects.reduce((sum, effect) => {
    const { summons } = effect;
    if (!summons) return sum;
    const kind = kindOf(rules, summons.monsterId);
    const each = summons.hitPoints ?? (summons.hitPointShare ?? 1) * specimenOf(kind).hp;
    return sum + likelihoodOf(effect) * numberSummoned(summons, kind, meanOf(summons.count, level)) * each;
  }, 0);
}

export function isCostly(user: Creature, { spend, verb, power }: Usable): boolean {
  return !isFoe(user) && spend !== undefined && (verb === 'casts' || power.itemId !== undefined);
}

function estimateOption(
  rules: Ruleset,
  user: Creature,
  usable: Usable,
  declared: PowerPurpose,
  option?: string,
): PowerEstimate | null {
  const power = withOption(usable.power, option);
  const { targets, hitDicePool, area, most, free } = power;
  const level = power.level ?? usable.level ?? levelOf(user);
  const effects = effectsAt(acrossWall(power), level);
  const use = usable.tactic ?? useOf(rules, declared, effects);
  if (use === null) return null;
  return {
    usable,
    option,
    use,
    level,
    effects,
    costly: isCostly(user, usable),
    reach:
      use === 'attack' ? targetCountOf(power, declared, level) : (targetCountOf(power, declared, level) ?? Infinity),
    selfOnly: targets === 'self' || targets === 'none' || use === 'summon',
    onceAFight: declared.onceAFight ?? false,
    // A power with a count of its own picks its victims.
    spillsOver: use === 'attack' && targets === 'many' && most === undefined && !free && !power.wall ? area : undefined,
    healing: Math.max(0, ...effects.map(({ heal, healsAllBut }) => (healsAllBut ? Infinity : meanOf(heal, level)))),
    summoned: use === 'summon' ? hitPointsSummoned(rules, effects, level) : 0,
    hitDice: hitDicePool === undefined ? Infinity : meanOf(hitDicePool, level),
  };
}

/** Estimates the first option of a power that serves its purpose. Returns null if a creature would never choose it. */
export function estimatePower(rules: Ruleset, user: Creature, usable: Usable): PowerEstimate | null {
  const declared = purposeOf(rules, user, usable);
  for (const option of [undefined, ...(usable.power.purpose ? optionsOf(usable.power) : [])]) {
    const estimate = estimateOption(rules, user, usable, declared, option);
    if (estimate) return estimate;
  }
  return null;
}

export function repertoireOf(rules: Ruleset, creature: Creature, clock: number): Repertoire {
  const ready = usablesOf(rules, creature, clock).filter(({ objection }) => objection === null);
  return {
    powers: ready.flatMap((usable) => estimatePower(rules, creature, usable) ?? []),
    remedies: ready.filter(({ power }) => power.effects.some(({ removes }) => removes)),
    routines: routineOptionsOf(rules, creature),
  };
}
