import type { Creature } from '../../model/campaign/creature';
import type { Attack } from '../../model/content/monster';
import type { Lineup, RollContext } from '../../rules/api/context';

/*
 * The procedures derive the same numbers from a creature on every roll. At the table that costs nothing worth saving.
 * The simulator's creatures carry a keeper, which lets those answers be remembered for as long as the creature stays
 * as it is. So a derivation may read anything but its name, its hit points, the counters of a condition, and the
 * fight, and its answer must not hold on to the creature.
 */

/**
 * The answers for one creature in one state, each in its derivation's slot. The first three places hold a number that
 * is even and unique in the simulation, the way to the creature's present memory, and the memory of its double. When
 * the creature changes it is given a blank one, which has only the second of these.
 */
export type Memory = [index: number | undefined, recollect: () => Memory, double: Memory | undefined, ...unknown[]];

export const KEEPER = Symbol('keeper');

type Kept = Creature & { readonly [KEEPER]?: Memory };
type Answer = object | string | number | boolean;

interface Meeting<Value> {
  readonly attack: unknown;
  readonly value: Value;
  readonly earlier: Meeting<Value> | undefined;
}

/** An attack that is made anew for each roll would otherwise fill the memory. */
const MOST_ATTACKS = 12;

let slots = 3;

export function newMemory(index: number | undefined, recollect: () => Memory): Memory {
  const memory: Memory = [index, recollect, undefined];
  while (memory.length < slots) memory.push(undefined);
  return memory;
}

const present = (memory: Memory): Memory => (memory[0] === undefined ? memory[1]() : memory);

/** The keeper for another view of the same creature, from which other things are derived. */
export function keeperOfDouble(creature: Creature): Memory | undefined {
  const recollect = (): Memory => {
    const memory = present((creature as Kept)[KEEPER] as Memory);
    return (memory[2] ??= newMemory((memory[0] ?? 0) + 1, recollect));
  };
  return (creature as Kept)[KEEPER] && newMemory(undefined, recollect);
}

/** `given` must be the same on every call in one simulation, as the ruleset is. */
export function recalled<Value extends Answer, Given = void, Kind extends Creature = Creature>(
  derive: (creature: Kind, given: Given) => Value,
): (creature: Kind, given: Given) => Value {
  const slot = slots++;
  const learn = (memory: Memory, creature: Kind, given: Given): Value =>
    (present(memory)[slot] ??= derive(creature, given)) as Value;
  return (creature, given) => {
    const memory = (creature as Kept)[KEEPER];
    if (memory === undefined) return derive(creature, given);
    const known = memory[slot] as Value | undefined;
    return known === undefined ? learn(memory, creature, given) : known;
  };
}

/** For what depends on an attack, or some other means, and both parties to it. */
export function recalledOfPair<Value, Given = void, Means = Attack>(
  derive: (attacker: Creature, defender: Creature, attack: Means, given: Given) => Value,
): typeof derive {
  type Met = (Meeting<Value> | undefined)[];
  const slot = slots++;
  const learn: typeof derive = (attacker, defender, attack, given) => {
    const met = (present((attacker as Kept)[KEEPER] as Memory)[slot] ??= []) as Met;
    const index = present((defender as Kept)[KEEPER] as Memory)[0] ?? 0;
    let count = 0;
    for (let meeting = met[index]; meeting !== undefined; meeting = meeting.earlier, count++)
      if (meeting.attack === attack) return meeting.value;
    const value = derive(attacker, defender, attack, given);
    met[index] = { attack, value, earlier: count < MOST_ATTACKS ? met[index] : undefined };
    return value;
  };
  return (attacker, defender, attack, given) => {
    const ours = (attacker as Kept)[KEEPER];
    const theirs = (defender as Kept)[KEEPER];
    if (ours === undefined || theirs === undefined) return derive(attacker, defender, attack, given);
    const met = ours[slot] as Met | undefined;
    const index = theirs[0];
    const last = met === undefined || index === undefined ? undefined : met[index];
    return last !== undefined && last.attack === attack ? last.value : learn(attacker, defender, attack, given);
  };
}

/** For what depends on every creature in a fight, standing or not. */
export function recalledOfAll<Value extends Answer, Given = void>(
  derive: (creatures: readonly Creature[], given: Given) => Value,
): (lineup: Lineup, given: Given) => Value {
  const slot = slots++;
  const learn = ({ combatants, company }: Lineup, given: Given): Value => {
    const answers = company?.recollect() ?? [];
    return (answers[slot] ??= derive(
      combatants.map(({ creature }) => creature),
      given,
    )) as Value;
  };
  return (lineup, given) => (lineup.company?.answers[slot] as Value | undefined) ?? learn(lineup, given);
}

type Deed = (context: RollContext, attacker: Creature, defender: Creature, attack: Attack) => void;

/** For a deed that can change only the attacker: once it has rolled nothing and changed nothing, it is skipped. */
export function unlessIdle(deed: Deed): Deed {
  const recordOf = recalledOfPair((): { idle?: boolean } => ({}));
  return (context, attacker, defender, attack) => {
    const record = recordOf(attacker, defender, attack);
    if (record.idle) return;
    const before = (attacker as Kept)[KEEPER];
    // A blank memory stays blank through a change, so it could not show one.
    if (record.idle === false || before?.[0] === undefined) {
      deed(context, attacker, defender, attack);
      return;
    }
    record.idle = true;
    const roll = (sides: number): number => ((record.idle = false), context.dice.roll(sides));
    const dice = { nextIsTyped: false, quiet: true, roll };
    deed({ ...context, dice, rollerDice: dice }, attacker, defender, attack);
    record.idle &&= (attacker as Kept)[KEEPER] === before;
  };
}

/** Deletes a field. The simulator only blanks it, since a deletion slows every later read of a long-lived record. */
export function unset<Key extends string>(
  { log }: Pick<RollContext, 'log'>,
  record: { [Field in Key]?: unknown },
  key: Key,
): void {
  if (record[key] === undefined) return;
  if (log) delete record[key];
  else record[key] = undefined;
}
