import { cellText, numberAt, plainRows } from '../../../engine/tables/table';
import { amountsIn, editedChance, editedNumber, editsOf } from '../../../engine/tables/table-edits';
import type { Character } from '../../../model/campaign/creature';
import type { Effect } from '../../../model/content/effect';
import type { AdventureRules } from '../../api/adventure';
import type { House } from '../../api/game';
import type { TownLocation } from '../../api/party';
import type { Ruleset } from '../../api/ruleset';
import type { RuleTable } from '../../api/table';
import { readArmorClass } from '../../kit/armor-class';
import { piecesUnder } from '../../kit/gear-tables';
import { CHECKS, checkTable, DANGER_ROWS, dangerTable } from './field-tables';
import { ARMOR, UNARMORED } from './gear';
import { gemTable, treasureWith } from './items/treasure';
import { surpriseUnder } from './round';
import { deadAtUnder } from './wounds';

export const templeTable: RuleTable = {
  id: 'temple',
  title: 'Temple fees',
  usedBy: 'what the temple charges',
  byName: true,
  rows: plainRows([
    ['Wounds or poison', '100 gp'],
    ['Disease', '250 gp'],
    ['A curse', '500 gp'],
    ['A lost limb', '750 gp'],
    ['Raising (not elves)', '1,000 gp'],
  ]),
};

/** The row that prices each service. */
const FEE_ROWS: Readonly<Record<string, number>> = { heal: 0, poison: 0, disease: 1, curse: 2, limb: 3, raise: 4 };

function withFees(house: House, location: TownLocation): TownLocation {
  const services = location.services.map((service) => {
    const row = FEE_ROWS[service.id];
    if (row === undefined) return service;
    const [fee, printed = 1] = [Math.max(0, editedNumber(house, templeTable, row, 1)), numberAt(templeTable, row, 1)];
    return { ...service, price: (character: Character) => ((service.price?.(character) ?? 0) / printed) * fee };
  });
  return { ...location, services };
}

/** Gives the function that turns a printed amount of one of the dangers into the referee's. Any other amount stands. */
function dangersUnder(
  house: House,
): <Amount extends string | null | undefined>(
  danger: keyof typeof DANGER_ROWS,
  amount: Amount,
  column?: number,
) => Amount | string {
  const edits = editsOf(house, dangerTable);
  return (danger, amount, column = 1) => {
    const row = DANGER_ROWS[danger];
    const printed = amountsIn(cellText(dangerTable.rows[row]?.cells[column] ?? ''));
    return amountsIn(edits(row, column))[printed.indexOf(amount ?? '')] ?? amount;
  };
}

function withDangers(rules: Ruleset, house: House): Ruleset {
  const amount = dangersUnder(house);
  const { combat, adventure } = rules;

  function adaptEffect(effect: Effect): Effect {
    const { tags = [], damage, condition } = effect;
    if (tags.includes('poison') && condition?.atEnd !== undefined) {
      const [rounds, atEnd] = [amount('poison', condition.rounds), amount('poison', condition.atEnd, 0)];
      return { ...effect, condition: { ...condition, rounds, atEnd } };
    }
    if (!tags.includes('normal fire')) return effect;
    if (!condition) return { ...effect, damage: amount('oilUnderfoot', damage) };
    const burning = { ...condition, atEnd: amount('doused', condition.atEnd) };
    return { ...effect, damage: amount('doused', damage), condition: burning };
  }

  const traps: AdventureRules['traps'] = adventure.traps.map((trap) => {
    if (trap.tags?.includes('fall')) return { ...trap, damage: amount('fall', trap.damage) };
    if (!trap.delayed) return trap;
    return { ...trap, damage: amount('poison', trap.damage, 0), rounds: amount('poison', trap.rounds) };
  });
  const fallDamage = { ...combat.fallDamage, dice: amount('fall', combat.fallDamage.dice) };
  return {
    ...rules,
    combat: { ...combat, adaptEffect, fallDamage, deadAt: deadAtUnder(house) },
    adventure: { ...adventure, traps },
  };
}

/** Lays the edited tables over the parts of the game that are handed no creature to learn of them from. */
export function withTableEdits(printed: Ruleset, house: House): Ruleset {
  if (printed.tables.every((table) => house.table(table) === table)) return printed;
  const rules = house.table(dangerTable).editedBy ? withDangers(printed, house) : printed;
  const { sheet, combat, items, party } = rules;
  return {
    ...rules,
    sheet: { ...sheet, readArmor: (text) => readArmorClass(text, piecesUnder(house, ARMOR), UNARMORED) },
    combat: { ...combat, ...surpriseUnder(house) },
    items: {
      ...items,
      rollTreasure: treasureWith(house.table(gemTable)),
      silverBends: editedChance(house, checkTable, CHECKS.silverBends),
    },
    party: { ...party, locations: party.locations.map((location) => withFees(house, location)) },
  };
}
