import { type Creature, isFoe } from '../../../model/campaign/creature';
import type { Power, Purpose } from '../../../model/content/effect';
import type { Usable } from '../../../rules/api/combat';
import type { Ruleset } from '../../../rules/api/ruleset';
import { findSpell } from '../../effects/spells';
import { benefitOf, isHarmful, shareLostTo } from './worth';

export type PowerPurpose = Pick<Power, 'takes' | 'onceAFight'> & { readonly purpose: Purpose };

/** The spell or the item entry's power that this power was copied from. */
function originalOf(rules: Ruleset, { key, power }: Usable): Partial<Power> | undefined {
  if (power.itemId === undefined) return undefined;
  const entry = rules.items.entryOf(power.itemBase);
  const listed = entry && rules.items.makeEntry(entry).powers?.[Number(key.split('/').at(-1))];
  return (power.spellId === undefined ? undefined : findSpell(rules, power.spellId)) ?? listed;
}

/** A harmful potion or cursed item hurts its user, so it is no use as an attack. */
function harmsItsUser(user: Creature, { itemId }: Power): boolean {
  const item = isFoe(user) ? undefined : user.gear.find(({ id }) => id === itemId);
  return item?.kind === 'potion' || item?.curse !== undefined;
}

/** Infers a purpose from a power's effects. An unclear one is left to the referee. */
export function purposeFromEffects(rules: Ruleset, { targets, effects, wall }: Power): Purpose {
  const forFriends = effects.filter(({ on }) => on !== 'enemies');
  const helps = forFriends.some((effect) => benefitOf(rules, effect) > 0);
  const harms = effects.some((effect) => effect.on !== 'self' && effect.on !== 'allies' && isHarmful(rules, effect));
  if (effects.some(({ summons }) => summons)) return 'summon';
  if (wall) return 'attack';
  if (harms && !helps && (targets === 'one' || targets === 'many')) return 'attack';
  if (effects.some(({ heal, healsAllBut }) => heal ?? healsAllBut)) return 'heal';
  return helps && !forFriends.some((effect) => shareLostTo(rules, effect) === 1) ? 'protect' : 'ruling';
}

/** A power's purpose in a fight: its own, or that of the power it was copied from, or one inferred from its effects. */
export function purposeOf(rules: Ruleset, user: Creature, usable: Usable): PowerPurpose {
  const { power } = usable;
  const original = power.purpose === undefined ? originalOf(rules, usable) : undefined;
  const { takes = original?.takes, onceAFight = original?.onceAFight } = power;
  const declared = power.purpose ?? original?.purpose;
  if (declared) return { purpose: declared, takes, onceAFight };
  const likely = usable.perform ? 'ruling' : purposeFromEffects(rules, power);
  return { purpose: likely === 'attack' && harmsItsUser(user, power) ? 'none' : likely, takes, onceAFight };
}
