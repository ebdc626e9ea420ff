import { hasCondition, removeCondition, setCondition } from '../engine/effects/conditions';
import { IN_THE_DARK } from '../engine/effects/solo-conditions';
import { hasTrait } from '../engine/effects/traits';
import { hasTag, useUp } from '../engine/items/carrying';
import type { Item } from '../model/content/item';
import type { SoloContext, SoloState } from './play';

export interface LightChoice {
  readonly name: string;
  readonly seconds: number;
  readonly fuel: Item;
}

/** Lists the lights that the character can kindle. A torch is its own fuel, but oil needs a lantern. */
export function lightChoicesOf({ rules, hero }: SoloState): LightChoice[] {
  return rules.time.lights.flatMap((light) => {
    const tagged = (tag = ''): Item | undefined => hero.gear.find((item) => item.count > 0 && hasTag(item, tag));
    const fuel = tagged(rules.exploring.fuels[light.name]?.tag);
    return fuel && 'seconds' in light && (!hasTag(fuel, 'oil') || tagged('lantern')) ? { ...light, fuel } : [];
  });
}

export function kindleLight({ campaign, hero, log }: SoloContext, { name, seconds, fuel }: LightChoice): void {
  useUp(hero, fuel);
  campaign.light = { name, until: campaign.clock + seconds };
  log({ kind: 'light', who: name, did: 'is lit', why: `${fuel.name}, ${fuel.count} left` });
}

/** Sets or removes the condition of being in the dark, by the entry and the light. */
export function noticeLight({ campaign, rules, hero, entry, run }: SoloContext): void {
  const dark = entry.dark && !run.fate && !campaign.light && !hasTrait(rules.traitsOf(hero), 'light');
  if (!dark) removeCondition(hero, IN_THE_DARK);
  else if (!hasCondition(hero, IN_THE_DARK)) setCondition(hero, { name: IN_THE_DARK, rounds: null });
}
