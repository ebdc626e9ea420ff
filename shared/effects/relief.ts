import { type Condition, isFoe } from '../campaign/creature';
import { dispelGear } from '../items/dispelling';
import { liftCurses } from '../items/worn';
import type { Stage } from '../rules/ruleset';
import { amountAt } from './amount';
import { endConditions } from './harm';
import type { Happening } from './outcomes';
import { sharesTag } from './traits';

/** The percent chance against magic of some level. Where that is not known, it is taken to be the dispeller's own. */
function chanceAgainst({ effect: { dispelsByLevel }, cause }: Happening, usual: number, level = cause.level): number {
  const lead = cause.level - level;
  const step = (lead > 0 ? dispelsByLevel?.above : dispelsByLevel?.below) ?? 0;
  return Math.max(0, Math.min(100, usual + lead * step));
}

/** Rolls to dispel one condition, and adds the working to `rolls`. */
function isDispelled({ dice }: Stage, happening: Happening, condition: Condition, rolls: string[]): boolean {
  const { source, effect, cause } = happening;
  const { dispels, dispelsOnly, dispelsByLevel } = effect;
  const { name, magical, cast, tags = [] } = condition;
  if (!magical || dispels === undefined || (dispelsOnly && !sharesTag(dispelsOnly, [name, ...tags]))) return false;
  if (dispelsByLevel?.own && source && cast?.byId === source.id) {
    rolls.push(`${name}: the caster’s own spell`);
    return true;
  }
  const level = tags.includes('potion') ? dispelsByLevel?.potions : cast?.level;
  const chance = chanceAgainst(happening, dispels, level);
  const face = dice.roll(100);
  const levels = chance === dispels ? '' : ` (level ${cause.level} against ${level ?? cause.level})`;
  rolls.push(`${name} d100 ${face}, ends on ${chance} or less${levels}`);
  return face <= chance;
}

function isRemoved(
  stage: Stage,
  { target, effect, cause }: Happening,
  { name, magical, tags = [] }: Condition,
): boolean {
  if (!effect.removes?.includes(name)) return false;
  if (!magical || effect.removesOnSave === undefined) return true;
  const bonus = amountAt(effect.removesOnSave, cause.level).constant;
  return stage.rules.combat.rollSave(
    stage,
    target,
    { name, tags: [...tags, 'spell', 'magic'], source: null, bonus },
    {},
  );
}

/** Ends the conditions that an effect removes or dispels. */
export function relieve(stage: Stage, happening: Happening): void {
  const { target, effect } = happening;
  const rolls: string[] = [];
  const ended = endConditions(
    stage,
    target,
    (condition) => isRemoved(stage, happening, condition) || isDispelled(stage, happening, condition, rolls),
  );
  const what = [...new Set(ended.map(({ name }) => name))].join(', ');
  if (what || rolls.length > 0)
    stage.log?.({ who: target.name, did: what ? 'is no longer' : 'keeps its spells', what, why: rolls.join(' · ') });
  if (effect.removes?.includes('cursed') && !isFoe(target)) liftCurses(stage, target);
}

export function dispelPotions(stage: Stage, happening: Happening): void {
  const { target, effect } = happening;
  if (effect.dispelsGear && !isFoe(target))
    dispelGear(stage, target, chanceAgainst(happening, effect.dispelsGear, effect.dispelsByLevel?.potions));
}
