import { InputError, mustExist } from '../../base/errors';
import { inSentence, counted, listed } from '../../base/words';
import { tableDice } from '../../dice/source';
import type { Creature } from '../../model/campaign/creature';
import type { Id } from '../../model/fields';
import type { Phase, Usable } from '../../rules/api/combat';
import type { Combatant, CommandContext } from '../../rules/api/context';
import { creatureOf, fightContextOf } from '../combat/context';
import { declaredIn, waitsForTurn } from '../combat/declaring';
import { activeFight, canAct, isStanding } from '../combat/lineup';
import { beatenSide } from '../combat/outcome';
import { currentPhase, hasTurnIn } from '../combat/round';
import { isSurprised } from '../combat/surprise';
import { snapshotOf } from '../map/scene';
import { firstAim } from '../map/tactics/first-aim';
import { actWith } from './act';
import { whyUnreached } from './reach';
import { hasTrait } from './traits';
import { usablesOf } from './usables';
import { levelOf, withOption } from './use';

interface PowerRequest {
  readonly key: string;
  readonly targetIds: readonly Id[];
  readonly option?: string;
  /** Faces of real dice, kept until the turn comes if the power is only declared. */
  readonly faces?: number[];
  /** Where its area was laid on a map. */
  readonly place?: Creature['aimedAt'];
  /** That place is the best one, and not the referee's own choice. */
  readonly atBest?: boolean;
}

function usableOf({ rules, clock }: CommandContext, user: Creature, key: string): Usable | undefined {
  return usablesOf(rules, user, clock).find((usable) => usable.key === key);
}

const isAimed = ({ power }: Usable): boolean => power.targets === 'one' || power.targets === 'many';

function describeTargets(usable: Usable, targets: readonly Creature[]): string | undefined {
  const names = [...new Set(targets)].map(({ name }) => name);
  return isAimed(usable) && names.length > 0 ? `on ${listed(names)}` : undefined;
}

function turnObjection(context: CommandContext, user: Creature): string | null {
  const seat = context.fight?.seats[user.id];
  if (!seat) return null;
  const combatant = { seat, creature: user };
  if (!canAct(context.rules, combatant)) return 'in no state to act';
  if (seat.acted) return 'already acted this round';
  // A solo adventure keeps its own order.
  if (!activeFight(context.campaign)) return null;
  const fightContext = fightContextOf(context);
  if (beatenSide(context.rules, fightContext) !== null) return null;
  const phase = currentPhase(context.rules, fightContext);
  if (hasTurnIn(phase, combatant)) return null;
  if (isSurprised(fightContext, seat.side)) return 'surprised this round';
  return phase.side === undefined ? null : 'acting out of turn';
}

function useNow(
  context: CommandContext,
  user: Creature,
  usable: Usable,
  targets: readonly Creature[],
  option: string | undefined,
  isLaid: boolean,
): void {
  const { power, verb, objection, free, level = levelOf(user), aboutId = '' } = usable;
  const unreached = [...new Set(targets)].flatMap(
    (target) => whyUnreached(context, user, withOption(power, option), power.level ?? level, target, isLaid) ?? [],
  );
  const others = unreached.length > 1 ? `; ${counted(unreached.length - 1, 'other')} cannot be reached either` : '';
  const broken = objection ?? (unreached[0] && unreached[0] + others) ?? (free ? null : turnObjection(context, user));
  context.log({
    kind: 'power',
    about: usable.key,
    who: user.name,
    did: verb,
    what: inSentence(power.name),
    why: describeTargets(usable, targets),
    warning: broken ? `Against the rules: ${broken}.` : undefined,
  });
  const seat = context.fight?.seats[user.id];
  if (seat?.declared && !free) withdrawDeclaration({ seat, creature: user });
  const about = context.campaign.characters[aboutId] ?? context.fight?.foes[aboutId];
  actWith(context, user, usable, about ? [about] : targets, option);
}

