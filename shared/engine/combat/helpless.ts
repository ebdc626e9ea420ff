import { type Creature, isFoe } from '../../model/campaign/creature';
import type { TraitSource } from '../../model/content/effect';
import type { Attack } from '../../model/content/monster';
import type { Matchup } from '../../rules/api/profile';
import type { Ruleset } from '../../rules/api/ruleset';
import { hasTrait, sharesTag, valuesOf } from '../effects/traits';

/** The tag of a helpless creature that still moves about, so that an attack on it needs a roll. */
const REELING = 'reeling';

/** A sleeper is hit by anything, and one who cannot move by any blow in melee. */
export function needsNoRoll(defender: readonly TraitSource[], attack: Attack | undefined): boolean {
  if (hasTrait(defender, 'hitWithoutRoll')) return true;
  const reeling = defender.filter(({ traits }) => traits.is?.includes(REELING)).map(({ label }) => label);
  return attack?.ranged !== true && defender.some(({ label, traits }) => traits.helpless && !reeling.includes(label));
}

/** A weapon of no stated kind is taken to have an edge. */
function isBlade(attacker: Creature, { attack, tags }: Matchup): boolean {
  if (attack.ranged === true || tags.includes('blunt')) return false;
  return sharesTag(['slashing', 'piercing'], tags) || !isFoe(attacker) || attacker.monster.weaponUse !== undefined;
}

/** Whether this attack kills whatever the dice say, provided that it can hurt the defender at all. */
export function slaysOutright(rules: Ruleset, attacker: Creature, defender: Creature, matchup: Matchup): boolean {
  const { traits, traitKeys } = rules.derived.status(defender);
  return (
    traitKeys.has('slainBy') &&
    valuesOf(traits, 'slainBy').some((means) => means === 'any blow' || isBlade(attacker, matchup))
  );
}
