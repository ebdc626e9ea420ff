import { InputError } from '../../base/errors';
import { capitalised, grouped } from '../../base/words';
import { formatDice } from '../../dice/expression';
import { parseDice, tryParseDice } from '../../dice/parse';
import { explainRoll, roll } from '../../dice/roll';
import type { OwnTable, Wanderers } from '../../model/campaign/adventure';
import type { Campaign } from '../../model/campaign/campaign';
import { MOST_CREATURES } from '../../model/campaign/encounter';
import type { Encounters } from '../../model/content/table';
import type { Monster } from '../../model/content/monster';
import { bandsIn, nameOfBands, namesOf } from '../../packs/bands';
import type { CommandContext } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import type { RuleTable } from '../../rules/api/table';
import { findMonster } from '../combat/find-monster';
import { amongChoices, rollVariants } from '../monsters/variants';
import { editNote, rollOnTable } from '../tables/reader';
import { readNpcs, type WantedNpcs } from '../parsing/npcs';
import { partyLevelOf } from '../items/hoards';
import { meetNpcs, type NpcGroup } from '../party/npc-groups';
import { inTheSingular, withCountsRolled } from '../parsing/row-dice';
import { cellText } from '../tables/table';
import { readTable, splitAtTables } from '../parsing/table-text';
import { wanderingOf } from './settings';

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
  const wanted = title.trim().toLowerCase();
  const titled = tables.filter((table) => table.title.toLowerCase() === wanted);
  // A pack's own "Forest" is meant before the game's encounter table of that name.
  return titled.find(({ encounters }) => !encounters) ?? titled[0];
}

/** The tables that the wandering check can roll on. */
export function canWander({ id, monsters, encounters, dice, usedBy, rows }: RuleTable, rules: Ruleset): boolean {
  if (encounters) return encounters.kind !== 'sub-table';
  const bringsMonsters = dice !== undefined && !usedBy && rows.some((row) => row.monsters?.length);
  return monsters !== undefined || id === rules.exploring.wanderingTableId || bringsMonsters;
}

export interface TableResult {
  readonly text: string;
  readonly why: string;
  readonly warning: string | undefined;
  readonly bands: Wanderers['bands'];
  /** The non-player characters among the bands. */
  readonly met: readonly NpcGroup[];
}

/** How many of a table's monsters come on another level of the dungeon than their own. */
function numberOnLevel(count: number, { monsterLevel, neverMore }: Encounters, dungeonLevel?: number): number {
  if (monsterLevel === undefined || dungeonLevel === undefined || count < 1) return count;
  const deeper = dungeonLevel - monsterLevel;
  return deeper < 0 ? Math.max(1, count + deeper) : count * (neverMore ? 1 : deeper + 1);
}

