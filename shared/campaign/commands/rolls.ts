import { z } from 'zod';
import { findTable, rollTable } from '../../adventure/tables';
import { parseDice } from '../../dice/parse';
import { explainRoll, roll } from '../../dice/roll';
import { rollChance, type RuleTable } from '../../rules/core/table';
import { monsterSchema } from '../../packs/monster';
import { rollCheckFor } from '../../combat/checks';
import { specimenOf } from '../encounter';
import { name } from '../fields';
import { battleOf, command, type Context, found } from './command';
import { use } from './using';
import { TURNING_TABLE_ID, turningsIn } from '../../combat/turning';
import { levelOf } from '../../effects/use';
import { TURN_UNDEAD } from '../../rules/core/turning';

function tableOf({ campaign, rules }: Context, tableId: string): RuleTable {
  return found(findTable(campaign, rules, tableId), 'table');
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

  'roll/table': command({ tableId: name }, (context, { tableId }) => {
    const table = tableOf(context, tableId);
    rollTable(context, table);
    return `Roll on ${table.title}`;
  }),

  'roll/cell': command({ tableId: name, row: z.int(), column: z.int() }, (context, { tableId, row, column }) => {
    const table = tableOf(context, tableId);
    const cell = table.rows[row]?.cells[column];
    const chance = found(typeof cell === 'string' ? null : cell, 'roll');
    // With undead in the fight, this is a cleric's own try: one of the column's level, if there is one.
    const turnings = tableId === TURNING_TABLE_ID && context.fight ? turningsIn(context.rules, battleOf(context)) : [];
    const turning = turnings.find(({ cleric }) => String(levelOf(cleric)) === table.columns?.[column]) ?? turnings[0];
    if (turning) return use(context, turning.cleric.id, { key: TURN_UNDEAD, targetIds: turning.targetIds }, true);
    rollChance(context, chance);
    return `Roll on ${table.title}`;
  }),
};
