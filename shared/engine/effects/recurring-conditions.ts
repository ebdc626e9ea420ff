import { type Condition, type Creature, isFoe } from '../../model/campaign/creature';
import type { RulesContext } from '../../rules/api/context';
import { isDead } from '../combat/lineup';
import { DAY, formatRounds } from '../time/clock';
import { hasCondition, logConditionEnded, setCondition } from './conditions';
import { endConditions, hurt } from './harm';

/** Rolls a new save against a condition such as a charm, and ends the condition on a success. */
export function retrySave(
  context: RulesContext,
  creature: Creature,
  condition: Condition,
  caster: Creature | null,
): boolean {
  const { name, tags = [], magical, retry } = condition;
  const against = magical ? [...tags, 'spell', 'magic'] : tags;
  const saveRequest = { name: retry?.against ?? name, tags: against, source: caster, bonus: 0 };
  if (!context.rules.combat.rollSave(context, creature, saveRequest, {})) return false;
  endConditions(context, creature, (held) => held.name === name);
  logConditionEnded(context, creature, name);
  return true;
}

function loseAbilityPoints({ log }: RulesContext, creature: Creature, { name, wastes }: Condition): void {
  if (!wastes || isFoe(creature)) return;
  const { ability, points } = wastes;
  const score = creature.abilities[ability];
  if (score !== undefined) creature.abilities[ability] = Math.max(0, score - points);
  const why = score === undefined ? name : `${name}: from ${score} to ${Math.max(0, score - points)}`;
  log?.({
    kind: 'drain',
    about: ability,
    who: creature.name,
    did: 'loses',
    what: `${points} ${ability.toUpperCase()}`,
    why,
  });
}

/** A spell that delays a condition, as slow poison does, costs hit points only while there is one to delay. */
function loseHitPointsEachTurn(
  context: RulesContext,
  creature: Creature,
  { name, saps = 0, traits }: Condition,
  turns: number,
): void {
  if (traits?.delays && !traits.delays.some((held) => hasCondition(creature, held))) return;
  const damage = Math.min(saps * turns, creature.hp - 1);
  if (damage > 0) hurt(context, creature, { damage, why: `${name}: ${saps} a turn, but not the last` });
}

export function isRecurring({ retry, wastes, saps }: Condition): boolean {
  return (retry ?? wastes ?? saps) !== undefined;
}

/** Applies a condition's periodic losses and saves for these rounds. Its caster is looked for among `others`. */
export function applyRecurring(
  context: RulesContext,
  creature: Creature,
  condition: Condition,
  rounds: number,
  others: readonly Creature[],
): void {
  const { retry, wastes, spent = 0 } = condition;
  if (!isRecurring(condition) || isDead(context.rules, creature)) return;
  const until = spent + Math.min(rounds, condition.rounds ?? rounds);
  condition.spent = until;
  const due = (every = Infinity): number => Math.floor(until / every) - Math.floor(spent / every);
  for (let times = due(wastes?.every); times > 0; times--) loseAbilityPoints(context, creature, condition);
  loseHitPointsEachTurn(context, creature, condition, due(context.rules.time.roundsPerTurn));
  const caster = others.find(({ id }) => id === retry?.casterId) ?? null;
  for (let times = due(retry?.every); times > 0; times--) if (retrySave(context, creature, condition, caster)) return;
}

/** Gives a corpse a condition that raises it as a monster after some days. */
export function scheduleRising({ rules, log }: RulesContext, corpse: Creature, monsterId: string, days: number): void {
  const name = `rising as a ${monsterId.replaceAll('-', ' ')}`;
  if (corpse.conditions.some(({ risesAs }) => risesAs)) return;
  const rounds = Math.ceil((days * DAY) / rules.time.roundSeconds);
  setCondition(corpse, { name, rounds, risesAs: monsterId });
  log?.({
    kind: 'condition',
    about: name,
    who: `${corpse.name}:`,
    did: name,
    what: `in ${formatRounds(rounds, rules.time)}`,
  });
}
