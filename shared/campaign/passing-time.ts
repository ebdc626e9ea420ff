import { activeFight } from '../combat/lineup';
import { usageDieAfter } from '../rules/core/usage-die';
import type { Context } from './commands/command';
import { countDown } from '../effects/ticking';

function burnLight({ campaign, dice, log }: Context, turns: number): void {
  const { light } = campaign;
  if (!light) return;
  let why: string | undefined;
  if ('usageDie' in light) {
    for (let turn = 0; turn < turns && light.usageDie > 0; turn++) {
      const face = dice.roll(light.usageDie);
      why = `usage die d${light.usageDie} ${face}, steps down on 2 or less`;
      light.usageDie = usageDieAfter(light.usageDie, face);
      if (light.usageDie > 0) log({ who: light.name, did: face <= 2 ? 'burns lower' : 'burns on', why });
    }
  }
  if ('usageDie' in light ? light.usageDie > 0 : light.until > campaign.clock) return;
  campaign.light = null;
  log({ who: light.name, did: 'goes out', why, warning: 'The party has no light.' });
}

/** Moves the clock on, with the conditions, light and wandering checks that hang on it. Paused fights stand still. */
export function passRounds(context: Context, rounds: number): void {
  const { campaign, rules, dice, log } = context;
  const { roundSeconds, roundsPerTurn, wandering } = rules.time;
  const before = campaign.clock;
  campaign.clock += rounds * roundSeconds;
  const marksPassed = (seconds: number): number => Math.floor(campaign.clock / seconds) - Math.floor(before / seconds);

  const creatures = [...Object.values(campaign.characters), ...Object.values(activeFight(campaign)?.foes ?? {})];
  for (const creature of creatures) countDown(context, creature, rounds);
  burnLight(context, marksPassed(roundSeconds * roundsPerTurn));
  if (!wandering) return;
  for (let check = marksPassed(wandering.seconds); check > 0; check--) {
    const face = dice.roll(wandering.sides);
    const why = `d${wandering.sides} ${face}, one comes on ${wandering.chance} or less`;
    if (face > wandering.chance) log({ did: 'No wandering monster', why });
    else log({ did: 'A wandering monster', what: 'comes', why, warning: 'Ctrl+K and "6 orcs" starts a fight.' });
  }
}
