import { formatDice } from '../../dice/expression';
import { explainRoll, roll } from '../../dice/roll';
import { type Condition, isFoe } from '../../model/campaign/creature';
import { amountAt } from '../../model/content/amount';
import type { GivenCondition } from '../../model/content/effect';
import type { RulesContext } from '../../rules/api/context';
import { updatePresence } from '../combat/absence';
import { formatRounds } from '../time/clock';
import type { EffectApplication } from './application';
import { conditionName, conditionRule, removeConditions, setCondition } from './conditions';
import { kindOf, traitsOfForm } from './forms';
import { sharedRoll } from './shared-roll';
import { adjustedScore, traitsOfCondition } from './traits';

export function changeSide({ fight, log }: RulesContext, { source, target }: EffectApplication): boolean {
  const seat = fight?.seats[target.id];
  const side = fight?.seats[source?.id ?? '']?.side;
  if (!seat || !side || seat.side === side) return false;
  seat.side = side;
  for (const other of Object.values(fight.seats))
    if (other === seat || other.targetId === target.id) other.targetId = null;
  log?.({ kind: 'note', about: 'changes-sides', who: target.name, did: 'changes sides' });
  return true;
}

/** The score of a creature that has none stated. */
const ORDINARY_SCORE = 10;

function durationOf(
  context: RulesContext,
  { target, cause }: EffectApplication,
  { rounds, shortenedBy, shared }: Pick<GivenCondition, 'rounds' | 'shortenedBy' | 'shared'>,
): { total: number; why: string } | null {
  if (rounds === undefined) return null;
  if (shared) {
    const { total, why } = sharedRoll(context, cause, rounds);
    const among = cause.among ?? 1;
    return { total: Math.floor(total / among), why: among > 1 ? `${why}, among ${among}` : why };
  }
  const rolled = roll(amountAt(rounds, cause.level), context.dice);
  // Dice for turns or hours are multiplied out, and the log gives the time in other units.
  const unit = amountAt(rounds, cause.level).terms.some(({ factor }) => factor > 1) ? ' rounds' : '';
  if (!shortenedBy) return { total: rolled.total, why: rolled.dice.length > 0 ? explainRoll(rolled) + unit : '' };
  const stated = isFoe(target) ? undefined : target.abilities[shortenedBy];
  const score = adjustedScore(context.rules.traitsOf(target), shortenedBy, stated ?? ORDINARY_SCORE);
  return { total: rolled.total - score, why: `${explainRoll(rolled)} − ${shortenedBy.toUpperCase()} ${score}` };
}

/** A hold's damage and modifiers begin in the round after the hit that made it. */
function holdOverToNextRound(condition: Condition): void {
  condition.fresh = true;
  const { modifiers, ...atOnce } = condition.traits ?? {};
  if (modifiers) Object.assign(condition, { laterTraits: condition.traits, traits: atOnce });
}

const MOST_ROUNDS = 1e9;

export function addCondition(context: RulesContext, application: EffectApplication, given: GivenCondition): void {
  const { source, target, effect, cause } = application;
  const { rounds, shortenedBy, shared, savesEvery, roundSeconds, points: pool, repeatsEachRound, ...fields } = given;
  // These describe the effect, and are not stored on the creature.
  delete fields.reminder;
  delete fields.forDuration;
  const stretch = roundSeconds === undefined ? 1 : roundSeconds / context.rules.time.roundSeconds;
  const lasting = durationOf(context, application, { rounds, shortenedBy, shared });
  const condition: Condition = Object.assign(
    { rounds: lasting && Math.min(MOST_ROUNDS, Math.max(1, Math.round(lasting.total * stretch))) },
    fields,
  );
  for (const key of ['eachRound', 'atEnd'] as const) {
    const amount = given[key];
    if (amount !== undefined) condition[key] = formatDice(amountAt(amount, cause.level));
  }
  if (repeatsEachRound && cause.blow) condition.eachRound = String(cause.blow);
  if (savesEvery !== undefined) {
    const every = Math.max(1, Math.round(roll(amountAt(savesEvery, cause.level), context.dice).total * stretch));
    condition.retry = { every, against: cause.name, ...(source && { casterId: source.id }) };
  }
  if (given.wastes) condition.wastes = { ...given.wastes, every: Math.ceil(given.wastes.every * stretch) };
  if (cause.isSpell) condition.cast = { level: cause.level, ...(source && { byId: source.id }) };
  if (!given.pool && effect.tags) condition.tags ??= effect.tags;
  if (pool !== undefined) condition.points = sharedRoll(context, cause, pool).total;
  else if (given.pool === 'tally')
    condition.points = (cause.blow ?? 0) + (target.conditions.find(({ name }) => name === given.name)?.points ?? 0);
  if (cause.isSpell || effect.tags?.includes('potion')) condition.magical = true;
  if (cause.blow !== undefined && condition.eachRound !== undefined) holdOverToNextRound(condition);
  const { endsWith, endsWithSource, harmNeedsSource, inside } = traitsOfCondition(context.rules, given);
  if (source && (endsWith ?? endsWithSource ?? (harmNeedsSource && given.eachRound))) condition.sourceId = source.id;
  if (
    source &&
    (inside ?? given.breaksAt ?? (cause.blow !== undefined && !lasting && (given.eachRound ?? given.escape)))
  )
    condition.holderId = source.id;
  const held = given.stacks ? undefined : target.conditions.find(({ name }) => name === given.name);
  // A second dose never cuts the first short, and never puts off the harm that the first does as it ends.
  if (held?.rounds && condition.rounds)
    condition.rounds = ((given.fatal ?? given.atEnd) ? Math.min : Math.max)(held.rounds, condition.rounds);
  const wasTurncoat = target.conditions.some(({ name, turncoat }) => name === given.name && turncoat);
  if (effect.changesSide && (changeSide(context, application) || wasTurncoat)) condition.turncoat = true;
  const form = given === effect.conditionIfSaved ? undefined : effect.transforms;
  if (form) {
    removeConditions(target, ({ traits }) => traits?.form !== undefined);
    condition.traits = { ...traitsOfForm(context.rules, target, form), ...given.traits };
  }
  setCondition(target, condition);
  const details = [
    effect.name ?? cause.name,
    form && `as a ${kindOf(context.rules, form.monsterId).name.toLowerCase()}`,
    lasting?.why,
    stretch !== 1 && `× ${Number(stretch.toFixed(2))}, to last as long in this game’s rounds`,
    condition.points && `${condition.points} points`,
  ];
  context.log?.({
    kind: 'condition',
    about: given.name,
    who: `${target.name}:`,
    did: conditionName(context.rules, given.name),
    what: condition.rounds === null ? undefined : `for ${formatRounds(condition.rounds, context.rules.time)}`,
    why: details.filter(Boolean).join(' · '),
  });
  updatePresence(context, target);
  if (!held && conditionRule(context.rules, given.name)?.powers)
    context.rules.react(context, target, { on: 'round', condition: given.name });
}
