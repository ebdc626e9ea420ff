import { inSentence } from '../base/words';
import { routineOptionsOf } from '../engine/combat/choices/attacks';
import { estimatePower } from '../engine/combat/choices/power-estimate';
import { purposeOf } from '../engine/combat/choices/purpose';
import { benefitOf, isHarmful } from '../engine/combat/choices/worth';
import { conditionRule } from '../engine/effects/conditions';
import { triggeredPowersOf } from '../engine/effects/own-powers';
import { findSpell } from '../engine/effects/spells';
import { usablesOf } from '../engine/effects/usables';
import { statedInWords } from '../import/monsters/powers/stated-in-words';
import { type Creature, type Foe, isFoe } from '../model/campaign/creature';
import type { Effect } from '../model/content/effect';
import type { Attack } from '../model/content/monster';
import type { Usable } from '../rules/api/combat';
import type { Ruleset } from '../rules/api/ruleset';
import { rulesOf } from '../rules/registry';
import { isDiseaseOrCurse } from './lasting';
import type { FightSetup } from './setup';

/** One thing that the simulator leaves out. */
export interface Skipped {
  readonly who: string;
  readonly what: string;
  /** Whether it might turn the fight against the party. */
  readonly decides: boolean;
}

export interface Uncounted {
  readonly who: string;
  readonly what: readonly string[];
}

type Ability = Omit<Skipped, 'who'>;

const deciding = (what: string): Ability => ({ what, decides: true });

/** Whether an effect gives a condition that no rule acts on, and that only the referee can apply. */
function hasNoRules(rules: Ruleset, { condition, changesSide, transforms, tags }: Effect): boolean {
  if (!condition || changesSide || transforms || isDiseaseOrCurse(condition.tags ?? tags)) return false;
  const { name, traits, eachRound, atEnd, fatal, wastes, saps, pool } = condition;
  const rule = conditionRule(rules, name);
  const declared = [rule?.traits, rule?.onExpiry, rule?.ends, rule?.powers, rule?.onHit];
  return [traits, eachRound, atEnd, fatal, wastes, saps, pool, ...declared].every((part) => part === undefined);
}

/** The notes and conditions of some effects that the simulator cannot apply to their target. */
function unappliedEffects(rules: Ruleset, effects: readonly Effect[]): Ability[] {
  return effects.flatMap((effect) => {
    const { on, note, condition } = effect;
    if (on === 'self') return [];
    if (condition && hasNoRules(rules, effect)) return deciding(`being ${condition.name}`);
    return note === undefined ? [] : { what: note, decides: !isHarmful(rules, effect) };
  });
}

function attacksOf(rules: Ruleset, foe: Foe): Attack[] {
  return [...rules.sheet.attacksOf(foe), ...routineOptionsOf(rules, foe).flatMap(({ attacks }) => attacks)];
}

function unappliedAbilities(rules: Ruleset, foe: Foe): Ability[] {
  const { monster } = foe;
  const { once = [], atWill = [] } = monster.spells ?? {};
  const stated = statedInWords(monster);
  const ridersOf = ({ name, effect = '', onHit }: Attack): Ability[] => {
    if (onHit) return unappliedEffects(rules, onHit);
    const isListed = stated.some((words) => words.toLowerCase().startsWith(`${name.toLowerCase()}:`));
    return isListed || ['', 'no damage'].includes(effect.trim()) ? [] : [deciding(effect)];
  };
  return [
    ...attacksOf(rules, foe).flatMap(ridersOf),
    ...triggeredPowersOf(rules, foe).flatMap(({ power }) =>
      power.effects.length === 0 ? deciding(power.name.toLowerCase()) : unappliedEffects(rules, power.effects),
    ),
    ...[...once, ...atWill].filter((name) => !findSpell(rules, name)).map(deciding),
    ...stated.map(deciding),
    ...(monster.finePoints ?? []).map((what) => ({ what, decides: false })),
  ];
}

/** Whether an unused power could decide the fight. It could not if all its effects are known to be small modifiers. */
function couldDecide(rules: Ruleset, { power, perform, verb }: Usable): boolean {
  if (perform) return false;
  if (power.effects.length === 0) return true;
  return power.effects.some((effect) => {
    if (effect.summons ?? effect.note) return true;
    if (effect.on === 'self' || effect.on === 'allies' || power.targets === 'self')
      return verb !== 'casts' && hasNoRules(rules, effect);
    return hasNoRules(rules, effect) || (isHarmful(rules, effect) && benefitOf(rules, effect) >= 0);
  });
}

/** Where the rest of an item may well be counted, this names the part that is not. */
function nameOfSkipped(creature: Creature, { power, origin }: Usable): string {
  const [whole, part] = [inSentence(origin), inSentence(power.name)];
  if (power.itemId === undefined) return part;
  const item = isFoe(creature) ? undefined : creature.gear.find(({ id }) => id === power.itemId);
  const hasMore = (item?.bonus ?? item?.traits ?? item?.powers?.[1]) !== undefined;
  return hasMore ? `${whole} (only ${part === whole ? 'its use as an action' : part})` : whole;
}

function powersSkipped(rules: Ruleset, creature: Creature, clock: number): Ability[] {
  return usablesOf(rules, creature, clock).flatMap((usable): Ability | Ability[] => {
    if (usable.objection !== null) return [];
    const { verb } = usable;
    const estimate = estimatePower(rules, creature, usable);
    if (estimate) return isFoe(creature) && verb !== 'casts' ? unappliedEffects(rules, estimate.effects) : [];
    const what = nameOfSkipped(creature, usable);
    return purposeOf(rules, creature, usable).purpose === 'none' ? [] : { what, decides: couldDecide(rules, usable) };
  });
}

/** Each ability in the fight that the simulator would never use, or cannot read. */
export function skippedIn({ playedBy, party, fight, clock, inMelee }: FightSetup): Skipped[] {
  const rules = rulesOf(playedBy);
  const foes = Object.values(fight.foes).filter(({ id, hp }) => hp > 0 && fight.seats[id]?.left !== 'surrendered');
  const kinds = new Map(
    foes.map((foe) => [JSON.stringify([foe.monster, foe.routine, fight.seats[foe.id]?.side]), foe]),
  );
  const all = [...party, ...kinds.values()].flatMap((creature) => {
    const who = isFoe(creature) ? creature.monster.name : creature.name;
    const isEnemy = fight.seats[creature.id]?.side === 'monsters';
    const abilities = [
      ...powersSkipped(rules, creature, clock),
      ...(isFoe(creature) ? unappliedAbilities(rules, creature) : []),
    ];
    return abilities.map(({ what, decides }) => ({ who, what, decides: decides && isEnemy }));
  });
  if (inMelee) all.push({ who: 'The map', what: 'cover, and attacks from the side or behind', decides: false });
  return [...new Map(all.map((each) => [`${each.who}: ${each.what.toLowerCase()}`, each])).values()];
}

export function byCreature(skipped: readonly Skipped[]): Uncounted[] {
  const names = [...new Set(skipped.map(({ who }) => who))];
  return names.map((name) => ({ who: name, what: skipped.filter(({ who }) => who === name).map(({ what }) => what) }));
}
