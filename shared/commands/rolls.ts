import { z } from 'zod';
import { mustExist } from '../base/errors';
import { parseDice } from '../dice/parse';
import { explainRoll, roll } from '../dice/roll';
import { rollCheckFor } from '../engine/combat/checks';
import { fightContextOf } from '../engine/combat/context';
import { TURN_UNDEAD, TURNING_TABLE_ID, turningsIn } from '../engine/combat/turning';
import { levelOf } from '../engine/effects/use';
import { useOrDeclare } from '../engine/effects/use-or-declare';
import { findTable, rollNpcs, rollTable } from '../engine/exploring/tables';
import { rollChance } from '../engine/tables/table';
import { specimenOf } from '../model/campaign/encounter';
import { monsterSchema } from '../model/content/monster';
import { name } from '../model/fields';
import type { CommandContext } from '../rules/api/context';
import type { RuleTable } from '../rules/api/table';
import { command } from './command';

function tableOf({ campaign, rules }: CommandContext, tableId: string): RuleTable {
  return mustExist(findTable(campaign, rules, tableId), 'table');
}

export const rollCommands = {
  'roll/dice': command(
    { dice: z.string(), label: z.string().max(2500).optional() },
    ({ rules, rollerDice, log }, { dice, label }) => {
      const rolled = roll(parseDice(dice, rules.advantage), rollerDice);
      log({ kind: 'roll', who: `${label ?? dice.trim()}:`, did: String(rolled.total), why: explainRoll(rolled) });
      return `Roll ${dice.trim()}`;
    },
  ),

  /** A save or morale check for a monster that is in no fight. */
  'roll/monster-check': command({ monster: monsterSchema, check: name }, (context, { monster, check }) => {
    rollCheckFor(context, specimenOf(monster), check, {}, null);
    return `A roll for ${monster.name}`;
  }),

  'roll/table': command({ tableId: name }, (context, { tableId }) => {
    const table = tableOf(context, tableId);
    rollTable(context, table);
    return `Roll on ${table.title}`;
  }),

  'roll/npcs': command({ words: name }, (context, { words }) => {
    rollNpcs(context, words);
    return 'Roll non-player characters';
  }),

  'roll/cell': command({ tableId: name, row: z.int(), column: z.int() }, (context, { tableId, row, column }) => {
    const table = tableOf(context, tableId);
    const cell = table.rows[row]?.cells[column];
    const chance = mustExist(typeof cell === 'string' ? null : cell, 'roll');
    // With undead in the fight, this rolls a real turning, by a cleric of the column's level if there is one.
    const turnings =
      tableId === TURNING_TABLE_ID && context.fight ? turningsIn(context.rules, fightContextOf(context)) : [];
    const turning = turnings.find(({ cleric }) => String(levelOf(cleric)) === table.columns?.[column]) ?? turnings[0];
    if (turning)
      return useOrDeclare(context, turning.cleric.id, { key: TURN_UNDEAD, targetIds: turning.targetIds }, true);
    rollChance(context, chance);
    return `Roll on ${table.title}`;
  }),
};
