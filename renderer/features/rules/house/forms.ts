import { findClass } from '@shared/engine/party/classes';
import { type OwnRule, type OwnRuleKind, ownRuleSchema, type RuleOf } from '@shared/model/campaign/own-rules';
import type { Ruleset } from '@shared/rules/api/ruleset';
import type { RuleTable } from '@shared/rules/api/table';
import { spellLists } from '@shared/rules/house/faults';
import type { PartProps } from '../../../ui/form-parts';

export interface FormProps<Each extends OwnRuleKind> extends PartProps<RuleOf<Each>> {
  /** The game with its switches, and none of the referee's own rules. */
  readonly printed: Ruleset;
}

export function optionsOf<Key extends string>(labels: Readonly<Record<Key, string>>): [Key, string][] {
  return Object.entries(labels) as [Key, string][];
}

export function editOf(table: RuleTable): RuleOf<'table'> {
  const name = `House ${table.title.toLowerCase()}`.slice(0, 60);
  return { kind: 'table', name, on: true, tableId: table.id };
}

/** The numbers of one of the game's classes, for one of the referee's to start from. */
export function numbersOf(printed: Ruleset, like: string): Pick<RuleOf<'class'>, 'like' | 'hitDie' | 'experience'> {
  const { hitDice: [hitDie = 6] = [], experience = [0] } = findClass(printed.party.classes, like) ?? {};
  return { like, hitDie, experience: experience.slice(0, 20) };
}

/** A new rule, as its form first shows it. */
export function startOf(kind: OwnRuleKind, printed: Ruleset): OwnRule {
  const [table] = printed.tables;
  if (kind === 'table' && table) return editOf(table);

  const starts: Partial<Record<OwnRuleKind, object>> = {
    modifier: { roll: 'attack', value: 1 },
    critical: { name: 'Critical hits', alwaysHits: true },
    fumble: { name: 'Fumbles' },
    initiative: { name: 'Individual initiative' },
    death: { name: 'Death’s door', at: printed.combat.deadAt },
    spell: { list: spellLists(printed, [])[0], level: 1 },
    class: numbersOf(printed, printed.party.index.commonClass.id),
  };
  return { ...ownRuleSchema.parse({ kind, name: kind, ...starts[kind] }), name: '', ...starts[kind] };
}
