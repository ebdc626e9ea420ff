import { counted } from '../../base/words';
import { formatDice } from '../../dice/expression';
import { explainRoll, roll } from '../../dice/roll';
import type { Cause } from '../../model/campaign/cause';
import { type Condition, type Creature, isFoe } from '../../model/campaign/creature';
import { amountAt } from '../../model/content/amount';
import { ABILITIES, type Effect } from '../../model/content/effect';
import type { RulesContext } from '../../rules/api/context';
import { updatePresence } from '../combat/absence';
import { isDead } from '../combat/lineup';
import { decipherScrolls, studyItems } from '../items/identify';
import { corrodeArmor } from '../items/wear';
import { formatRounds } from '../time/clock';
import type { EffectApplication } from './application';
import { conditionName, setCondition } from './conditions';
import { cureConditions, dispelPotions } from './cures';
import { drainFoe } from './drain';
import { kill } from './harm';
import { scheduleRising } from './recurring-conditions';
import { canRise, rise, summon } from './summoning';
import { adjustedScore, hasTrait, traitsOfCondition } from './traits';

/** Rolls an amount once for all of a cause's targets. */
export function sharedRoll({ rollerDice }: RulesContext, cause: Cause, amount: string): Cause['rolled'][string] {
  const known = cause.rolled[amount];
  if (known) return known;
  const rolled = roll(amountAt(amount, cause.level), rollerDice);
  const dice = rolled.dice.reduce((count, { faces }) => count + faces.length, 0);
  return (cause.rolled[amount] = { total: Math.max(0, rolled.total), why: explainRoll(rolled), dice });
}

