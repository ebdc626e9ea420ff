import type { Creature } from '../../model/campaign/creature';
import type { RulesContext } from '../../rules/api/context';
import { isDead } from '../combat/lineup';
import { formatRounds } from '../time/clock';

/** Records what killed a creature, for spells that raise the dead. The simulator has no log, and skips this. */
export function noteCauseOfDeath({ rules, log }: RulesContext, creature: Creature, tags: readonly string[] = []): void {
  if (log && tags.length > 0 && isDead(rules, creature)) creature.death = { of: [...tags] };
}

/** Calls `run`, which advances a creature by rounds that the clock has already passed, and records when it died. */
export function trackTimeOfDeath(
  { rules, clock }: RulesContext,
  creature: Creature,
  rounds: number,
  run: () => void,
): void {
  const wasDead = isDead(rules, creature);
  if (!wasDead && creature.death) delete creature.death;
  const deadly = creature.conditions.filter(({ fatal, atEnd }) => fatal ?? atEnd !== undefined);
  const lived = wasDead || deadly.length === 0 ? 0 : Math.min(rounds, ...deadly.map((each) => each.rounds ?? rounds));
  run();
  if (isDead(rules, creature) && creature.death?.at === undefined)
    creature.death = { ...creature.death, at: clock - (rounds - lived) * rules.time.roundSeconds };
}

/** Says how long a creature has been dead, if that is more than `most` rounds. */
export function whyDeadTooLong(
  { rules: { time }, clock }: RulesContext,
  { death }: Creature,
  most: number,
): string | null {
  const rounds = Math.floor((clock - (death?.at ?? clock)) / time.roundSeconds);
  return rounds > most ? `dead for ${formatRounds(rounds, time)}, and the limit is ${formatRounds(most, time)}` : null;
}
