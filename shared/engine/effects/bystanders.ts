import type { Creature } from '../../model/campaign/creature';
import type { Combatant, CommandContext, FightContext, RulesContext } from '../../rules/api/context';
import { isStanding, lineupOf } from '../combat/lineup';

type AnyContext = RulesContext & Partial<Pick<FightContext, 'combatants'> & Pick<CommandContext, 'campaign'>>;

/** Everyone in the running fight, whichever kind of context this is. */
export function combatantsIn({ combatants, campaign, fight }: AnyContext): readonly Combatant[] {
  return combatants ?? (campaign && fight ? lineupOf(fight, campaign.characters).combatants : []);
}

/** Farther than this, an area reaches everybody in a fight whose distances are not known. */
const MELEE_FEET = 20;

/** The others within so many feet of a creature. Where distances are not known, those who fight it hand to hand. */
export function creaturesAround(context: RulesContext, centre: Creature, feet: number): Creature[] {
  const { battlefield, fight, rules } = context;
  const own = fight?.seats[centre.id];
  const isNear = (other: Combatant): boolean => {
    const { seat, creature } = other;
    const apart = battlefield?.feetBetween(centre, creature) ?? null;
    if (apart !== null) return apart <= feet;
    if (feet > MELEE_FEET) return true;
    if (battlefield?.isScreened(other)) return false;
    return own?.targetId === creature.id || (seat.targetId === centre.id && !rules.derived.profile(creature).shoots);
  };
  return combatantsIn(context)
    .filter((other) => other.creature.id !== centre.id && isStanding(other) && isNear(other))
    .map(({ creature }) => creature);
}
