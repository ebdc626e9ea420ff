import type { Context } from '../campaign/commands/command';
import { usageDieAfter } from '../rules/core/usage-die';
import { presentParty } from '../party/roster';

/** Takes a torch or a flask from whoever carries one, and says who. */
export function spendFuel({ campaign, rules }: Context, lightName: string): string | undefined {
  const fuel = rules.adventure.fuels[lightName];
  for (const character of fuel ? presentParty(campaign.characters) : []) {
    const item = character.gear.find(({ name, count }) => count > 0 && fuel?.item.test(name));
    if (!item) continue;
    if (--item.count === 0) character.gear.splice(character.gear.indexOf(item), 1);
    return `${character.name}’s ${item.name.toLowerCase()}, ${item.count} left`;
  }
  return undefined;
}

/** Burns the party's light up to the present clock, over which `turns` have ended. */
export function burnLight({ campaign, rules, dice, log }: Context, turns: number): void {
  const { light } = campaign;
  if (!light) return;
  let why: string | undefined;
  if ('usageDie' in light) {
    const { bonus = 0 } = rules.adventure.fuels[light.name] ?? {};
    for (let turn = 0; turn < turns && light.usageDie > 0; turn++) {
      const sides = light.usageDie;
      const face = dice.roll(sides);
      why = `usage die d${sides} ${face}${bonus ? ` + ${bonus}` : ''}, steps down on 2 or less`;
      light.usageDie = usageDieAfter(sides, face + bonus);
      const lower = light.usageDie < sides;
      if (light.usageDie > 0 && (lower || turns === 1))
        log({ who: light.name, did: lower ? 'burns lower' : 'burns on', why });
    }
  }
  if ('usageDie' in light ? light.usageDie > 0 : light.until > campaign.clock) return;
  campaign.light = null;
  log({ who: light.name, did: 'goes out', why, warning: 'The party has no light.' });
}
