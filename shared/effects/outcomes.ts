import { formatRounds } from '../campaign/clock';
import { type Condition, type Creature, isFoe } from '../campaign/creature';
import { followConditions } from '../combat/absence';
import { isDead } from '../combat/lineup';
import { formatDice } from '../dice/expression';
import { explainRoll, roll } from '../dice/roll';
import { decipherScrolls, studyItems } from '../items/lore';
import { corrodeArmor } from '../items/worn';
import { setCondition } from '../rules/core/conditions';
import type { Stage } from '../rules/ruleset';
import { amountAt } from './amount';
import type { Cause } from './cause';
import { noteCauseOfDeath } from './death';
import { dispelPotions, relieve } from './relief';
import { laterRoundSeconds } from '../packs/older-copies';
import { ABILITIES, type Effect } from './schema';
import { counted } from '../words';
import { adjustedScore, hasTrait, traitsOfCondition } from './traits';
import { drainFoe } from './drain';
import { doomToRise } from './lingering';
import { canRise, rise, summon } from './summoning';

export interface Happening {
  readonly source: Creature | null;
  readonly target: Creature;
  readonly effect: Effect;
  readonly cause: Cause;
}

/** Rolls an amount once for all of a cause's targets. */
export function sharedRoll({ hand }: Stage, cause: Cause, amount: string): Cause['rolled'][string] {
  const known = cause.rolled[amount];
  if (known) return known;
  const rolled = roll(amountAt(amount, cause.level), hand);
  const dice = rolled.dice.reduce((count, { faces }) => count + faces.length, 0);
  return (cause.rolled[amount] = { total: Math.max(0, rolled.total), why: explainRoll(rolled), dice });
}

function changeSide({ fight, log }: Stage, { source, target }: Happening): boolean {
  const seat = fight?.seats[target.id];
  const side = fight?.seats[source?.id ?? '']?.side;
  if (!seat || !side || seat.side === side) return false;
  seat.side = side;
  for (const other of Object.values(fight.seats))
    if (other === seat || other.targetId === target.id) other.targetId = null;
  log?.({ who: target.name, did: 'changes sides' });
  return true;
}

/** The score of a creature that has none stated. */
const ORDINARY_SCORE = 10;

type Given = NonNullable<Effect['condition']>;

function durationOf(
  stage: Stage,
  { target, cause }: Happening,
  { rounds, shortenedBy, shared }: Pick<Given, 'rounds' | 'shortenedBy' | 'shared'>,
): { total: number; why: string } | null {
  if (rounds === undefined) return null;
  if (shared) {
    const { total, why } = sharedRoll(stage, cause, rounds);
    const among = cause.among ?? 1;
    return { total: Math.floor(total / among), why: among > 1 ? `${why}, among ${among}` : why };
  }
  const rolled = roll(amountAt(rounds, cause.level), stage.dice);
  if (!shortenedBy) return { total: rolled.total, why: rolled.dice.length > 0 ? explainRoll(rolled) : '' };
  const stated = isFoe(target) ? undefined : target.abilities[shortenedBy];
  const score = adjustedScore(stage.rules.traitsOf(target), shortenedBy, stated ?? ORDINARY_SCORE);
  return { total: rolled.total - score, why: `${explainRoll(rolled)} − ${shortenedBy.toUpperCase()} ${score}` };
}

/** What a blow's grip does, and the opening that it gives, come from the next round on. */
function holdOverToNextRound(condition: Condition): void {
  condition.fresh = true;
  const { modifiers, ...atOnce } = condition.traits ?? {};
  if (modifiers) Object.assign(condition, { laterTraits: condition.traits, traits: atOnce });
}

const MOST_ROUNDS = 1e9;

/** How many of this game's rounds each round of a condition is. */
function stretchOf({ rules }: Stage, { source, effect: { condition }, cause }: Happening, stated?: number): number {
  const isCopy = stated === undefined && condition?.rounds !== undefined && !cause.isSpell && source && isFoe(source);
  const seconds = isCopy ? laterRoundSeconds(source.monster, condition, rules.packId) : stated;
  return seconds === undefined ? 1 : seconds / rules.time.roundSeconds;
}

