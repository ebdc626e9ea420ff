import { chanceToHit } from '@shared/engine/combat/house-attacks';
import { lineupOf } from '@shared/engine/combat/lineup';
import { rollNeeded } from '@shared/engine/combat/matchup';
import { currentPhase } from '@shared/engine/combat/round';
import type { RulesetId } from '@shared/model/ruleset-ids';
import { editBetween } from '@shared/model/content/table-edits';
import { rulesetOf, rulesOf } from '@shared/rules/registry';
import { homebrew, Table } from '../../support/table';

const SCORES = 'STR 12 DEX 12 CON 12 INT 12 WIS 12 CHA 12';

export const RAIDER = homebrew({ armorClass: { descending: 7 }, routines: [[{ name: 'club', damage: '1d6' }]] });

/** A campaign whose rules change as it goes, with Maud the fighter in it. */
export class HouseTable extends Table {
  constructor(rulesetId: RulesetId, ...own: object[]) {
    super(rulesetId);
    if (own.length > 0) this.write(...own);
    this.add('Maud, fighter 1');
  }

  get played() {
    return rulesOf(this.campaign);
  }

  get turn() {
    return currentPhase(this.played, lineupOf(this.fight, this.campaign.characters));
  }

  add(who: string) {
    this.run({ type: 'party/add', text: `${who}, 20 hp, damage 1d8, ${SCORES}` });
  }

  write(...save: object[]) {
    return this.run({ type: 'house/change', save });
  }

  /** The face that the attacker's player would call `high` in a game that rolls high. */
  face(high: number) {
    return this.played.advantage === 'high' ? high : 21 - high;
  }

  /** Maud attacks. Returns the line about the blow. */
  swing(high: number, ...dice: number[]) {
    this.run({ type: 'turn/attack', ids: [this.who('Maud').id] }, [this.face(high), ...dice]);
    return this.events('attack')[0];
  }

  needed(attacker: string, defender: string) {
    const { sheet } = this.played;
    const needed = rollNeeded(
      this.played,
      this.who(attacker),
      this.who(defender),
      sheet.attacksOf(this.who(attacker))[0],
    );
    return { ...needed, chance: chanceToHit(this.played.house, this.who(attacker), needed) };
  }

  /** The working of every line that a step logs. */
  working(step: () => unknown) {
    const from = this.history.log.length;
    step();
    return this.history.log
      .slice(from)
      .map(({ why }) => why)
      .join('\n');
  }

  rollInitiative(script: number[]) {
    while (this.turn.id !== 'initiative') this.next([6, 6]);
    return this.next(script);
  }
}

export function fightUnder(rulesetId: RulesetId, ...own: object[]) {
  return new HouseTable(rulesetId, ...own).against(RAIDER, 90);
}

export const printedTable = (game: RulesetId, tableId: string) =>
  rulesetOf(game).tables.find(({ id }) => id === tableId).unedited;

/** A house rule that gives each row of a table the fields that `change` returns for it. */
export function editRows(game: RulesetId, tableId: string, change) {
  const printed = printedTable(game, tableId);
  const rows = printed.rows.map((row) => ({ ...row, ...change(row) }));
  return { kind: 'table' as const, name: 'Our way', on: true, tableId, ...editBetween(printed, { ...printed, rows }) };
}

/** A house rule that replaces each cell of a table with `change(value, column, row)`. */
export function editCells(game: RulesetId, tableId: string, change) {
  const { columns } = printedTable(game, tableId);
  return editRows(game, tableId, (row) => ({
    cells: Object.fromEntries(
      columns.map((column) => [column.key, change(row.cells?.[column.key] ?? null, column, row)]),
    ),
  }));
}
