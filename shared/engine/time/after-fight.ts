import type { CommandContext } from '../../rules/api/context';
import { livingParty } from '../combat/lineup';
import { comingUp } from './coming-up';
import { passRounds } from './passing-time';

/** Describes anything that would hurt a character within these rounds, if the referee does not deal with it first. */
function dangerWithin({ campaign, rules }: CommandContext, rounds: number): string | undefined {
  const bleeding = livingParty(rules, campaign.characters).flatMap(({ name: who, conditions }) =>
    conditions.filter(({ eachRound }) => eachRound !== undefined).map(({ name }) => `${who}: ${name}`),
  );
  return bleeding[0] ?? comingUp(campaign, rules).find((each) => each.harmful && each.rounds <= rounds)?.what;
}

/** Passes what is left of the turn after a fight, of which `spent` rounds are on the clock already. */
export function passRestOfTurn(context: CommandContext, spent: number): void {
  const { rules, log } = context;
  const rounds = rules.time.roundsPerTurn - spent;
  if (!rules.exploring.fightTakesTurn || rounds <= 0) return;
  const danger = dangerWithin(context, rounds);
  if (danger !== undefined) {
    log({
      kind: 'time',
      who: 'The clock',
      did: 'waits',
      why: danger,
      warning: 'See to that, then pass the turn that a fight takes.',
    });
    return;
  }
  log({
    kind: 'time',
    who: 'The rest of the turn',
    did: 'passes',
    why: 'with catching breath and binding wounds, even a short fight fills a whole turn',
  });
  passRounds(context, rounds);
}
