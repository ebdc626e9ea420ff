import type { RulesetId } from '@shared/model/ruleset-ids';
import { homebrew, Table } from './table';

/** Ash and Bea, fighters with 40 hit points, against some of a monster made for the test. It is called Raider. */
export function fightWith(fields: object, hitPoints = [30], game: RulesetId = 'basic'): Table {
  const table = new Table(game, ['Ash, fighter 5, 40 hp, AC 5, 1d8', 'Bea, fighter 5, 40 hp, AC 5, 1d8']);
  const routines = [[{ name: 'bite', damage: '1d6' }]];
  return table.against(homebrew({ armorClass: { descending: 9 }, routines, ...fields }), ...hitPoints);
}

/** A monster's fields, for one that has a power called Power. */
export function withPower(power: object, fields: object = {}): object {
  return { powers: [{ name: 'Power', ...power }], ...fields };
}

export function conditionsOf(table: Table, name: string): string[] {
  return table.who(name).conditions.map((condition) => condition.name);
}
