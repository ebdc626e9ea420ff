import { counted } from '@shared/base/words';
import { findMonster } from '@shared/engine/combat/find-monster';
import { bandsIn, namesOf } from '@shared/packs/bands';
import { wanderingOf } from '@shared/engine/exploring/settings';
import { findTable, tablesOf, tableTitled } from '@shared/engine/exploring/tables';
import { cellText } from '@shared/engine/tables/table';
import { splitAtTables } from '@shared/engine/parsing/table-text';
import type { RefereeSheet } from '@shared/ipc/printing';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Monster } from '@shared/model/content/monster';
import type { Ruleset } from '@shared/rules/api/ruleset';
import type { RuleTable } from '@shared/rules/api/table';
import { rulesOf } from '@shared/rules/registry';

function phrasesOf({ rows }: RuleTable): ReturnType<typeof splitAtTables> {
  return rows.flatMap(({ cells }) => splitAtTables(cells.map(cellText).join(', ')));
}

export function describeCheck(campaign: Campaign): string {
  const { on, everyTurns, everyRealMinutes, chance, sides } = wanderingOf(campaign, rulesOf(campaign));
  const every = everyTurns
    ? counted(everyTurns, 'turn')
    : everyRealMinutes && `${everyRealMinutes} minutes of real time`;
  if (!on || !every) return 'No wandering checks are being made.';
  return `Check every ${every.replace(/^1 turn/, 'turn')}: something comes on ${chance} in ${sides}.`;
}

/** The wandering table in use, the reactions, the referee's own tables, and any that these name. */
export function adventureTables(campaign: Campaign): RuleTable[] {
  const rules = rulesOf(campaign);
  const all = tablesOf(campaign, rules);
  const ids = [
    wanderingOf(campaign, rules).tableId,
    rules.exploring.reactionTableId ?? '',
    ...Object.keys(campaign.ownTables),
  ];
  const tables = new Map(ids.map((id) => [id, findTable(campaign, rules, id)]));
  // Iterating a Map also visits the entries added meanwhile, so nested tables are followed.
  for (const table of tables.values()) {
    for (const { text, isTable } of table ? phrasesOf(table) : []) {
      const named = isTable ? tableTitled(all, text) : undefined;
      if (named) tables.set(named.id, named);
    }
  }
  return [...tables.values()].flatMap((table) => (table?.rows.length ? table : []));
}

function monstersOn(table: RuleTable, rules: Ruleset): Monster[] {
  const names = namesOf(table.monsters ?? []);
  const named = phrasesOf(table).flatMap(({ text }) => bandsIn(text, names).map(({ monster }) => monster));
  return [...named, ...table.rows.flatMap(({ monsters = [] }) => monsters.map(({ id }) => findMonster(rules, id)))];
}

/** A key that is equal for identical copies of a monster, whatever the order of their fields. */
export function kindOf(monster: Monster): string {
  return JSON.stringify(monster, (_key, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
      : value,
  );
}

/** Each kind that can be met, once. */
export function monstersMet({ campaign, encounters, parts }: RefereeSheet): Monster[] {
  const placed = encounters.flatMap(({ groups }) => groups.map(({ monster }) => monster));
  const wandering = parts.includes('wandering')
    ? adventureTables(campaign).flatMap((table) => monstersOn(table, rulesOf(campaign)))
    : [];
  return [...new Map([...placed, ...wandering].map((monster) => [kindOf(monster), monster])).values()];
}
