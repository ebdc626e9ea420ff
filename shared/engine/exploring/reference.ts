import { capitalised, grouped } from '../../base/words';
import type { Spell } from '../../model/content/effect';
import type { Article } from '../../rules/api/exploring';
import type { ClassRule } from '../../rules/api/classes';
import type { ConditionRule, Ruleset } from '../../rules/api/ruleset';
import type { RuleTable } from '../../rules/api/table';
import { describeArea, describeMeasures, describePower, describeTraits } from '../effects/describe';
import { formatMoney } from '../items/coins';
import { priceOf } from '../items/store';
import { plainRows } from '../tables/table';

/** An entry in the searchable rules reference. */
export interface ReferenceEntry extends Article {
  /** A line above the text: a spell's level, range and duration. */
  readonly facts?: string;
  /** A spell’s damage or healing, worked out. */
  readonly applied?: string;
  readonly spell?: Spell;
  readonly table?: RuleTable;
  /** A class's table of levels. */
  readonly levels?: RuleTable;
}

function spellEntry(spell: Spell, { spells }: Ruleset): ReferenceEntry {
  const { name, classId, spellLevel, area, summary = '', reverses } = spell;
  const reversed = spells.find(({ id }) => id === reverses);
  const facts = [
    `${capitalised(classId)} ${spellLevel}`,
    reversed && `${reversed.name.toLowerCase()} reversed`,
    ...describeMeasures(spell),
    area && describeArea(area),
  ];
  const level = spellLevel * 2 - 1;
  const effects = spell.effects.filter(({ damage, heal }) => damage ?? heal);
  const applied = effects.length > 0 ? describePower({ ...spell, area: undefined, effects }, level) : undefined;
  return {
    title: name,
    section: `${capitalised(classId)} spells`,
    text: summary,
    facts: facts.filter(Boolean).join(' · '),
    applied: applied && `From a caster of level ${level}: ${applied}`,
    spell,
  };
}

function conditionEntry({ name, aliases, summary, traits = {}, endsOn, onExpiry }: ConditionRule): ReferenceEntry {
  const parts = [
    ...describeTraits(traits),
    endsOn && `ends on ${endsOn === 'harm' ? 'being hurt' : endsOn}`,
    onExpiry && 'must be seen to before it runs out',
  ];
  const text = `${capitalised(parts.filter(Boolean).join('; ') || 'a reminder, which changes no roll by itself')}.`;
  return {
    title: capitalised(name),
    section: 'Conditions',
    text: summary ? `${summary} ${text}` : text,
    facts: aliases && `Also: ${aliases.join(', ')}`,
  };
}

function classEntry({ id, name, summary, experience, titles, casting }: ClassRule, { party }: Ruleset): ReferenceEntry {
  const title = `${name} levels`;
  const columns = ['Level', ...(titles ? ['Title'] : []), 'XP', ...(casting ? ['Spells'] : [])];
  const top = Math.max(...party.races.map(({ limits }) => limits[id] ?? 0));
  const rows = experience
    .slice(0, top)
    .map((xp, at) => [
      String(at + 1),
      ...(titles ? [titles[at] ?? titles.at(-1) ?? ''] : []),
      grouped(xp),
      ...(casting ? [casting.slots[at]?.join('/') ?? ''] : []),
    ]);
  return {
    title,
    section: 'Levels',
    text: summary,
    levels: { id, title, columns, rows: plainRows(rows) },
  };
}

/** What the rules say of any item, magic or not. */
export function itemEntry(name: string, { items }: Ruleset): ReferenceEntry {
  const template = items.make(name);
  const title = capitalised(name);
  const facts = items.magicNames.includes(name)
    ? []
    : [
        formatMoney(priceOf(template, items), items),
        items.describe(template),
        template.filledIn && 'figures by Lanthorn',
      ];
  const own = template.name === name ? template.notes : 'What it turns out to be is rolled when it is given.';
  const text = items.reference.find((article) => article.title === title)?.text ?? own ?? '';
  return { title, section: 'Equipment', text, facts: facts.filter(Boolean).join(' · ') };
}

/** The part of Rules that lists a table. */
export function sectionOf({ encounters }: RuleTable): string {
  if (!encounters) return 'Tables';
  return encounters.kind === 'sub-table' ? 'Encounter sub-tables' : `${capitalised(encounters.kind)} encounters`;
}

const known = new WeakMap<Ruleset, ReferenceEntry[]>();

/** Every rule, table, class, condition, spell and item of a game. */
export function entriesOf(rules: Ruleset): readonly ReferenceEntry[] {
  const { filledIn } = rules.party.creation;
  const entries = known.get(rules) ?? [
    ...rules.exploring.reference,
    ...rules.tables.map((table) => ({ title: table.title, section: sectionOf(table), text: '', table })),
    ...rules.party.classes.map((rule) => classEntry(rule, rules)),
    ...(filledIn ? [{ title: 'What is filled in', section: 'Levels', text: filledIn }] : []),
    ...rules.conditions.map(conditionEntry),
    ...rules.spells.map((spell) => spellEntry(spell, rules)),
    ...rules.items.reference,
  ];
  known.set(rules, entries);
  return entries;
}