/** Uses a spell, power or item. Before the round's turns it is only declared, unless it is wanted `now`. */
export function useOrDeclare(
  context: CommandContext,
  id: Id,
  { key, targetIds, option, faces, place, atBest }: PowerRequest,
  now: boolean,
): string {
  const user = creatureOf(context, id);
  const usable = mustExist(usableOf(context, user, key), 'power');
  const { power, verb } = usable;
  const name = inSentence(power.name);
  const targets = targetIds.map((targetId) => creatureOf(context, targetId));
  if (isAimed(usable) && targets.length === 0 && !power.area && !power.effects.some(({ on }) => on === 'self'))
    throw new InputError(`Choose a target for ${name}.`);
  if ((power.lingers ?? power.wall) && (place ?? user.aimedAt)) user.aimedAt = place;
  const seat = context.fight?.seats[id];
  if (now || !seat || !waitsForTurn(context.rules, fightContextOf(context), id, usable)) {
    useNow(context, user, usable, targets, option, place !== undefined);
    return `${user.name}: ${power.name}`;
  }
  seat.intent = `${verb === 'casts' ? 'cast' : 'use'} ${name}`.slice(0, 200);
  seat.declared = {
    key,
    targetIds: [...targetIds],
    hp: user.hp,
    ...(option !== undefined && { option }),
    ...(faces && { faces }),
    ...(place && { laid: atBest ? 'best' : 'by hand' }),
  };
  const why = [describeTargets(usable, targets), 'when the turn comes'].filter(Boolean).join(', ');
  context.log({ kind: 'note', about: 'declared', who: user.name, did: 'will', what: seat.intent, why });
  return `${user.name} will ${seat.intent}`;
}

export function withdrawDeclaration({ seat }: Combatant): void {
  delete seat.declared;
  if (seat.intent !== null) delete seat.manoeuvre;
  seat.intent = null;
}

/** Why a declared action can no longer be taken, and whether its spell is lost. */
function whyPrevented(
  context: CommandContext,
  combatant: Combatant,
  usable: Usable,
): { why: string; lost: boolean } | null {
  const { rules } = context;
  const { seat, creature } = combatant;
  const casts = usable.verb === 'casts';
  const fragile = casts && rules.combat.declaredSpells === 'spoiled by wounds';
  if (fragile && creature.hp < (seat.declared?.hp ?? 0)) return { why: 'hurt before the turn came', lost: true };
  if (!canAct(rules, combatant)) return { why: 'in no state to act', lost: fragile };
  return casts && hasTrait(rules.traitsOf(creature), 'cannotCast') ? { why: 'unable to cast', lost: fragile } : null;
}

/** Takes a declared action, or logs why it was not taken. */
function useDeclared(context: CommandContext, combatant: Combatant, hadTurn: boolean): void {
  const { seat, creature } = combatant;
  const { declared, intent } = seat;
  if (!declared) return;
  const usable = usableOf(context, creature, declared.key);
  const { campaign, fight } = context;
  // Those whom it was aimed at may have moved since it was declared.
  const aim =
    usable && hadTurn && declared.laid === 'best'
      ? firstAim(context.rules, snapshotOf(campaign), creature.id, usable, declared.option)
      : null;
  if (aim?.place && creature.aimedAt) creature.aimedAt = aim.place;
  const targets = (aim ?? declared).targetIds.flatMap((id) =>
    fight?.seats[id]?.left === 'fled' && fight.seats[id].leftBy === undefined
      ? []
      : (campaign.characters[id] ?? fight?.foes[id] ?? []),
  );
  const stopped = usable && whyPrevented(context, combatant, usable);
  const aimless = declared.targetIds.length > 0 && targets.length === 0;
  withdrawDeclaration(combatant);
  const rollerDice = context.rollerDice.nextIsTyped
    ? context.rollerDice
    : tableDice(declared.faces ?? [], context.dice);
  if (usable && !stopped && !aimless && hadTurn) {
    useNow({ ...context, rollerDice }, creature, usable, targets, declared.option, declared.laid !== undefined);
    return;
  }
  const lost = aim ? 'no place catches an enemy and spares every friend' : 'the targets have gone';
  const otherwise = !usable ? 'it is no longer to hand' : aimless ? lost : 'no turn came';
  const why = `${stopped?.why ?? otherwise}${stopped?.lost ? ', so the spell is lost' : ''}`;
  context.log({
    kind: 'spoiled',
    about: declared.key,
    who: creature.name,
    did: 'does not',
    what: intent ?? undefined,
    why,
  });
  if (!stopped?.lost) return;
  usable?.spend?.(context);
  if (isStanding(combatant)) seat.acted = true;
}

/** Carries out what those whose turn it is have declared. Returns whether there was any. */
export function releaseDeclared(context: CommandContext, phase: Phase): boolean {
  const due = declaredIn(phase, fightContextOf(context));
  for (const combatant of due) useDeclared(context, combatant, true);
  return due.length > 0;
}

/** Cancels, at the end of a round, the declared actions of those who never got their turn. */
export function dropDeclared(context: CommandContext): void {
  for (const combatant of fightContextOf(context).combatants)
    if (!combatant.seat.acted) useDeclared(context, combatant, false);
}