function changeSide({ fight, log }: RulesContext, { source, target }: EffectApplication): boolean {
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

type GivenCondition = NonNullable<Effect['condition']>;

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
  if (!shortenedBy) return { total: rolled.total, why: rolled.dice.length > 0 ? explainRoll(rolled) : '' };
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

function addCondition(context: RulesContext, application: EffectApplication, given: GivenCondition): void {
  const { source, target, effect, cause } = application;
  const { rounds, shortenedBy, shared, savesEvery, roundSeconds, points: pool, ...fields } = given;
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
  if (cause.blow !== undefined && given.eachRound !== undefined) holdOverToNextRound(condition);
  const { endsWith, endsWithSource, harmNeedsSource } = traitsOfCondition(context.rules, given);
  if (source && (endsWith ?? endsWithSource ?? (harmNeedsSource && given.eachRound))) condition.sourceId = source.id;
  if (source && cause.blow !== undefined && !lasting && (given.eachRound ?? given.escape))
    condition.holderId = source.id;
  const held = given.stacks ? undefined : target.conditions.find(({ name }) => name === given.name);
  // A second dose never cuts the first short, and never puts off the harm that the first does as it ends.
  if (held?.rounds && condition.rounds)
    condition.rounds = ((given.fatal ?? given.atEnd) ? Math.min : Math.max)(held.rounds, condition.rounds);
  const wasTurncoat = target.conditions.some(({ name, turncoat }) => name === given.name && turncoat);
  if (effect.changesSide && (changeSide(context, application) || wasTurncoat)) condition.turncoat = true;
  setCondition(target, condition);
  const details = [
    effect.name ?? cause.name,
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
}

function age({ log }: RulesContext, { target, cause }: EffectApplication, years: number): void {
  if (isFoe(target)) return;
  if (target.age !== undefined) target.age += years;
  const why = target.age === undefined ? 'no age is on the sheet' : `${cause.name.toLowerCase()}: now ${target.age}`;
  log?.({ kind: 'drain', about: 'age', who: target.name, did: 'ages', what: counted(years, 'year'), why });
}

function heal(context: RulesContext, { target, cause }: EffectApplication, amount: string): void {
  const blocked = isDead(context.rules, target) || hasTrait(context.rules.traitsOf(target), 'cannotHeal');
  if (blocked) {
    context.log?.({
      kind: 'no-effect',
      who: target.name,
      did: 'cannot be healed',
      why: `by ${cause.name.toLowerCase()}`,
    });
    return;
  }
  const { total, why } = sharedRoll(context, cause, amount);
  context.log?.({ kind: 'healing', who: target.name, did: 'is healed', healed: total, why });
  context.rules.combat.heal(context, target, total);
}

function animate(context: RulesContext, { source, target, effect, cause }: EffectApplication, monsterId: string): void {
  if (!canRise(context, target)) {
    if (cause.blow === undefined) context.log?.({ kind: 'no-effect', who: target.name, did: 'is no corpse to raise' });
  } else if (effect.risesInDays) scheduleRising(context, target, monsterId, effect.risesInDays);
  else rise(context, target, monsterId, source);
}

function hasScoreAtZero({ rules }: RulesContext, target: Creature): boolean {
  if (isFoe(target) || isDead(rules, target)) return false;
  return ABILITIES.some((ability) => {
    const score = target.abilities[ability];
    return Boolean(score) && adjustedScore(rules.traitsOf(target), ability, score ?? 0) === 0;
  });
}

/** Applies every part of an effect except its damage, once it has got past immunities and saves. */
export function applyOutcomes(context: RulesContext, application: EffectApplication): void {
  const { target, effect, cause } = application;
  const { rules, log } = context;
  const name = effect.name ?? cause.name;
  if (effect.removes ?? effect.dispels) cureConditions(context, application);
  if (effect.raises && isDead(rules, target)) {
    target.hp = 1;
    if (target.death) delete target.death;
    log?.({ kind: 'revival', who: target.name, did: 'lives again', why: `${name}: at 1 hit point` });
  }
  if (effect.heal !== undefined) heal(context, application, effect.heal);
  if (effect.kills && !isDead(rules, target)) {
    log?.({ kind: 'death', who: target.name, did: 'is killed', what: `by ${name.toLowerCase()}` });
    kill(context, target, effect.tags);
  }
  for (let level = 0; level < (effect.drainsLevels ?? 0) && !isDead(rules, target); level++) {
    if (isFoe(target)) drainFoe(context, target);
    else rules.party.loseLevel(context, target);
  }
  dispelPotions(context, application);
  if (effect.ages) age(context, application, effect.ages);
  if (effect.corrodes && !isFoe(target)) corrodeArmor(context, target);
  if (effect.identifies !== undefined && !isFoe(target)) studyItems(context, target, effect.identifies, cause.level);
  if (effect.deciphers && !isFoe(target))
    for (const trap of decipherScrolls(context, target))
      applyOutcomes(context, {
        source: null,
        target,
        effect: trap,
        cause: { ...cause, name: 'Cursed scroll', isSpell: false },
      });
  const wasDead = isDead(rules, target);
  if (effect.condition && !isDead(rules, target)) addCondition(context, application, effect.condition);
  else if (effect.changesSide) changeSide(context, application);
  if (effect.tags?.includes('drain') && hasScoreAtZero(context, target)) {
    log?.({
      kind: 'death',
      about: 'drain',
      who: target.name,
      did: 'is drained to nothing',
      why: 'a score has fallen to 0',
    });
    kill(context, target);
  }
  if (effect.becomes !== undefined && !(effect.condition && wasDead)) animate(context, application, effect.becomes);
  if (effect.summons)
    summon(
      context,
      application.source,
      effect.summons,
      sharedRoll(context, cause, effect.summons.count).total,
      cause.itemId,
    );
  const rolled = effect.rolls === undefined ? undefined : sharedRoll(context, cause, effect.rolls);
  if (rolled ?? effect.note)
    log?.({
      kind: rolled ? 'roll' : 'note',
      who: `${name}:`,
      did: rolled ? String(rolled.total) : target.name,
      why: rolled?.why,
      warning: effect.note,
    });
}
