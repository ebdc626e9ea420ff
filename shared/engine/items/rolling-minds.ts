import { totalOf } from '../../dice/roll';
import type { Dice } from '../../dice/source';
import { statedDice } from '../../dice/stated';
import type { Spell } from '../../model/content/effect';
import type { ItemTemplate } from '../../model/content/item';
import { type Gift, giftSchema, type Mind, purposeSchema } from '../../model/content/mind';
import type { GiftEntry, GiftRow, MindRules } from '../../model/content/mind-rules';
import { makePower, rollAmong } from './making';

/** A table may send the roller back to itself, so the rolls for one weapon are limited. */
const MOST_ROLLS = 24;

interface Row {
  readonly share?: number;
  readonly for?: readonly string[];
}

/** The rows that a weapon of this alignment can have. */
export function rowsFor<Each extends Row>(rows: readonly Each[], alignment: string): Each[] {
  return rows.filter((row) => row.for?.includes(alignment) ?? true);
}

function rollRow<Each extends Row>(rows: readonly Each[], dice: Dice): Each | undefined {
  return rollAmong(rows, dice, ({ share = 1 }) => share);
}

export function makeGift(spells: readonly Spell[], entry: GiftEntry): Gift {
  return giftSchema.parse({ ...entry, powers: entry.powers?.map((power) => makePower({ spells }, power, entry)) });
}

function rollLanguages(rules: MindRules, dice: Dice): number {
  let total = 0;
  for (let left = 1, rolled = 0; left > 0 && rolled < MOST_ROLLS; rolled++) {
    const { count = 0, again = 0 } = rollRow(rules.languages, dice) ?? {};
    [total, left] = [total + count, left - 1 + again];
  }
  return total;
}

/** A power that has come up already is left off the die, unless it has a doubled form still to give. */
function rollGifts(rules: MindRules, tables: readonly string[], alignment: string, dice: Dice): GiftRow[] {
  const queue = [...tables];
  const rolled: GiftRow[] = [];
  const isLeft = (row: GiftRow): boolean =>
    row.name === undefined || rolled.filter((each) => each === row).length < (row.doubled ? 2 : 1);
  for (const name of queue) {
    const row = rollRow(rowsFor(rules.powers[name] ?? [], alignment).filter(isLeft), dice);
    if (row) rolled.push(row);
    if (queue.length < MOST_ROLLS) queue.push(...(row?.rolls ?? []));
  }
  return rolled;
}

/** Rolls a mind for a weapon. Unless it is `certain`, the weapon may turn out to have none. */
export function rollMind(
  rules: MindRules,
  spells: readonly Spell[],
  { bonus = 0 }: ItemTemplate,
  dice: Dice,
  certain = false,
): Mind | undefined {
  const destined = rules.purposeful && dice.roll(100) <= rules.purposeful.chance ? rules.purposeful : undefined;
  if (!destined && !certain && dice.roll(100) > rules.chance) return undefined;
  const rank =
    rules.ranks.find(({ intelligence }) => intelligence === destined?.intelligence) ?? rollRow(rules.ranks, dice);
  const { alignment = 'neutral' } = rollRow(rules.alignments, dice) ?? {};
  const tongues = rank?.speaks ? rollLanguages(rules, dice) : 0;
  const rows = rollGifts(rules, rank?.rolls ?? [], alignment, dice);
  const hasPurpose = destined !== undefined || rows.some((row) => row.purpose);
  const purpose = hasPurpose ? rollRow(rowsFor(rules.purposes, alignment), dice) : undefined;
  if (purpose) rows.push(...rollGifts(rules, rules.purposeRolls, alignment, dice));
  const gifts = [...new Set(rows)].flatMap((row) => {
    const { name, doubled } = row;
    if (name === undefined) return [];
    return makeGift(spells, doubled && rows.indexOf(row) !== rows.lastIndexOf(row) ? doubled : { ...row, name });
  });
  const { plus = 0, language = 0, purpose: forPurpose = 0 } = rules.egoFor ?? {};
  const parts = [rank?.ego, plus * Math.max(0, bonus), language * tongues, purpose && forPurpose];
  const earned = [...parts, ...rows.map((row) => row.ego)].reduce((sum: number, part = 0) => sum + part, 0);
  const ego = destined?.ego ?? Math.ceil(earned + totalOf(statedDice(rules.ego ?? '0'), dice));
  return {
    intelligence: destined?.intelligence ?? rank?.intelligence ?? 0,
    ego: Math.max(0, Math.min(99, ego)),
    alignment,
    ...(rank?.speech !== undefined && { speech: rank.speech }),
    ...(tongues > 0 && { languages: `its alignment’s and ${tongues} more` }),
    gifts,
    ...(purpose && { purpose: purposeSchema.parse(purpose) }),
  };
}
