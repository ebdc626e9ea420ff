import { z } from 'zod';
import { InputError } from '../../base/errors';
import { parseOrExplain } from '../../base/refusals';
import { type Dice, seededDice } from '../../dice/source';
import { ABILITIES, type Character, characterSchema, hitPoints } from '../../model/campaign/creature';
import { particularsSchema } from '../../model/campaign/party';
import { name, prose } from '../../model/fields';
import type { ClassRule, Scores } from '../../rules/api/classes';
import type { RollContext } from '../../rules/api/context';
import type { PartyRules } from '../../rules/api/party';
import { bareHands } from '../items/carrying';
import { allowedAlignments } from './alignments';
import { careersOf, setCareers } from './careers';
import { pick, rolled } from './chance';
import {
  classesFor,
  classesIn,
  combinationsOf,
  excesses,
  findRace,
  highestScores,
  highestStartingLevel,
  levelLimit,
  raceName,
  shortfalls,
} from './classes';
import { pickName } from './names';
import { adjustedFor, buyScores, describeChanges } from './scores';

const names = z.array(name).max(100);

export const draftSchema = z
  .object({
    name,
    player: z.string().max(200),
    race: name,
    classId: name,
    level: characterSchema.shape.level,
    alignment: z.string().max(40),
    /** As rolled or bought, before its race adjusts them. */
    abilities: characterSchema.shape.abilities,
    hitPoints: hitPoints.min(1),
    weapon: name,
    /** The spells in the character's spell book. */
    known: names,
    skills: names,
    /** Languages besides those of the race. */
    languages: names,
    notes: prose,
    particulars: particularsSchema,
    /** Seeds the rolls for age and other options, so that they match what the dialog showed. */
    seed: z.int().min(0),
    /** False leaves the starting money for the player to spend. */
    shops: z.boolean(),
    /** For the log: the dice that were rolled to fill in the draft. */
    working: z.array(z.string().max(200)).max(20),
  })
  .partial();

export type CharacterDraft = z.infer<typeof draftSchema>;

const DEMANDING = 12;

function qualifies(classes: readonly Pick<ClassRule, 'minimums'>[], abilities: Scores): boolean {
  return classes.every(({ minimums }) => shortfalls(minimums, abilities).length === 0);
}

/** The class, of those open to the race, whose chief abilities are the highest. One that is hard to enter is preferred. */
export function bestClassFor(party: PartyRules, rolledScores: Scores, race?: string): string {
  const abilities = adjustedFor(findRace(party, race ?? ''), rolledScores);
  const fit = ({ primes, minimums = {} }: ClassRule): number =>
    Math.min(...primes.map((ability) => abilities[ability] ?? 0)) +
    Object.values(minimums).filter((least) => least >= DEMANDING).length -
    shortfalls(minimums, abilities).length * 100;
  return classesFor(party, race).reduce((best, rule) => (fit(rule) > fit(best) ? rule : best)).id;
}

/** The starting weapons of these classes, with those that suit the most classes first. */
export function weaponsFor(classes: readonly ClassRule[]): string[] {
  const all = [...new Set(classes.flatMap(({ weapons }) => weapons))];
  const suits = (weapon: string): number => classes.filter(({ weapons }) => weapons.includes(weapon)).length;
  return all.sort((a, b) => suits(b) - suits(a));
}

/** The common race is as likely as all the others together. */
function pickRace(party: PartyRules, dice: Dice, classes: readonly ClassRule[], abilities: Scores): string {
  const admitted = party.races.filter(
    (race) =>
      classes.every(({ id }) => id in race.limits) &&
      (classes.length < 2 || !party.careers?.combinationObjection(race, classes)),
  );
  const able = admitted.filter((race) => {
    const adjusted = adjustedFor(race, abilities);
    return qualifies([race], adjusted) && excesses(highestScores(race), adjusted).length === 0;
  });
  const open = ([able, admitted].find(({ length }) => length > 0) ?? party.races).map(({ id }) => id);
  const common = party.index.commonRace.id;
  return open.includes(common) && dice.roll(2) === 1 ? common : pick(dice, open);
}

/** A character who qualifies for several classes at once takes them half of the time. */
function pickClass(party: PartyRules, dice: Dice, abilities: Scores, race: string): string {
  const rule = findRace(party, race);
  const adjusted = adjustedFor(rule, abilities);
  const allows = (classes: readonly ClassRule[]): boolean =>
    qualifies(classes, adjusted) && !(rule && party.careers?.combinationObjection(rule, classes));
  const open = combinationsOf(party, race).filter((each) => allows(classesIn(party, each)));
  if (open.length > 0 && dice.roll(2) === 1) return pick(dice, open);
  return party.creation.points ? pick(dice, classesFor(party, race)).id : bestClassFor(party, abilities, race);
}

