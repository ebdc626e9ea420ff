import type { RuleOf } from '../../model/campaign/own-rules';
import type { Spell } from '../../model/content/effect';

export function spellIdOf({ list, name }: RuleOf<'spell'>): string {
  return `${list}/own ${name.toLowerCase()}`;
}

export function spellOf(rule: RuleOf<'spell'>): Spell {
  const { name, text, list, level, power } = rule;
  return { isSpell: true, ...power, name, summary: text, id: spellIdOf(rule), classId: list, spellLevel: level };
}
