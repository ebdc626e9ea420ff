import { listed } from '../../base/words';
import type { Campaign } from '../../model/campaign/campaign';
import type { Condition } from '../../model/campaign/creature';
import type { Ruleset } from '../../rules/api/ruleset';
import { isDead } from '../combat/lineup';
import { conditionRule } from '../effects/conditions';
import { roundsDelayed } from '../effects/ticking';
import { roundsUntilWeary } from '../exploring/weariness';
import { creaturesInPlay, roundsUntilWandering } from './passing-time';

export interface UpcomingEvent {
  readonly what: string;
  readonly rounds: number;
  /** Whether somebody is hurt or dies when it comes. */
  readonly harmful: boolean;
}

function endOf({ name, atEnd, fatal, risesAs }: Condition, rules: Ruleset): { what: string; harmful: boolean } {
  if (fatal ?? risesAs) return { what: fatal ? `${name}, dies` : name, harmful: true };
  if (atEnd !== undefined) return { what: `${name}, ${atEnd} damage`, harmful: true };
  const harmful = conditionRule(rules, name)?.onExpiry !== undefined;
  return { what: harmful ? name : `${name} ends`, harmful };
}

/** The timed events ahead, soonest first. */
export function comingUp(campaign: Campaign, rules: Ruleset): UpcomingEvent[] {
  const { clock, light, encounterDue } = campaign;
  const inRounds = (until: number): number => Math.ceil((until - clock) / rules.time.roundSeconds);
  const personal = creaturesInPlay(campaign)
    .map((creature) =>
      isDead(rules, creature)
        ? { ...creature, used: {}, conditions: creature.conditions.filter(({ risesAs }) => risesAs) }
        : creature,
    )
    .flatMap(({ name: who, conditions, used = {} }) => [
      ...conditions.flatMap((held) => {
        const rounds = (held.rounds ?? Infinity) + roundsDelayed({ rules }, { conditions }, held);
        return rounds === Infinity ? [] : [{ who, ...endOf(held, rules), rounds }];
      }),
      ...conditions.flatMap(({ name, retry, spent = 0 }) =>
        retry
          ? [{ who, what: `${name}, saves again`, harmful: false, rounds: retry.every - (spent % retry.every) }]
          : [],
      ),
      ...Object.entries(used)
        .filter(([, { until }]) => until > clock)
        .map(([key, { until }]) => ({
          who,
          what: `${key.charAt(0).toLowerCase()}${key.slice(1)} again`,
          harmful: false,
          rounds: inRounds(until),
        })),
    ]);
  const alike = new Map<string, UpcomingEvent & { names: string[] }>();
  for (const { who, ...event } of personal) {
    const key = `${event.rounds} ${event.what}`;
    alike.set(key, { ...event, names: [...(alike.get(key)?.names ?? []), who] });
  }
  const events = [...alike.values()].map(({ names, ...event }) => ({
    ...event,
    what: `${listed(names)}: ${event.what}`,
  }));
  if (light && 'until' in light)
    events.push({ what: `${light.name} out`, rounds: inRounds(light.until), harmful: false });
  const rounds = roundsUntilWandering(campaign, rules);
  if (rounds !== null) events.push({ what: encounterDue ? 'An encounter' : 'Wandering check', rounds, harmful: false });
  const weary = roundsUntilWeary(campaign, rules);
  if (weary !== null) events.push({ what: 'Weary, without a rest', rounds: weary, harmful: false });
  return events.sort((a, b) => a.rounds - b.rounds);
}