function afflict(stage: Stage, happening: Happening, given: Given): void {
  const { source, target, effect, cause } = happening;
  const { rounds, shortenedBy, shared, savesEvery, roundSeconds, points: pool, ...fields } = given;
  const stretch = stretchOf(stage, happening, roundSeconds);
  const lasting = durationOf(stage, happening, { rounds, shortenedBy, shared });
  const condition: Condition = Object.assign(
    { rounds: lasting && Math.min(MOST_ROUNDS, Math.max(1, Math.round(lasting.total * stretch))) },
    fields,
  );
  for (const key of ['eachRound', 'atEnd'] as const) {
    const amount = given[key];
    if (amount !== undefined) condition[key] = formatDice(amountAt(amount, cause.level));
  }
  if (savesEvery !== undefined) {
    const every = Math.max(1, Math.round(roll(amountAt(savesEvery, cause.level), stage.dice).total * stretch));
    condition.retry = { every, against: cause.name, ...(source && { casterId: source.id }) };
  }
  if (given.wastes) condition.wastes = { ...given.wastes, every: Math.ceil(given.wastes.every * stretch) };
  if (cause.isSpell) condition.cast = { level: cause.level, ...(source && { byId: source.id }) };
  if (!given.pool && effect.tags) condition.tags ??= effect.tags;
  if (pool !== undefined) condition.points = sharedRoll(stage, cause, pool).total;
  else if (given.pool === 'tally')
    condition.points = (cause.blow ?? 0) + (target.conditions.find(({ name }) => name === given.name)?.points ?? 0);
  if (cause.isSpell || effect.tags?.includes('potion')) condition.magical = true;
  if (cause.blow !== undefined && given.eachRound !== undefined) holdOverToNextRound(condition);
  const { endsWith, endsWithSource, harmNeedsSource } = traitsOfCondition(stage.rules, given);
  if (source && (endsWith ?? endsWithSource ?? (harmNeedsSource && given.eachRound))) condition.sourceId = source.id;
  if (source && cause.blow !== undefined && !lasting && (given.eachRound ?? given.escape))
    condition.holderId = source.id;
  const held = given.stacks ? undefined : target.conditions.find(({ name }) => name === given.name);
  // A second dose never cuts the first short, and never puts off the harm that the first does as it ends.
  if (held?.rounds && condition.rounds)
    condition.rounds = ((given.fatal ?? given.atEnd) ? Math.min : Math.max)(held.rounds, condition.rounds);
  const wasTurncoat = target.conditions.some(({ name, turncoat }) => name === given.name && turncoat);
  if (effect.changesSide && (changeSide(stage, happening) || wasTurncoat)) condition.turncoat = true;
  setCondition(target, condition);
  const details = [
    effect.name ?? cause.name,
    lasting?.why,
    stretch !== 1 && `× ${Number(stretch.toFixed(2))}, to last as long in this game’s rounds`,
    condition.points && `${condition.points} points`,
  ];
  stage.log?.({
    who: `${target.name}:`,
    did: given.name,
    what: condition.rounds === null ? undefined : `for ${formatRounds(condition.rounds, stage.rules.time)}`,
    why: details.filter(Boolean).join(' · '),
  });
  followConditions(stage, target);
}

function age({ log }: Stage, { target, cause }: Happening, years: number): void {
  if (isFoe(target)) return;
  if (target.age !== undefined) target.age += years;
  const why = target.age === undefined ? 'no age is on the sheet' : `${cause.name.toLowerCase()}: now ${target.age}`;
  log?.({ who: target.name, did: 'ages', what: counted(years, 'year'), why });
}

