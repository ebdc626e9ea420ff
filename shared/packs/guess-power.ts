import type { Power } from '../model/content/effect';
import { spellKeyOf } from '../model/content/spell';

/** Fills in what a power from before these fields says only by its names. What it states is left alone. */
export function guessPowerFields<Kind extends Partial<Power> & Pick<Power, 'name'>>(power: Kind): Kind {
  const { name, tags = [], isSpell, spellId, sustainedBy, range, trap } = power;
  const isBreath = !isSpell && !tags.includes('breath') && /\bbreath(?:es?)?\b/i.test(name);
  const isTrap = trap === undefined && sustainedBy?.startsWith('keeping') && range?.kind === 'touch';
  return {
    ...power,
    ...(isBreath && { tags: [...tags, 'breath'] }),
    ...(isSpell && spellId === undefined && { spellId: spellKeyOf(name).replaceAll(' ', '-') }),
    ...(isTrap && { trap: true }),
  };
}
