import { activeFight, isDead } from '../combat/lineup';
import type { Ruleset } from '../rules/ruleset';
import { listed } from '../words';
import type { Campaign } from './campaign';

/** What the clock will bring, soonest first. */
export function comingUp(campaign: Campaign, rules: Ruleset): { what: string; rounds: number }[] {
  const { clock, light, characters } = campaign;
  const { roundSeconds, wandering } = rules.time;
  const endings = new Map<string, { name: string; rounds: number; who: string[] }>();
  for (const creature of [...Object.values(characters), ...Object.values(activeFight(campaign)?.foes ?? {})]) {
    for (const { name, rounds } of isDead(rules, creature) ? [] : creature.conditions) {
      if (rounds === null) continue;
      const key = `${rounds} ${name}`;
      endings.set(key, { name, rounds, who: [...(endings.get(key)?.who ?? []), creature.name] });
    }
  }
  const events = [...endings.values()].map(({ name, rounds, who }) => ({ what: `${listed(who)} ${name}`, rounds }));
  const inRounds = (seconds: number): number => Math.ceil(seconds / roundSeconds);
  if (light && 'until' in light) events.push({ what: `${light.name} out`, rounds: inRounds(light.until - clock) });
  if (wandering)
    events.push({ what: 'Wandering check', rounds: inRounds(wandering.seconds - (clock % wandering.seconds)) });
  return events.sort((a, b) => a.rounds - b.rounds);
}