/** The least scores that race and classes allow, before the race adjusts them. */
function leastScores(party: PartyRules, race: string, classes: readonly ClassRule[]): Scores {
  const rule = findRace(party, race);
  const asked = ABILITIES.flatMap((ability) => {
    const least = Math.max(...[rule, ...classes].map((each) => each?.minimums?.[ability] ?? 0));
    return least > 0 ? [[ability, least - (rule?.adjustments?.[ability] ?? 0)] as const] : [];
  });
  return Object.fromEntries(asked);
}

/** Scores, race and class, which depend on one another. */
function pickScoresRaceAndClass(
  party: PartyRules,
  { dice, rollerDice }: Pick<RollContext, 'dice' | 'rollerDice'>,
  draft: CharacterDraft,
  working: string[],
): Pick<Character, 'race' | 'classId' | 'abilities'> {
  const { abilityOrder, abilityDice, points } = party.creation;
  const given = draft.abilities ?? {};
  const open = abilityOrder.filter((each) => given[each] === undefined);
  const asked = draft.classId === undefined ? [] : classesIn(party, draft.classId);
  let abilities = { ...given };
  for (const ability of points ? [] : open) {
    const { total, why } = rolled(rollerDice, abilityDice);
    abilities[ability] = total;
    working.push(`${ability.toUpperCase()} ${why}`);
  }
  const race = draft.race ?? pickRace(party, dice, asked, abilities);
  const classId = draft.classId ?? pickClass(party, dice, abilities, race);
  const classes = classesIn(party, classId);
  const least = leastScores(party, race, classes);
  if (points && open.length > 0) {
    abilities = buyScores(
      dice,
      points,
      given,
      least,
      classes.flatMap(({ primes }) => primes),
    );
    working.push(`scores bought with ${points.total} points`);
  }
  for (const ability of open.filter((each) => (abilities[each] ?? 0) < (least[each] ?? 0))) {
    abilities[ability] = least[ability];
    working.push(`${ability.toUpperCase()} raised to the least allowed`);
  }
  const { adjustments = {} } = findRace(party, race) ?? {};
  const highest = highestScores(findRace(party, race), classes);
  for (const ability of open) {
    const most = (highest[ability] ?? Infinity) - (adjustments[ability] ?? 0);
    if ((abilities[ability] ?? 0) <= most) continue;
    abilities[ability] = most;
    working.push(`${ability.toUpperCase()} lowered to the most allowed`);
  }
  if (Object.keys(adjustments).length > 0) working.push(`${raceName(party, race)} ${describeChanges(adjustments)}`);
  return { race, classId, abilities: adjustedFor(findRace(party, race), abilities) };
}

/** The alignments to pick from for a new character. Evil ones are included only if the class allows no other. */
export function alignmentsFor(party: PartyRules, classId: string): readonly string[] {
  const allowed = allowedAlignments(party, classId);
  const notEvil = allowed.filter((alignment) => !alignment.endsWith('evil'));
  return [notEvil, allowed].find(({ length }) => length > 0) ?? party.alignments;
}

/** A character before its hit points, languages, spells and gear. Whatever the draft leaves out is rolled. */
export function characterFromDraft(
  party: PartyRules,
  context: Pick<RollContext, 'dice' | 'rollerDice'>,
  draft: CharacterDraft,
  namesTaken: readonly string[] = [],
): { character: Character; weapon: string | undefined; working: string[] } {
  const { dice } = context;
  if (draft.race !== undefined && !findRace(party, draft.race))
    throw new InputError(`This game has no race called ${draft.race}.`);
  const working = [...(draft.working ?? [])];
  const picked = pickScoresRaceAndClass(party, context, draft, working);
  const classes = classesIn(party, picked.classId);
  const level = draft.level ?? 1;
  const character = parseOrExplain(characterSchema, {
    id: '1',
    name: draft.name ?? pickName(dice, findRace(party, picked.race), namesTaken),
    ...{ ...picked, level, xp: 0, player: draft.player, notes: draft.notes, ...draft.particulars },
    alignment: draft.alignment ?? pick(dice, alignmentsFor(party, picked.classId)),
    hp: 1,
    maxHp: draft.hitPoints ?? 1,
    conditions: [],
    stats: {},
    weapon: bareHands(),
  });
  // Of several classes, each stops at its own limit. A level that none can reach is the referee's ruling, and stands.
  const isWithinLimits = level <= highestStartingLevel(party, picked);
  setCareers(
    character,
    classes.map(({ id: classId, experience }) => {
      const own = isWithinLimits ? Math.min(level, levelLimit(party, { ...picked, classId }) ?? level) : level;
      return { classId, level: own, xp: experience[own - 1] ?? experience.at(-1) ?? 0 };
    }),
  );
  const weapons = [...new Set([draft.weapon ?? [], weaponsFor(classes)].flat())];
  const own = draft.seed === undefined ? dice : seededDice(draft.seed);
  working.push(...(party.options?.begin(own, character, careersOf(party.classes, character), weapons) ?? []));
  return { character, weapon: weapons[0], working };
}