/** Rolls on a table, and on every table that its row names. Dice that count monsters or treasure are rolled too. */
function resolveTable({ campaign, rules, dice, rollerDice }: CommandContext, first: RuleTable): TableResult {
  const tables = tablesOf(campaign, rules);
  const working: string[] = [];
  const warnings = new Set<string>();
  const bands: Wanderers['bands'] = [];
  const met: NpcGroup[] = [];
  /** What the outermost tables say of where the party is. */
  const place: { kind?: Encounters['kind']; dungeonLevel?: number } = {};
  let nested = 0;
  let length = 0;

  const rollDice = (dice: string): number => {
    const rolled = roll(parseDice(dice), rollerDice);
    if (rolled.dice.length > 0) working.push(explainRoll(rolled));
    return rolled.total;
  };
  const bring = (monster: Monster, wanted: number): void => {
    const count = Math.min(wanted, MOST_CREATURES - bands.reduce((sum, band) => sum + band.count, 0));
    if (count < wanted) warnings.add(`A fight holds at most ${MOST_CREATURES} creatures. W starts it with those.`);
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
  const meet = (wanted: WantedNpcs): string => {
    const group = meetNpcs(rules, dice, wanted, place, met);
    met.push(group);
    for (const { monster, count } of group.bands) bring(monster, count);
    return group.words;
  };
  const rollNamed = (title: string): string => {
    if (tryParseDice(title)) return String(rollDice(title));
    const table = tableTitled(tables, title);
    const npcs = table ? undefined : readNpcs(rules.party, title);
    if (!table?.dice && !npcs) warnings.add(`No table to roll on is called ${title}.`);
    else if (++nested > MOST_NESTED) warnings.add(`Stopped after ${MOST_NESTED} nested rolls.`);
    else if (table) return rollOn(table);
    else if (npcs) return meet(npcs);
    return `[${title}]`;
  };
  const rollOn = (table: RuleTable): string => {
    const { encounters } = table;
    if (encounters?.kind !== 'sub-table') place.kind ??= encounters?.kind;
    place.dungeonLevel ??= encounters?.dungeonLevel ?? encounters?.monsterLevel;
    const { row, rolled } = rollOnTable(table.title, table, rollerDice);
    working.push(`${table === first ? '' : `${table.title} `}${explainRoll(rolled)}${editNote(table)}`);
    const words = row.cells.map(cellText).filter(Boolean).join(', ');
    length += words.length;
    if (length > MOST_CHARACTERS)
      throw new InputError(
        `One result has at most ${grouped(MOST_CHARACTERS)} characters. Shorten the rows of ${table.title}.`,
      );
    const counts: [string, number][] = [];
    let result = splitAtTables(words)
      .map(({ text, isTable }) => (isTable ? rollNamed(text) : rollWords(text, table, counts)))
      .join('');
    const brought = (row.monsters ?? []).map(({ id, count: stated, variants }) => {
      const at = counts.findIndex(([dice]) => dice === formatDice(parseDice(stated)));
      const usual = at < 0 ? rollDice(stated) : (counts.splice(at, 1)[0]?.[1] ?? 0);
      const count = encounters ? numberOnLevel(usual, encounters, place.dungeonLevel) : usual;
      return { monster: amongChoices(findMonster(rules, id), variants), count, usual };
    });
    for (const { monster, count, usual } of brought) {
      bring(monster, count);
      if (count !== usual) working.push(`${usual} becomes ${count} on dungeon level ${String(place.dungeonLevel)}`);
      if (encounters) result = inTheSingular(result, monster.name);
    }
    return brought.some(({ count, usual }) => count !== usual) ? nameOfBands(brought) : result;
  };

  if (first.rows.length === 0) throw new InputError(`${first.title} has no rows yet.`);
  const text = rollOn(first);
  return { text, why: working.join(' · '), warning: [...warnings].join(' ') || undefined, bands, met };
}

/** Leaves those who were met waiting for the referee to start the fight. */
function setWaiting(context: CommandContext, met: readonly NpcGroup[], found: Wanderers['bands']): void {
  const bands = found.map((band) => ({ ...band, monster: rollVariants(context, band.monster) }));
  if (bands.length === 0) return;
  const ofGroups = new Set(met.flatMap((group) => group.bands.map(({ monster }) => monster)));
  const names = [
    ...met.flatMap(({ title, words, bands: own }) => (own.length > 0 ? (title ?? words) : [])),
    nameOfBands(bands.filter(({ monster }) => !ofGroups.has(monster))),
  ];
  context.campaign.wanderers = { name: capitalised(names.filter(Boolean).join(', ')).slice(0, 200), bands };
  for (const { who, what } of met.flatMap(({ roster }) => roster))
    context.log({ kind: 'note', about: 'npc', did: who, why: what });
}

const PROMPT = 'W starts the fight.';

/** Rolls and logs. Any monsters in the result wait for the referee to start the fight. */
export function rollTable(context: CommandContext, table: RuleTable): TableResult {
  const result = resolveTable(context, table);
  const { text, why, warning, bands, met } = result;
  setWaiting(context, met, bands);
  const prompt = bands.length > 0 ? PROMPT : undefined;
  // A row that lists the sorts to roll among gives way to the sort that was rolled.
  const listsSorts = bands.some(({ monster }) =>
    monster.variants?.some(({ choices }) => choices.length > 1 && choices.every(({ name }) => text.includes(name))),
  );
  const rolled = listsSorts ? context.campaign.wanderers?.name : undefined;
  const did = table.encounters ? (rolled ?? capitalised(text)) : text;
  context.log({ kind: 'roll', about: table.id, who: `${table.title}:`, did, why, warning: warning ?? prompt });
  return result;
}

/** Rolls those whom a row names in brackets, for the dungeon level of the chosen wandering table, or else the party's level. */
export function rollNpcs(context: CommandContext, words: string): void {
  const { campaign, rules, dice, log } = context;
  const wanted = readNpcs(rules.party, words);
  if (!wanted) throw new InputError(`This game has no NPC party called ${words}.`);
  const { kind, dungeonLevel } = findTable(campaign, rules, wanderingOf(campaign, rules).tableId)?.encounters ?? {};
  const chosenLevel = campaign.wandering.tableId === undefined ? undefined : dungeonLevel;
  const place = { kind, dungeonLevel: chosenLevel ?? partyLevelOf(context) ?? 1 };
  const group = meetNpcs(rules, dice, wanted, place, []);
  setWaiting(context, [group], group.bands);
  const warning = group.bands.length > 0 ? PROMPT : undefined;
  log({ kind: 'roll', about: 'npc-party', did: capitalised(group.words), warning });
}
