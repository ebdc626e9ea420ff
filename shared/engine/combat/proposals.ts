import type { Campaign } from '../../model/campaign/campaign';
import { type Creature, isFoe } from '../../model/campaign/creature';
import type { Usable } from '../../rules/api/combat';
import type { Combatant, FightContext, Lineup } from '../../rules/api/context';
import type { PowerEstimate } from '../../rules/api/derived';
import type { Ruleset } from '../../rules/api/ruleset';
import { whyUnreached } from '../effects/reach';
import { withOption } from '../effects/use';
import { createMapBattlefield } from '../map/battlefield';
import { firstAim } from '../map/tactics/first-aim';
import { scratchContext } from '../map/tactics/plan-side';
import { holdsBack } from './casters';
import { worthOfAttacks } from './choices/attacks';
import { bestUse } from './choices/powers';
import { activeFight, isOnMap, lineupOf } from './lineup';
import type { Step } from './next-step';
import { Ranks } from './ranks';
import { isReady } from './round';
import { isSurprised } from './surprise';

/** A spell is gone once cast, so it must be worth this many rounds of its caster's blows. */
const WORTH_A_SPELL = 2;
/** A lesser spell is taken if it does this share of what the best would. */
const NEARLY_AS_GOOD = 0.8;

/** The spell that the forward key will cast for a character. */
export interface Proposal {
  readonly caster: Creature;
  readonly usable: Usable;
  readonly option: string | undefined;
  readonly targets: readonly Creature[];
  readonly place: Creature['aimedAt'];
}

/** The characters who could choose a spell now: in their turn, or before initiative in a game where spells are declared. */
export function choosersAt(rules: Ruleset, lineup: Lineup, step: Step): Combatant[] {
  const declaring = step.kind === 'roll' && rules.combat.declaredSpells !== undefined;
  const inTurn = step.kind === 'turn' ? [...step.turn.undecided, ...step.turn.attackers] : [];
  return (declaring && lineup.fight.initiative === null ? lineup.combatants : inTurn).filter(
    (each) => !isFoe(each.creature) && isReady(rules, each),
  );
}

/** Where spells are declared, that is just before initiative. A free round of surprise has none. */
function isTimeToPropose(rules: Ruleset, lineup: Lineup, step: Step): boolean {
  const declares = rules.combat.declaredSpells !== undefined;
  if (step.kind === 'roll') return declares && step.phase.id === 'initiative' && !isSurprised(lineup, 'party');
  return step.kind === 'turn' && step.phase.side === 'party' && (!declares || lineup.fight.initiative === null);
}

/** The best use of one spell that is within reach and catches no friend. */
function weigh(
  context: FightContext,
  campaign: Campaign,
  user: Combatant,
  estimate: PowerEstimate,
): (Proposal & { worth: number }) | null {
  const { usable, option, level, use, spillsOver } = estimate;
  const power = withOption(usable.power, option);
  if (usable.verb !== 'casts' || usable.free || power.wall || (use !== 'attack' && use !== 'heal')) return null;
  const { rules, combatants } = context;
  const caster = user.creature;
  const aim =
    use === 'attack' && power.targets === 'many' ? firstAim(rules, campaign, caster.id, usable, option) : null;
  const place = aim?.place ?? undefined;
  const open = combatants.filter(
    ({ creature }) =>
      (aim?.targetIds.includes(creature.id) ?? true) &&
      whyUnreached(context, caster, power, level, creature, place !== undefined) === null,
  );
  if (aim && open.some(({ seat }) => seat.side === user.seat.side)) return null;
  const aimed = spillsOver ? { ...estimate, spillsOver: undefined, reach: Infinity } : estimate;
  const choice = bestUse({ ...context, combatants: open }, user, aimed);
  if (!choice) return null;
  const caught =
    spillsOver && aim?.targetIds.flatMap((id) => open.find(({ creature }) => creature.id === id)?.creature ?? []);
  return { caster, usable, option, place, targets: caught ?? choice.targets, worth: choice.worth };
}

function proposalFor(context: FightContext, campaign: Campaign, user: Combatant): Proposal | null {
  const { rules, clock } = context;
  const { seat, creature } = user;
  const uses = rules.derived
    .repertoire(creature, clock)
    .powers.flatMap((estimate) => weigh(context, campaign, user, estimate) ?? []);
  const target = holdsBack(rules, context, user, clock) ? undefined : context.targeting.find(seat.targetId ?? '');
  const blows = target ? worthOfAttacks(rules, creature, target.creature, rules.derived.profile(creature).attacks) : 0;
  const least = Math.max(WORTH_A_SPELL * blows, ...uses.map(({ worth }) => NEARLY_AS_GOOD * worth));
  // A repertoire lists spells from the lowest level up.
  return uses.find(({ worth }) => worth >= least) ?? null;
}

/**
 * The spell that comes before a step, when the app rolls for the party. One who has been told to fight or to hold back
 * gets none. `campaign` must not be a draft.
 */
export function proposalAt(rules: Ruleset, campaign: Campaign, step: Step): Proposal | null {
  const fight = activeFight(campaign);
  if (!fight || !campaign.appRolls) return null;
  const lineup = lineupOf(fight, campaign.characters);
  if (!isTimeToPropose(rules, lineup, step)) return null;
  const choosers = choosersAt(rules, lineup, step).filter(({ seat }) => seat.usesWeapon === undefined);
  if (choosers.length === 0) return null;
  const battlefield = isOnMap(lineup)
    ? createMapBattlefield(rules, campaign)
    : new Ranks(rules, fight, lineup.combatants);
  const context = { ...scratchContext(rules, campaign, lineup), battlefield };
  for (const user of choosers) {
    const proposal = proposalFor(context, campaign, user);
    if (proposal) return proposal;
  }
  return null;
}
