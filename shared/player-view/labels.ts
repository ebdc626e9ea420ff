import { command } from '../campaign/commands/command';
import { asItStands } from '../campaign/commands/seating';
import { type Foe, isFoe } from '../campaign/creature';
import type { Fight } from '../campaign/fight';
import type { Id } from '../campaign/fields';
import { activeFight } from '../combat/lineup';
import { knowledgeOf } from '../map/fog';
import { tableMap } from '../map/tokens';
import { type Sighted, sightedIn } from './sighted';

// Monsters are numbered in the order that the players see them, since a first "Orc 3" would tell of two more.

/** Leaves room in a name for the number. */
const LONGEST_KIND = 194;

export function labelOf({ monster }: Foe, number: number): string {
  return number === 0 ? monster.name : `${monster.name.slice(0, LONGEST_KIND)} ${number}`;
}

/** Null when the referee has given it a name of its own. */
function numberInName(foe: Foe): number | null {
  const numbers = [0, Number(/ (\d{1,4})$/.exec(foe.name)?.[1] ?? 0)];
  return numbers.find((number) => labelOf(foe, number) === foe.name) ?? null;
}

function byKind(foes: readonly Foe[]): Foe[][] {
  const kinds = new Map<string, Foe[]>();
  for (const foe of foes) kinds.set(foe.monster.name, [...(kinds.get(foe.monster.name) ?? []), foe]);
  return [...kinds.values()];
}

/** The highest number that the players have met among these. One with no number counts as the first. */
function lastSeen({ seats }: Fight, kin: readonly Foe[]): number {
  return Math.max(0, ...kin.map(({ id }) => (seats[id]?.seenAs === 0 ? 1 : (seats[id]?.seenAs ?? 0))));
}

/** The numbers due to monsters that are in view for the first time. The first of a kind, if it comes alone, has none. */
export function newNumbers(fight: Fight, sighted: readonly Sighted[]): Map<Id, number> {
  const fresh = new Set(
    sighted.flatMap(({ creature, seat }) => (isFoe(creature) && seat?.seenAs === undefined ? creature.id : [])),
  );
  const numbers = new Map<Id, number>();
  for (const kin of fresh.size > 0 ? byKind(Object.values(fight.foes)) : []) {
    const [last, newcomers] = [lastSeen(fight, kin), kin.filter(({ id }) => fresh.has(id))];
    newcomers.forEach(({ id }, index) => numbers.set(id, last === 0 && newcomers.length === 1 ? 0 : last + index + 1));
  }
  return numbers;
}

/** Those still unseen give up any number that is now taken, for the lowest that is free. */
function makeWay(fight: Fight, kin: readonly Foe[]): void {
  let next = lastSeen(fight, kin);
  if (next === 0) return;
  const unseen = kin.filter(({ id }) => fight.seats[id]?.seenAs === undefined);
  const held = new Set(unseen.map(numberInName));
  for (const foe of unseen.filter((each) => (numberInName(each) ?? Infinity) <= next)) {
    do next++;
    while (held.has(next));
    foe.name = labelOf(foe, next);
  }
}

export const labelCommands = {
  /** Gives the monsters in view their numbers for good, in the referee's list as in the players'. */
  'fight/number-seen': command({}, ({ campaign, fight, log }) => {
    const label = 'Number the monsters in view';
    const standing = asItStands(campaign);
    const before = activeFight(standing);
    if (!fight || !before || Object.keys(before.foes).every((id) => before.seats[id]?.seenAs !== undefined))
      return label;
    const map = tableMap(standing);
    const numbers = newNumbers(
      before,
      sightedIn(standing, map ? { map, knowledge: knowledgeOf(standing, map) } : null),
    );
    if (numbers.size === 0) return label;
    for (const [id, number] of numbers) {
      const [foe, seat] = [fight.foes[id], fight.seats[id]];
      if (seat) seat.seenAs = number;
      if (foe && numberInName(foe) !== null) foe.name = labelOf(foe, number);
    }
    const foes = Object.values(fight.foes);
    for (const kin of byKind(foes)) makeWay(fight, kin);
    const renamed = foes.flatMap(({ id, name }) =>
      name === before.foes[id]?.name ? [] : `${before.foes[id]?.name} is now ${name}`,
    );
    if (renamed.length > 0) log({ did: 'Numbered as the players see them', why: renamed.join(', '), secret: true });
    return label;
  }),
};
