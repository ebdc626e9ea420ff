import type { RuleOf } from '../../model/campaign/own-rules';
import type { SpellEntry } from '../../model/content/spell';

export function spellIdOf({ list, name }: RuleOf<'spell'>): string {
  return `${list}/own ${name.toLowerCase()}`;
}

export function spellEntryOf(rule: RuleOf<'spell'>): SpellEntry {
  const { name, text, list, level, power } = rule;
  return { ...power, id: spellIdOf(rule), name, summary: text, list, level, casterLevel: power.level };
}
