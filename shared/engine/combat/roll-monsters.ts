import { InputError } from '../../base/errors';
import { counted, plural } from '../../base/words';
import { parseDice } from '../../dice/parse';
import { explainRoll, roll } from '../../dice/roll';
import { statedDice } from '../../dice/stated';
import { newId } from '../../model/campaign/campaign';
import { type Group, type Member, MOST_CREATURES } from '../../model/campaign/encounter';
import { hitPointDice } from '../../model/content/hit-dice';
import { kindKey, type Monster } from '../../model/content/monster';
import { chanceOfLeader, describeWhen, leaderKind, timesDue } from '../monsters/leaders';
import { rollVariants } from '../monsters/variants';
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

/** Adds the leaders, guards and allies that a band has now, and did not have when it numbered `before`. */
export function addLeaders(context: CommandContext, groups: Group[], band: Group, before = 0, inLair = false): void {
  const { dice, rules, log } = context;
  const { monster } = band;
  for (const leader of monster.leaders ?? []) {
    const { count = '1' } = leader;
    const chance = chanceOfLeader(leader, band.members.length);
    let many = 0;
    for (let due = timesDue(leader, band.members.length, inLair) - timesDue(leader, before, inLair); due > 0; due--)
      if (chance === 100 || dice.roll(100) <= chance) many += Math.max(0, roll(statedDice(count), dice).total);
    const present = groups.reduce((sum, { members }) => sum + members.length, 0);
    many = Math.min(many, MOST_CREATURES - present);
    if (many <= 0) continue;
    const kind = rollVariants(
      context,
      leaderKind(monster, leader, (id) => findMonster(rules, id)),
    );
    const members = rollMembers(context, kind, many, present);
    const known = groups.find((group) => kindKey(group.monster) === kindKey(kind));
    if (known) known.members.push(...members);
    else groups.push({ id: newId(context.campaign), monster: kind, members });
    log({
      kind: 'arrival',
      about: kind.id,
      who: counted(many, kind.name),
      did: many === 1 ? 'is with' : 'are with',
      what: `the ${plural(monster.name)}`,
      why: describeWhen(leader) || undefined,
    });
  }
}

/** Gives each of the bands that have just been met all its leaders. */
export function appointLeaders(context: CommandContext, groups: Group[], inLair = false): Group[] {
  for (const band of [...groups]) addLeaders(context, groups, band, 0, inLair);
  return promoteLeaders(context, groups);
}

/** In a band large enough to have a `leader` and without one, the last of its number becomes the leader. */
export function promoteLeaders(context: CommandContext, groups: Group[]): Group[] {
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
      why: `a band of ${leader.from} or more has a leader`,
    });
  }
  return groups;
}
