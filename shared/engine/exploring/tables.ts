import { InputError } from '../../base/errors';
import { grouped } from '../../base/words';
import { parseDice, tryParseDice } from '../../dice/parse';
import { explainRoll, roll } from '../../dice/roll';
import type { OwnTable, Wanderers } from '../../model/campaign/adventure';
import type { Campaign } from '../../model/campaign/campaign';
import type { CommandContext } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import type { RuleTable } from '../../rules/api/table';
import { withCountsRolled } from '../tables/row-dice';
import { cellText, editNote, rollOnTable } from '../tables/table';
import { readTable, splitAtTables } from '../tables/table-text';
import { bandsIn, nameOfBands, namesOf } from './bands';

/** Tables may name each other in a ring, so one roll is allowed only so many. */
const MOST_NESTED = 50;
const MOST_CHARACTERS = 20_000;

const read = new WeakMap<OwnTable, RuleTable>();

export function asRuleTable(own: OwnTable): RuleTable {
  const known = read.get(own);
  if (known) return known;
  const { dice, rows } = readTable(own.text);
  const table: RuleTable = {
    id: own.id,
    title: own.title,
    dice,
    rows: rows.map(({ range, text }) => ({ range, cells: [text] })),
    monsters: () => own.monsters,
  };
  if (Object.isFrozen(own)) read.set(own, table);
  return table;
}

/** The referee's own, then the ruleset's. */
export function tablesOf({ ownTables }: Pick<Campaign, 'ownTables'>, rules: Ruleset): RuleTable[] {
  return [...Object.values(ownTables).map(asRuleTable), ...rules.tables];
}

export function findTable(
  { ownTables }: Pick<Campaign, 'ownTables'>,
  rules: Ruleset,
  tableId: string,
): RuleTable | undefined {
  const own = Object.hasOwn(ownTables, tableId) ? ownTables[tableId] : undefined;
  return own ? asRuleTable(own) : rules.tables.find(({ id }) => id === tableId);
}

export function tableTitled(tables: readonly RuleTable[], title: string): RuleTable | undefined {
  return tables.find((table) => table.title.toLowerCase() === title.trim().toLowerCase());
}

export interface TableResult {
  readonly text: string;
  readonly why: string;
  readonly warning: string | undefined;
  readonly bands: Wanderers['bands'];
}

/** Rolls on a table, and on every table that its row names. Dice that count monsters or treasure are rolled too. */
export function resolveTable({ campaign, rules, rollerDice }: CommandContext, first: RuleTable): TableResult {
  const tables = tablesOf(campaign, rules);
  const working: string[] = [];
  const warnings = new Set<string>();
  const bands: Wanderers['bands'] = [];
  let nested = 0;
  let length = 0;

  const rollDice = (dice: string): number => {
    const rolled = roll(parseDice(dice), rollerDice);
    if (rolled.dice.length > 0) working.push(explainRoll(rolled));
    return rolled.total;
  };
  const rollWords = (words: string, { monsters }: RuleTable): string => {
    if (!monsters) return words;
    const text = withCountsRolled(words, rollDice);
    for (const band of bandsIn(text, namesOf(monsters()))) {
      const count = rollDice(band.count);
      if (count > 0) bands.push({ monster: band.monster, count });
    }
    return text;
  };
  const rollNamed = (title: string): string => {
    if (tryParseDice(title)) return String(rollDice(title));
    const table = tableTitled(tables, title);
    if (!table?.dice) warnings.add(`No table to roll on is called ${title}.`);
    else if (++nested > MOST_NESTED) warnings.add(`Stopped after ${MOST_NESTED} nested rolls.`);
    else return rollOn(table);
    return `[${title}]`;
  };
  const rollOn = (table: RuleTable): string => {
    const { row, rolled } = rollOnTable(table, rollerDice);
    working.push(`${table === first ? '' : `${table.title} `}${explainRoll(rolled)}${editNote(table)}`);
    const words = row.cells.map(cellText).join(', ');
    length += words.length;
    if (length > MOST_CHARACTERS)
      throw new InputError(
        `One result has at most ${grouped(MOST_CHARACTERS)} characters. Shorten the rows of ${table.title}.`,
      );
    return splitAtTables(words)
      .map(({ text, isTable }) => (isTable ? rollNamed(text) : rollWords(text, table)))
      .join('');
  };

  if (first.rows.length === 0) throw new InputError(`${first.title} has no rows yet.`);
  const text = rollOn(first);
  return { text, why: working.join(' · '), warning: [...warnings].join(' ') || undefined, bands };
}

/** Rolls and logs. Any monsters in the result wait for the referee to start the fight. */
export function rollTable(context: CommandContext, table: RuleTable): TableResult {
  const result = resolveTable(context, table);
  const { text, why, warning, bands } = result;
  if (bands.length > 0) context.campaign.wanderers = { name: nameOfBands(bands), bands };
  const prompt = bands.length > 0 ? 'W starts the fight.' : undefined;
  context.log({ who: `${table.title}:`, did: text, why, warning: warning ?? prompt });
  return result;
}
