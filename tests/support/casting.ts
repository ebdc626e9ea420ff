import type { Table } from './table';

/** The rounds left of each of a creature's conditions, by name. */
export function statesOf(game: Table, name: string): Record<string, number | null> {
  return Object.fromEntries(game.who(name).conditions.map((condition) => [condition.name, condition.rounds]));
}

/** Uses a power in one of its several ways. */
export function castAs(
  game: Table,
  option: string,
  user: string,
  key: string,
  targets: string[],
  script: number[] = [],
) {
  const targetIds = targets.map((name) => game.who(name).id);
  return game.runThrough({ type: 'creature/use', id: game.who(user).id, key, targetIds, option, now: true }, script);
}
