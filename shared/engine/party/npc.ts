import { InputError } from '../../base/errors';
import { capitalised } from '../../base/words';
import type { Dice } from '../../dice/source';
import type { Character } from '../../model/campaign/creature';
import type { Monster } from '../../model/content/monster';
import type { Side } from '../../model/fields';
import type { CastingRule } from '../../rules/api/classes';
import type { PartyRules } from '../../rules/api/party';
import type { Ruleset } from '../../rules/api/ruleset';
import { allowedAlignments } from './alignments';
import { pick, pickSome } from './chance';
import {
  casterLevel,
  classesFor,
  classOf,
  findRace,
  listsOf,
  nameInSentence,
  raceAndClassText,
  slotsOn,
} from './classes';
import { pickName } from './names';

export interface NpcRequest {
  readonly level: number;
  readonly side: Side;
  /** Class and race are picked to suit the rest, when left out. */
  readonly classId?: string;
  readonly race?: string;
  /** Picked to suit the side, when left out. */
  readonly alignment?: string;
  /** The names of its companions. */
  readonly taken?: readonly string[];
}

export function isEvil(alignment: string): boolean {
  return alignment.endsWith('evil') || alignment === 'chaotic';
}

/** Picks an NPC's spells, preferring those that are useful in a fight. Only an enemy gets reversed spells. */
function pickSpells({ spells }: Ruleset, dice: Dice, casting: CastingRule, { level, side }: NpcRequest): string[] {
  return slotsOn(casting, level).flatMap((slots, index) => {
    const listed = spells.filter(
      ({ classId, spellLevel, reverses }) =>
        classId === casting.list && spellLevel === index + 1 && (side === 'monsters' || !reverses),
    );
    const favourites = listed.filter(({ id, reverses }) => casting.favourites.includes(reverses ?? id));
    const useful = favourites.filter(({ effects }) => effects.length > 0);
    const first = pickSome(dice, useful, slots);
    const rest = listed.filter((spell) => !first.includes(spell));
    return [...first, ...pickSome(dice, rest, slots - first.length)].map(({ id }) => id);
  });
}

/** A stat block has one set of traits, so those of its race and features are joined. Its class's powers follow from its tags. */
function natureOf({ index }: PartyRules, person: Pick<Character, 'race' | 'classId' | 'level'>): Partial<Monster> {
  const features = index.featuresOf(person);
  const race = index.raceOf(person);
  const traits: Record<string, unknown> = race?.infravision ? { infravision: race.infravision } : {};
  for (const [key, value] of features.flatMap((feature) => Object.entries<unknown>(feature.traits ?? {})))
    traits[key] = Array.isArray(value) ? [traits[key] ?? [], value].flat() : value;
  const powers = features.flatMap((feature) => (feature.from === race ? (feature.powers ?? []) : []));
  return { ...(Object.keys(traits).length > 0 && { traits }), ...(powers.length > 0 && { powers }) };
}

/** A non-player character is a stat block, so it goes wherever a monster can. */
export function makeNpc(rules: Ruleset, dice: Dice, request: NpcRequest): Monster {
  const { party } = rules;
  const { level, side } = request;
  const classId = request.classId ?? pick(dice, classesFor(party, request.race)).id;
  const rule = classOf(party.classes, classId);
  const open = party.races.filter(({ limits }) => classId in limits);
  const able = open.filter(({ limits }) => (limits[classId] ?? 0) >= level);
  const likely = [able, open].find(({ length }) => length > 0) ?? party.races;
  const race = request.race === undefined ? pick(dice, likely) : findRace(party, request.race);
  if (!race) throw new InputError(`This game has no race called ${String(request.race)}.`);
  const name = pickName(dice, race, request.taken ?? []);
  const allowed = allowedAlignments(party, classId);
  const notEvil = allowed.filter((alignment) => !isEvil(alignment));
  const evil = (allowed.some(isEvil) ? allowed : party.alignments).filter(isEvil);
  const fitting = side === 'monsters' ? evil : notEvil;
  const once = listsOf(rule).flatMap((casting) => pickSpells(rules, dice, casting, request));
  const alignment = request.alignment ?? pick(dice, fitting.length > 0 ? fitting : allowed);
  return {
    id: `${name}-${classId}-${level}`.toLowerCase().replace('/', '-'),
    name: `${name} the ${nameInSentence(rule)}`,
    kind: 'humanoid',
    alignment: capitalised(alignment),
    size: 'Man-sized',
    sizeClass: 'medium',
    ...party.npcs.numbers(rule, race, level),
    ...natureOf(party, { race: race.id, classId, level }),
    tags: [...new Set([...race.is, ...rule.is, 'humanoid', 'person', ...alignment.split(' ')])],
    ...(once.length > 0
      ? { spells: { level: rule.casting ? casterLevel(rule.casting, level) : level, once, atWill: [] } }
      : {}),
    notes: `${capitalised(raceAndClassText(party, { race: race.id, classId }))} of level ${level}.`,
  };
}
