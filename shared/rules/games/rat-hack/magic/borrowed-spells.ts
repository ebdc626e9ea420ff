import { formsOf } from '../../../../engine/effects/spells';
import type { Effect, Spell, Traits } from '../../../../model/content/effect';
import { bundledPack } from '../../../../packs/bundled';

/** The time that First Quest's spells are written in. */
const FIRST_QUEST_TIME = { roundSeconds: 60, roundsPerTurn: 10 };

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
      roundSeconds: FIRST_QUEST_TIME.roundSeconds,
      // First Quest's rates of pushing through a web have no place here, so a test breaks it (filled in).
      ...(effect.tags?.includes('web') && { escape: { check: 'str' } }),
      ...(traits?.armorClass && { traits: withSoak(traits) }),
    },
  };
}

/** First Quest's spells, for its monsters to cast where this game has none of the name. */
export function borrowSpells(): Spell[] {
  return (bundledPack('first-quest').spells ?? [])
    .flatMap((entry) => formsOf(entry, FIRST_QUEST_TIME))
    .map((spell) => ({
      ...spell,
      summary: `${spell.summary ?? ''} (From First Quest, whose round is a Minute.)`,
      effects: spell.effects.map(converted),
    }));
}
