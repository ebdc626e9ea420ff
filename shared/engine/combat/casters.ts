import { type Creature, isFoe } from '../../model/campaign/creature';
import type { Usable } from '../../rules/api/combat';
import type { Combatant, Lineup } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { usablesOf } from '../effects/usables';
import { careersOf } from '../party/careers';
import { castableSpellsOf } from '../party/spellbook';
import { purposeOf } from './choices/purpose';
import { canAct } from './lineup';

const FRAIL_HIT_DIE = 4;
const OFFERED_IN_ORDER = ['attack', 'summon', 'heal', 'protect', 'ruling'];

/** A character whose classes all have the smallest hit die, and who casts spells. */
export function isFrailCaster({ party, spells }: Ruleset, creature: Creature): boolean {
  if (isFoe(creature)) return false;
  const isFrail = careersOf(party.classes, creature).every(
    ({ rule }) => Math.max(rule.hitDie, rule.secondHitDie ?? 0) <= FRAIL_HIT_DIE,
  );
  return isFrail && castableSpellsOf(spells, party.classes, creature).length > 0;
}

/** The ready spells that are of use in a fight, and the wands and scrolls that attack. The most warlike come first. */
export function spellsOnOffer(rules: Ruleset, creature: Creature, clock: number): Usable[] {
  return usablesOf(rules, creature, clock)
    .filter(({ objection, verb, power }) => objection === null && (verb === 'casts' || power.itemId !== undefined))
    .map((usable) => ({ usable, rank: OFFERED_IN_ORDER.indexOf(purposeOf(rules, creature, usable).purpose) }))
    .filter(({ usable, rank }) => (usable.verb === 'casts' ? rank >= 0 : rank === 0 && isMagicItem(creature, usable)))
    .reverse()
    .sort((a, b) => a.rank - b.rank)
    .map(({ usable }) => usable);
}

function isMagicItem(creature: Creature, { power }: Usable): boolean {
  const item = isFoe(creature) ? undefined : creature.gear.find(({ id }) => id === power.itemId);
  return item !== undefined && (item.kind === 'scroll' || item.charges !== undefined);
}

/**
 * Whether a character stays out of the melee unless told otherwise. A frail caster does, while it has a spell to cast
 * or somebody else to do the fighting.
 */
export function holdsBack(rules: Ruleset, lineup: Lineup, { seat, creature }: Combatant, clock: number): boolean {
  if (seat.usesWeapon || !isFrailCaster(rules, creature) || rules.sheet.attacksOf(creature)[0]?.ranged) return false;
  const fights = (other: Combatant): boolean =>
    other.seat.side === seat.side && canAct(rules, other) && !isFrailCaster(rules, other.creature);
  return lineup.combatants.some(fights) || spellsOnOffer(rules, creature, clock).length > 0;
}
