import type { Cause } from '../../model/campaign/cause';
import { type Creature, isFoe } from '../../model/campaign/creature';
import type { Power, TraitSource } from '../../model/content/effect';
import type { RulesContext } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { swallowsSpell } from '../items/worn';
import { rollPercentChance } from './chance';
import { sharesTag, valuesOf } from './traits';

export const GAZE = 'gaze';

export function isBeneathNotice(traits: readonly TraitSource[], { spellLevel }: Cause): boolean {
  return spellLevel !== undefined && valuesOf(traits, 'immuneToSpellsUpTo').some((most) => spellLevel <= most);
}

/** In percent, against a caster of this level. */
export function magicResistanceOf(rules: Ruleset, traits: readonly TraitSource[], level: number): number {
  const stated = Math.max(0, ...valuesOf(traits, 'magicResistance'));
  return stated === 0 ? 0 : Math.max(0, Math.min(100, rules.magicResistanceAt?.(stated, level) ?? stated));
}

export function resistsSpell(context: RulesContext, target: Creature, cause: Cause): boolean {
  const { rules, dice, log } = context;
  if (!isFoe(target) && swallowsSpell(context, target, cause.spellLevel)) return true;
  const traits = rules.traitsOf(target);
  const resistance = magicResistanceOf(rules, traits, cause.level);
  if (resistance === 0) return false;
  const face = dice.roll(100);
  const resists = face <= resistance;
  const stated = Math.max(...valuesOf(traits, 'magicResistance'));
  const shifted = stated === resistance ? '' : `, which is ${resistance}% against level ${cause.level}`;
  log?.({
    kind: 'save',
    about: 'magic-resistance',
    success: resists,
    who: target.name,
    did: resists ? 'resists the spell' : 'fails to resist',
    why: `d100 ${face}, magic resistance ${stated}%${shifted}`,
  });
  return resists;
}

/** Whether a mirror or a ring sends a power back at its user. */
export function reflects(context: RulesContext, target: Creature, power: Power, cause: Cause): boolean {
  const mirrors = valuesOf(context.rules.traitsOf(target), 'reflects');
  if (mirrors.length === 0) return false;
  const own = power.effects.flatMap(({ tags = [] }) => tags);
  const tags = [...(cause.tags ?? []), ...own, ...(cause.isSpell ? ['spell'] : [])];
  const mirror = mirrors.find((each) => sharesTag(each.tags, tags));
  if (!mirror || (power.area && !tags.includes(GAZE))) return false;
  if (mirror.chance !== undefined && !rollPercentChance(context, context.dice, 'Turned back', mirror.chance))
    return false;
  context.log?.({
    kind: 'no-effect',
    about: 'reflected',
    who: target.name,
    did: 'turns back',
    what: `the ${power.name.toLowerCase()}`,
  });
  return true;
}
