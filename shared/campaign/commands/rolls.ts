import { z } from 'zod';
import { parseDice } from '../../dice/parse';
import { explainRoll, roll } from '../../dice/roll';
import { cellText, rollChance, rollOnTable, type RuleTable } from '../../rules/core/table';
import type { Ruleset } from '../../rules/ruleset';
import { monsterSchema } from '../../packs/monster';
import { rollCheckFor } from '../../combat/checks';
import { specimenOf } from '../encounter';
import { name } from '../fields';
import { command, found } from './command';

function tableOf(rules: Ruleset, tableId: string): RuleTable {
  return found(
    rules.tables.find(({ id }) => id === tableId),
    'table',
  );
}

export const rollCommands = {
  'roll/dice': command(
    { dice: z.string(), label: z.string().max(2500).optional() },
    ({ rules, hand, log }, { dice, label }) => {
      const rolled = roll(parseDice(dice, rules.advantage), hand);
      log({ who: `${label ?? dice.trim()}:`, did: String(rolled.total), why: explainRoll(rolled) });
      return `Roll ${dice.trim()}`;
    },
  ),

  /** A save or morale check for a monster that is in no fight. */
  'roll/monster-check': command({ monster: monsterSchema, check: name }, (context, { monster, check }) => {
    rollCheckFor(context, specimenOf(monster), check, {}, null);
    return `A roll for ${monster.name}`;
  }),

  'roll/table': command({ tableId: name }, ({ rules, hand, log }, { tableId }) => {
    const table = tableOf(rules, tableId);
    const { row, rolled } = rollOnTable(table, hand);
    log({ who: `${table.title}:`, did: row.cells.map(cellText).join(', '), why: explainRoll(rolled) });
    return `Roll on ${table.title}`;
  }),

  'roll/cell': command({ tableId: name, row: z.int(), column: z.int() }, (context, { tableId, row, column }) => {
    const table = tableOf(context.rules, tableId);
    const cell = table.rows[row]?.cells[column];
    rollChance(context, found(typeof cell === 'string' ? null : cell, 'roll'));
    return `Roll on ${table.title}`;
  }),
};