function heal(stage: Stage, { target, cause }: Happening, amount: string): void {
  const blocked = isDead(stage.rules, target) || hasTrait(stage.rules.traitsOf(target), 'cannotHeal');
  if (blocked) {
    stage.log?.({ who: target.name, did: 'cannot be healed', why: `by ${cause.name.toLowerCase()}` });
    return;
  }
  const { total, why } = sharedRoll(stage, cause, amount);
  stage.log?.({ who: target.name, did: 'is healed', healed: total, why });
  stage.rules.combat.heal(stage, target, total);
}

function animate(stage: Stage, { source, target, effect, cause }: Happening, monsterId: string): void {
  if (!canRise(stage, target)) {
    if (cause.blow === undefined) stage.log?.({ who: target.name, did: 'is no corpse to raise' });
  } else if (effect.risesInDays) doomToRise(stage, target, monsterId, effect.risesInDays);
  else rise(stage, target, monsterId, source);
}

function isDrainedAway({ rules }: Stage, target: Creature): boolean {
  if (isFoe(target) || isDead(rules, target)) return false;
  return ABILITIES.some((ability) => {
    const score = target.abilities[ability];
    return Boolean(score) && adjustedScore(rules.traitsOf(target), ability, score ?? 0) === 0;
  });
}

/** Every part of an effect but its damage, once it has got past immunities and saves. */
export function takeHold(stage: Stage, happening: Happening): void {
  const { target, effect, cause } = happening;
  const { rules, log } = stage;
  const name = effect.name ?? cause.name;
  if (effect.removes ?? effect.dispels) relieve(stage, happening);
  if (effect.raises && isDead(rules, target)) {
    target.hp = 1;
    if (target.death) delete target.death;
    log?.({ who: target.name, did: 'lives again', why: `${name}: at 1 hit point` });
  }
  if (effect.heal !== undefined) heal(stage, happening, effect.heal);
  if (effect.kills && !isDead(rules, target)) {
    log?.({ who: target.name, did: 'is killed', what: `by ${name.toLowerCase()}` });
    rules.combat.harm(stage, target, target.hp - rules.combat.deadAt);
    noteCauseOfDeath(stage, target, effect.tags);
  }
  for (let level = 0; level < (effect.drainsLevels ?? 0) && !isDead(rules, target); level++) {
    if (isFoe(target)) drainFoe(stage, target);
    else rules.party.loseLevel(stage, target);
  }
  dispelPotions(stage, happening);
  if (effect.ages) age(stage, happening, effect.ages);
  if (effect.corrodes && !isFoe(target)) corrodeArmor(stage, target);
  if (effect.identifies !== undefined && !isFoe(target)) studyItems(stage, target, effect.identifies, cause.level);
  if (effect.deciphers && !isFoe(target))
    for (const trap of decipherScrolls(stage, target))
      takeHold(stage, {
        source: null,
        target,
        effect: trap,
        cause: { ...cause, name: 'Cursed scroll', isSpell: false },
      });
  const wasDead = isDead(rules, target);
  if (effect.condition && !isDead(rules, target)) afflict(stage, happening, effect.condition);
  else if (effect.changesSide) changeSide(stage, happening);
  if (effect.tags?.includes('drain') && isDrainedAway(stage, target)) {
    log?.({ who: target.name, did: 'is drained to nothing', why: 'a score has fallen to 0' });
    rules.combat.harm(stage, target, target.hp - rules.combat.deadAt);
  }
  if (effect.becomes !== undefined && !(effect.condition && wasDead)) animate(stage, happening, effect.becomes);
  if (effect.summons)
    summon(stage, happening.source, effect.summons, sharedRoll(stage, cause, effect.summons.count).total, cause.itemId);
  const rolled = effect.rolls === undefined ? undefined : sharedRoll(stage, cause, effect.rolls);
  if (rolled ?? effect.note)
    log?.({
      who: `${name}:`,
      did: rolled ? String(rolled.total) : target.name,
      why: rolled?.why,
      warning: effect.note,
    });
}
