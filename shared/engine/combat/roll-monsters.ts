import { InputError } from '../../base/errors';
import { plural } from '../../base/words';
import { parseDice } from '../../dice/parse';
import { explainRoll, roll } from '../../dice/roll';
import { newId } from '../../model/campaign/campaign';
import { type Group, type Member, MOST_CREATURES } from '../../model/campaign/encounter';
import { hitPointDice } from '../../model/content/hit-dice';
import type { Monster } from '../../model/content/monster';
import { findMonster } from './find-monster';
import type { CommandContext, RollContext } from '../../rules/api/context';

export function rollHitPoints({ dice }: RollContext, monster: Monster): number {
  return Math.max(1, roll(hitPointDice(monster), dice).total);
}

/** Reads "6" or rolls "2d4". */
export function rollCount({ rollerDice, log }: CommandContext, count: string, monster: Monster): number {
  const rolled = roll(parseDice(count), rollerDice);
  if (rolled.dice.length === 0) return rolled.total;
  const total = Math.max(1, rolled.total);
  log({
    kind: 'roll',
    about: 'number-appearing',
    who: `Number of ${plural(monster.name)}:`,
    did: String(total),
    why: explainRoll(rolled),
  });
  return total;
}

/** Creates creatures of one kind with rolled hit points. `present` is how many the encounter already has. */
export function rollMembers(context: CommandContext, monster: Monster, count: number, present: number): Member[] {
  if (count < 1) throw new InputError('Add at least one creature.');
  if (present + count > MOST_CREATURES) throw new InputError(`An encounter holds at most ${MOST_CREATURES} creatures.`);
  return Array.from({ length: count }, () => ({
    id: newId(context.campaign),
    name: null,
    hp: rollHitPoints(context, monster),
    routine: monster.routines[0] ?? null,
    stats: {},
  }));
}

/** In a band large enough to have a leader and without one, the last of its number becomes the leader. */
export function appointLeaders(context: CommandContext, groups: Group[]): Group[] {
  for (const { monster, members } of [...groups]) {
    const { leader } = monster;
    if (
      !leader ||
      members.length < Math.max(2, leader.from) ||
      groups.some((group) => group.monster.id === leader.monsterId)
    )
      continue;
    const chief = findMonster(context.rules, leader.monsterId);
    members.pop();
    groups.push({ id: newId(context.campaign), monster: chief, members: rollMembers(context, chief, 1, 0) });
    context.log({
      kind: 'arrival',
      about: chief.id,
      who: chief.name,
      did: 'leads',
      what: `the ${plural(monster.name)}`,
      why: `one of any ${leader.from} or more`,
    });
  }
  return groups;
}
