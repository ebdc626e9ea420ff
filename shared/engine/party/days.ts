import { counted } from '../../base/words';
import type { Character } from '../../model/campaign/creature';
import type { CommandContext } from '../../rules/api/context';
import { isDead } from '../combat/lineup';
import { payable } from '../items/coins';
import { DAY, roundsUntilMorning } from '../time/clock';
import { passRounds } from '../time/passing-time';
import { nextPayday, payEstate } from './estate';
import { recordMilestone } from './milestones';

/** What dawn brings in any game: spells come back, and wages fall due. */
export function beginDay(context: CommandContext): void {
  const { campaign, rules, log } = context;
  for (const character of Object.values(campaign.characters)) {
    if (isDead(rules, character)) continue;
    const { hireling, spells, present } = character;
    if (hireling && present) hireling.owed = payable(hireling.owed + hireling.dailyWage, rules.items);
    if (hireling?.monthlyWage && present && campaign.clock >= (hireling.payday ?? 0)) {
      hireling.owed = payable(hireling.owed + hireling.monthlyWage, rules.items);
      hireling.payday = nextPayday(hireling.payday, campaign.clock);
    }
    payEstate(context, character);
    if (spells.cast.length === 0) continue;
    spells.cast = [];
    log({ kind: 'spells', who: character.name, did: 'regains', what: 'all spells' });
  }
  recordMilestone(context, 'Dawn');
}

export function sleepInTown(context: CommandContext): void {
  passRounds(context, roundsUntilMorning(context.campaign.clock, context.rules.time), { safe: true });
}

/** Passes whole days somewhere safe. */
export function passDays(context: CommandContext, days: number): void {
  passRounds(context, Math.ceil((days * DAY) / context.rules.time.roundSeconds), { safe: true });
}

/**
 * Spends days on one character's training. While the clock still stands where the last training left it, this one
 * began on the same day as that, so only the days by which it is longer pass.
 */
export function trainForDays(context: CommandContext, { id, name }: Character, days: number): void {
  const { campaign, log } = context;
  const daysUsed = campaign.training?.until === campaign.clock ? { ...campaign.training.daysUsed } : {};
  const passed = Math.max(0, ...Object.values(daysUsed));
  const total = (daysUsed[id] ?? 0) + days;
  const more = Math.max(0, total - passed);
  if (more < days)
    log({
      kind: 'time',
      who: name,
      did: 'trains alongside the others',
      why: more > 0 ? `the clock moves on ${counted(more, 'day')} more` : 'those days have passed already',
    });
  passDays(context, more);
  campaign.training = { until: campaign.clock, daysUsed: { ...daysUsed, [id]: total } };
}
