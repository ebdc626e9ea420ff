import { hasCondition, removeCondition, setCondition } from '../engine/effects/conditions';
import { IN_THE_DARK } from '../engine/effects/solo-conditions';
import { hasTrait } from '../engine/effects/traits';
import { hasTag, useUp } from '../engine/items/carrying';
import type { Item } from '../model/content/item';
import type { Play, SoloState } from './play';

export interface Lamp {
  readonly name: string;
  readonly seconds: number;
  readonly fuel: Item;
}

/** The lights for which the character has what it takes: a torch is its own fuel, but oil needs a lantern. */
export function lampsOf({ rules, hero }: SoloState): Lamp[] {
  return rules.time.lights.flatMap((light) => {
    const tagged = (tag = ''): Item | undefined => hero.gear.find((item) => item.count > 0 && hasTag(item, tag));
    const fuel = tagged(rules.exploring.fuels[light.name]?.tag);
    return fuel && 'seconds' in light && (!hasTag(fuel, 'oil') || tagged('lantern')) ? { ...light, fuel } : [];
  });
}

export function lightLamp({ campaign, hero, log }: Play, { name, seconds, fuel }: Lamp): void {
  useUp(hero, fuel);
  campaign.light = { name, until: campaign.clock + seconds };
  log({ kind: 'light', who: name, did: 'is lit', why: `${fuel.name}, ${fuel.count} left` });
}

/** Keeps the character's condition in step with the entry and the light. */
export function noticeLight({ campaign, rules, hero, entry, run }: Play): void {
  const dark = entry.dark && !run.fate && !campaign.light && !hasTrait(rules.traitsOf(hero), 'light');
  if (!dark) removeCondition(hero, IN_THE_DARK);
  else if (!hasCondition(hero, IN_THE_DARK)) setCondition(hero, { name: IN_THE_DARK, rounds: null });
}
