import type { Effect, Spell, Traits } from '../../../../model/content/effect';
import { spells } from '../../first-quest/spells';
import { time } from '../../first-quest/time';

/** What a spell that sets an armour class soaks instead (filled in). */
const WARD = 2;

function withSoak({ armorClass, modifiers = [], ...traits }: Traits): Traits {
  return { ...traits, modifiers: [...modifiers, { on: 'armor', value: WARD, unless: armorClass?.unless ?? [] }] };
}

function converted(effect: Effect): Effect {
  const { condition } = effect;
  if (!condition) return effect;
  const { traits } = condition;
  return {
    ...effect,
    condition: {
      ...condition,
      roundSeconds: time.roundSeconds,
      // First Quest's rates of pushing through a web have no place here, so a test breaks it (filled in).
      ...(effect.tags?.includes('web') && { escape: { check: 'str' } }),
      ...(traits?.armorClass && { traits: withSoak(traits) }),
    },
  };
}

/** First Quest's spells, for its monsters to cast where this game has none of the name. */
export const borrowedSpells: readonly Spell[] = spells.map((spell) => ({
  ...spell,
  summary: `${spell.summary ?? ''} (From First Quest, whose round is a Minute.)`,
  effects: spell.effects.map(converted),
}));
