import { type Condition, isFoe } from '../../model/campaign/creature';
import { amountAt } from '../../model/content/amount';
import type { RulesContext } from '../../rules/api/context';
import { liftCurses } from '../items/curses';
import { dispelGear } from '../items/dispelling';
import type { EffectApplication } from './application';
import { conditionName } from './conditions';
import { endConditions } from './harm';
import { sharesTag } from './traits';

/** The tag, on a condition or on the power that makes a wall or cloud, of magic that only a dispelling which names it ends. */
const UNDISPELLABLE = 'undispellable';

/** The percent chance to dispel magic of some level. An unknown level is taken to be the dispeller's own. */
function chanceAgainst(
  { effect: { dispelsByLevel }, cause }: EffectApplication,
  usual: number,
  level = cause.level,
): number {
  const lead = cause.level - level;
  const step = (lead > 0 ? dispelsByLevel?.above : dispelsByLevel?.below) ?? 0;
  return Math.max(0, Math.min(100, usual + lead * step));
}

/** Rolls to dispel one condition, and adds the working to `rolls`. */
function isDispelled(
  { dice }: RulesContext,
  application: EffectApplication,
  condition: Condition,
  rolls: string[],
): boolean {
  const { source, effect, cause } = application;
  const { dispels, dispelsOnly, dispelsByLevel } = effect;
  const { name, magical, cast, tags = [] } = condition;
  if (!magical || dispels === undefined || (dispelsOnly && !sharesTag(dispelsOnly, [name, ...tags]))) return false;
  if (!dispelsOnly && [...tags, ...(condition.zone?.cause.tags ?? [])].includes(UNDISPELLABLE)) {
    rolls.push(`${name}: cannot be dispelled`);
    return false;
  }
  if (dispelsByLevel?.own && source && cast?.byId === source.id) {
    rolls.push(`${name}: the caster’s own spell`);
    return true;
  }
  const level = tags.includes('potion') ? dispelsByLevel?.potions : cast?.level;
  const chance = chanceAgainst(application, dispels, level);
  const face = dice.roll(100);
  const levels = chance === dispels ? '' : ` (level ${cause.level} against ${level ?? cause.level})`;
  rolls.push(`${name} d100 ${face}, ends on ${chance} or less${levels}`);
  return face <= chance;
}

function isRemoved(
  context: RulesContext,
  { target, effect, cause }: EffectApplication,
  { name, magical, tags = [] }: Condition,
): boolean {
  if (!effect.removes?.includes(name)) return false;
  if (!magical || effect.removesOnSave === undefined) return true;
  const bonus = amountAt(effect.removesOnSave, cause.level).constant;
  return context.rules.combat.rollSave(
    context,
    target,
    { name, tags: [...tags, 'spell', 'magic'], source: null, bonus },
    {},
  );
}

/** Ends the conditions that an effect removes or dispels. */
export function cureConditions(context: RulesContext, application: EffectApplication): void {
  const { target, effect } = application;
  const rolls: string[] = [];
  const ended = endConditions(
    context,
    target,
    (condition) => isRemoved(context, application, condition) || isDispelled(context, application, condition, rolls),
  );
  const what = [...new Set(ended.map(({ name }) => conditionName(context.rules, name)))].join(', ');
  if (what || rolls.length > 0)
    context.log?.({
      kind: what ? 'condition-ended' : 'no-effect',
      about: ended[0]?.name,
      who: target.name,
      did: what ? 'is no longer' : 'keeps its spells',
      what,
      why: rolls.join(' · '),
    });
  if (effect.removes?.includes('cursed') && !isFoe(target)) liftCurses(context, target);
}

export function dispelPotions(context: RulesContext, application: EffectApplication): void {
  const { target, effect } = application;
  if (effect.dispelsGear && !isFoe(target))
    dispelGear(context, target, chanceAgainst(application, effect.dispelsGear, effect.dispelsByLevel?.potions));
}
