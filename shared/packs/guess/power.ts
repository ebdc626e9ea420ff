import type { Power } from '../../model/content/effect';
import { spellKeyOf } from '../../model/content/spell';
import { RULESET_IDS } from '../../model/ruleset-ids';
import { bundledPack } from '../bundled';

let spellKeys: ReadonlySet<string> | undefined;

function bundledSpellKey(name: string): string | undefined {
  spellKeys ??= new Set(
    RULESET_IDS.flatMap((id) => bundledPack(id).spells ?? []).flatMap(({ id, reversed }) =>
      [id, reversed?.id ?? id].map(spellKeyOf),
    ),
  );
  return spellKeys.has(spellKeyOf(name)) ? spellKeyOf(name) : undefined;
}

/** Fills in the fields that a power leaves out and that its names give away. What it states is left alone. */
export function guessPowerFields<Kind extends Partial<Power> & Pick<Power, 'name'>>(power: Kind): Kind {
  const { name, tags = [], isSpell, isBreath, spellId, sustainedBy, range, trap } = power;
  const key = isSpell && spellId === undefined ? bundledSpellKey(name) : undefined;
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
