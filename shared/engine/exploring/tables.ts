import { InputError } from '../../base/errors';
import { grouped } from '../../base/words';
import { formatDice } from '../../dice/expression';
import { parseDice, tryParseDice } from '../../dice/parse';
import { explainRoll, roll } from '../../dice/roll';
import type { OwnTable, Wanderers } from '../../model/campaign/adventure';
import type { Campaign } from '../../model/campaign/campaign';
import type { Monster } from '../../model/content/monster';
import { bandsIn, nameOfBands, namesOf } from '../../packs/bands';
import type { CommandContext } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import type { RuleTable } from '../../rules/api/table';
import { findMonster } from '../combat/find-monster';
import { rollVariants } from '../monsters/variants';
import { editNote, rollOnTable } from '../tables/reader';
import { withCountsRolled } from '../parsing/row-dice';
import { cellText } from '../tables/table';
import { readTable, splitAtTables } from '../parsing/table-text';

/** Tables can refer to each other in a circle, so the nested rolls in one result are limited. */
const MOST_NESTED = 50;
const MOST_CHARACTERS = 20_000;

const parsedTables = new WeakMap<OwnTable, RuleTable>();

export function asRuleTable(own: OwnTable): RuleTable {
  const known = parsedTables.get(own);
  if (known) return known;
  const { dice, rows } = readTable(own.text);
  const table: RuleTable = {
    id: own.id,
    title: own.title,
    dice,
    rows: rows.map(({ range, text }) => ({ range, cells: [text] })),
    monsters: own.monsters,
  };
  if (Object.isFrozen(own)) parsedTables.set(own, table);
  return table;
}

/** The referee's own tables, followed by the game's. */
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
function resolveTable({ campaign, rules, rollerDice }: CommandContext, first: RuleTable): TableResult {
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
  const bring = (monster: Monster, count: number): void => {
    if (count > 0) bands.push({ monster, count });
  };
  /** `counts` gathers the dice that were rolled. A table that a rule reads leaves its dice to that rule. */
  const rollWords = (words: string, { usedBy, monsters }: RuleTable, counts: [string, number][]): string => {
    if (usedBy) return words;
    const text = withCountsRolled(words, (dice) => {
      const total = rollDice(dice);
      counts.push([formatDice(parseDice(dice)), total]);
      return total;
    });
    for (const { monster, count } of monsters ? bandsIn(text, namesOf(monsters)) : []) bring(monster, rollDice(count));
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
    const { row, rolled } = rollOnTable(table.title, table, rollerDice);
    working.push(`${table === first ? '' : `${table.title} `}${explainRoll(rolled)}${editNote(table)}`);
    const words = row.cells.map(cellText).filter(Boolean).join(', ');
    length += words.length;
    if (length > MOST_CHARACTERS)
      throw new InputError(
        `One result has at most ${grouped(MOST_CHARACTERS)} characters. Shorten the rows of ${table.title}.`,
      );
    const counts: [string, number][] = [];
    const result = splitAtTables(words)
      .map(({ text, isTable }) => (isTable ? rollNamed(text) : rollWords(text, table, counts)))
      .join('');
    for (const { id, count } of row.monsters ?? []) {
      const at = counts.findIndex(([dice]) => dice === formatDice(parseDice(count)));
      bring(findMonster(rules, id), at < 0 ? rollDice(count) : (counts.splice(at, 1)[0]?.[1] ?? 0));
    }
    return result;
  };

  if (first.rows.length === 0) throw new InputError(`${first.title} has no rows yet.`);
  const text = rollOn(first);
  return { text, why: working.join(' · '), warning: [...warnings].join(' ') || undefined, bands };
}

/** Rolls and logs. Any monsters in the result wait for the referee to start the fight. */
export function rollTable(context: CommandContext, table: RuleTable): TableResult {
  const result = resolveTable(context, table);
  const { text, why, warning } = result;
  const bands = result.bands.map((band) => ({ ...band, monster: rollVariants(context, band.monster) }));
  if (bands.length > 0) context.campaign.wanderers = { name: nameOfBands(bands), bands };
  const prompt = bands.length > 0 ? 'W starts the fight.' : undefined;
  context.log({ kind: 'roll', about: table.id, who: `${table.title}:`, did: text, why, warning: warning ?? prompt });
  return result;
}
