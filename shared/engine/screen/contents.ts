import { capitalised } from '../../base/words';
import type { Campaign } from '../../model/campaign/campaign';
import { LEAF_COLUMNS, type Panel, type PanelContent } from '../../model/campaign/panels';
import type { Ruleset } from '../../rules/api/ruleset';
import type { RuleTable } from '../../rules/api/table';
import { entriesOf, itemEntry, type ReferenceEntry } from '../exploring/reference';
import { findTable } from '../exploring/tables';
import { cellText } from '../tables/table';

/** The panels that need nothing but their kind. */
export const PANEL_TITLES = {
  party: 'Party at a glance',
  round: 'The round',
  conditions: 'Conditions',
  turns: 'Turn tracker',
  'coming-up': 'Coming up',
  exploring: 'Exploring',
  dice: 'Dice',
  notes: 'Notes',
} as const;

/** About as many characters as one column holds, and as many of a cell's as are kept on one line. */
const [COLUMN_LETTERS, UNBROKEN_LETTERS] = [54, 12];
/** A text longer than this is given two columns. */
const LONG_TEXT = 900;

/** The entry in Rules that a panel shows. It is missing once its pack is switched off. */
export function entryFor(content: PanelContent, rules: Ruleset): ReferenceEntry | undefined {
  if (content.kind === 'item') return itemEntry(content.name, rules);
  if (content.kind !== 'rule') return undefined;
  const titled = entriesOf(rules).filter(({ title, table }) => title === content.title && !table);
  return titled.find(({ section }) => section === content.section) ?? titled[0];
}

export function titleOf(content: PanelContent, campaign: Pick<Campaign, 'ownTables'>, rules: Ruleset): string {
  switch (content.kind) {
    case 'table':
      return findTable(campaign, rules, content.tableId)?.title ?? 'Table';
    case 'monster':
      return content.monster.name;
    case 'rule':
    case 'picture':
      return content.title;
    case 'item':
      return capitalised(content.name);
    default:
      return PANEL_TITLES[content.kind];
  }
}

export function canTurn({ dice, columns }: RuleTable): boolean {
  return dice === undefined && columns !== undefined && columns.length > 2;
}

/** The table with its rows and columns swapped. */
export function turned(table: RuleTable): RuleTable {
  const [heading = '', ...headings] = table.columns ?? [];
  // What headed the first column now names the top row.
  const corner = heading && `${heading} →`;
  return {
    ...table,
    columns: [corner, ...table.rows.map(({ cells }) => cellText(cells[0] ?? ''))],
    rows: headings.map((label, at) => ({ cells: [label, ...table.rows.map(({ cells }) => cells[at + 1] ?? '')] })),
  };
}

/** The table that a panel shows, the way round that it shows it. */
export function tableFor(
  content: PanelContent,
  campaign: Pick<Campaign, 'ownTables'>,
  rules: Ruleset,
): RuleTable | undefined {
  if (content.kind !== 'table') return undefined;
  const table = findTable(campaign, rules, content.tableId);
  return table && content.turned && canTurn(table) ? turned(table) : table;
}

function lettersAcross({ columns = [], rows }: RuleTable): number {
  const longestWord = (text = ''): number => Math.max(...text.split(' ').map(({ length }) => length));
  return (rows[0]?.cells ?? []).reduce((sum: number, _, at) => {
    const lengths = rows.map(({ cells }) => Math.min(UNBROKEN_LETTERS, cellText(cells[at] ?? '').length));
    return sum + 1 + Math.max(longestWord(columns[at]), ...lengths);
  }, 0);
}

/** In columns: what the referee chose, or else enough for nothing to be cut off. */
export function widthOf({ content, width }: Panel, campaign: Pick<Campaign, 'ownTables'>, rules: Ruleset): number {
  if (width !== undefined) return width;
  const entry = entryFor(content, rules);
  const table = tableFor(content, campaign, rules) ?? entry?.levels;
  if (table) return Math.min(LEAF_COLUMNS, Math.max(1, Math.ceil(lettersAcross(table) / COLUMN_LETTERS)));
  return entry && entry.text.length > LONG_TEXT ? 2 : 1;
}
