import type { Content } from '../../model/content/content';
import type { Effect, Power, Traits } from '../../model/content/effect';
import type { ItemTemplate } from '../../model/content/item';
import type { Gift, Mind } from '../../model/content/mind';
import type { MindRules } from '../../model/content/mind-rules';

/* What the mind of a sentient weapon gives its wielder. */

/** The game's rules for sentient weapons. A referee's own take the place of the game's. */
export function mindRulesOf({ treasure }: Pick<Content, 'treasure'>): MindRules | undefined {
  return treasure.findLast(({ minds }) => minds)?.minds;
}

/** A power of the purpose sleeps in a weapon that has none. */
function giftsOf(mind: Mind | undefined): Gift[] {
  return mind?.gifts?.filter(({ forPurpose }) => !forPurpose || mind.purpose) ?? [];
}

export function powersOfMind({ mind }: Pick<ItemTemplate, 'mind'>): Power[] {
  return giftsOf(mind).flatMap(({ powers = [] }) => powers);
}

export function hitsOfMind({ mind }: Pick<ItemTemplate, 'mind'>): Effect[] {
  const { against, spares = [] } = mind?.purpose ?? {};
  return giftsOf(mind).flatMap(({ onHit = [], forPurpose }) =>
    onHit.map((effect) =>
      forPurpose ? { ...effect, onlyIf: against, unless: [...(effect.unless ?? []), ...spares] } : effect,
    ),
  );
}

export function traitsOfMind({ mind }: Pick<ItemTemplate, 'mind'>): Traits[] {
  const { against: when, spares: unless } = mind?.purpose ?? {};
  return giftsOf(mind).flatMap(({ traits, forPurpose }) => {
    if (!traits || !forPurpose) return traits ?? [];
    return { ...traits, modifiers: traits.modifiers?.map((modifier) => ({ ...modifier, when, unless })) };
  });
}

/** "lawful, INT 9, ego 4; detect gems, flying; made to slay dragons". */
export function describeMind({ alignment, intelligence, ego, gifts = [], purpose }: Mind): string {
  return [
    `${alignment}, INT ${intelligence}, ego ${ego}`,
    gifts.map(({ name }) => name).join(', '),
    purpose && `made to ${purpose.name}`,
  ]
    .filter(Boolean)
    .join('; ');
}

/** A line for an item's mind, and one for where it leads. */
export function describeLore({ mind, map }: Pick<ItemTemplate, 'mind' | 'map'>): string[] {
  const leads = map && [map.treasure, map.place].filter(Boolean).join(', at ');
  return [...(mind ? [`sentient: ${describeMind(mind)}`] : []), ...(leads ? [`leads to ${leads}`] : [])];
}
