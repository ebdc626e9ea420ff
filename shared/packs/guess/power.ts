import type { Power } from '../../model/content/effect';
import { spellKeyOf } from '../../model/content/spell';

/** Fills in the fields that a power leaves out and that its names give away. What it states is left alone. */
export function guessPowerFields<Kind extends Partial<Power> & Pick<Power, 'name'>>(power: Kind): Kind {
  const { name, tags = [], isSpell, isBreath, spellId, sustainedBy, range, trap } = power;
  const key = isSpell && spellId === undefined ? spellKeyOf(name) : undefined;
  return {
    ...power,
    ...(isBreath === undefined &&
      !isSpell &&
      !tags.includes('breath') &&
      /\bbreath(?:es?)?\b/i.test(name) && { isBreath: true }),
    ...(key && { spellId: key.replaceAll(' ', '-'), tags: [...new Set([...tags, key])] }),
    ...(trap === undefined && sustainedBy?.startsWith('keeping') && range?.kind === 'touch' && { trap: true }),
  };
}
