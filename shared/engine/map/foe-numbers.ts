import { type Foe, isFoe } from '../../model/campaign/creature';
import type { Fight } from '../../model/campaign/fight';
import type { Id } from '../../model/fields';
import { trailingNumberOf } from '../parsing/foe-names';
import type { Sighted } from './sighted';

// Monsters are numbered in the order that the players see them, since a first "Orc 3" would tell of two more.

/** The longest monster name that leaves room for a number. */
const LONGEST_KIND = 194;

export function labelOf({ monster }: Foe, number: number): string {
  return number === 0 ? monster.name : `${monster.name.slice(0, LONGEST_KIND)} ${number}`;
}

/** Null when the referee has given it a name of its own. */
export function numberInName(foe: Foe): number | null {
  const numbers = [0, trailingNumberOf(foe.name)];
  return numbers.find((number) => labelOf(foe, number) === foe.name) ?? null;
}

export function byKind(foes: readonly Foe[]): Foe[][] {
  const kinds = new Map<string, Foe[]>();
  for (const foe of foes) kinds.set(foe.monster.name, [...(kinds.get(foe.monster.name) ?? []), foe]);
  return [...kinds.values()];
}

/** The highest number that the players have seen among these monsters. One seen without a number counts as 1. */
export function highestSeenNumber({ seats }: Fight, sameKind: readonly Foe[]): number {
  return Math.max(0, ...sameKind.map(({ id }) => (seats[id]?.seenAs === 0 ? 1 : (seats[id]?.seenAs ?? 0))));
}

/**
 * The numbers for monsters that are in view for the first time. The first of its kind gets none if it appears alone.
 */
export function newNumbers(fight: Fight, sighted: readonly Sighted[]): Map<Id, number> {
  const fresh = new Set(
    sighted.flatMap(({ creature, seat }) => (isFoe(creature) && seat?.seenAs === undefined ? creature.id : [])),
  );
  const numbers = new Map<Id, number>();
  for (const sameKind of fresh.size > 0 ? byKind(Object.values(fight.foes)) : []) {
    const [last, newcomers] = [highestSeenNumber(fight, sameKind), sameKind.filter(({ id }) => fresh.has(id))];
    newcomers.forEach(({ id }, index) => numbers.set(id, last === 0 && newcomers.length === 1 ? 0 : last + index + 1));
  }
  return numbers;
}
