import { GUESSED_FIELDS, isLarge, type Monster } from '../../model/content/monster';
import { guessAttack } from './attack';
import { guessKind, guessSpecies, guessTurnedAs, namesLargeCreature, namesPerson, tagsInName } from './name';
import { guessPowerFields } from './power';
import { readAlignment, readFiveSaves, readSaveClasses, readSize, readSpeeds } from './stat-block';

const MOST_TAGS = 80;
const PERSON_KINDS = ['humanoid', 'human', 'lycanthrope'];

/** A "swarm of tiny beasts" is a swarm, and a beast is an animal too. A lone letter is some table's own code. */
function kindsIn(kind = ''): string[] {
  const [head = ''] = kind.toLowerCase().split(' of ');
  const words = (head.match(/\p{L}{2,200}/gu) ?? []).filter((word) => word !== 'large');
  return head === 'beast' ? [...words, 'animal'] : words;
}

/** The tags that its kind, name and alignment suggest. What it says that it counts as overrules its name. */
export function guessTags(monster: Monster): string[] {
  const { name, traits, alignment } = monster;
  const stated = traits?.is;
  const goesByName =
    !stated || (stated.length > 0 && stated.every((tag) => tag === 'undead' || tag === guessSpecies(name)));
  const statedKinds = kindsIn(monster.kind);
  const kinds = statedKinds.length === 0 && goesByName ? kindsIn(guessKind(name)) : statedKinds;
  const isPerson =
    kinds.length > 0 ? kinds.some((word) => PERSON_KINDS.includes(word)) : goesByName && namesPerson(name);
  const tags = [
    ...kinds,
    ...(stated ?? []),
    ...(goesByName ? tagsInName(name) : []),
    ...(isPerson && !isLarge(monster) ? ['person'] : []),
    ...readAlignment(alignment),
  ];
  return [...new Set(tags)].slice(0, MOST_TAGS);
}

function guessSpeeds({ movement, tags = [] }: Monster): Monster['speeds'] {
  const speeds = readSpeeds(movement);
  const flies = tags.includes('bee') || tags.includes('stirge');
  return speeds && flies ? { ...speeds, fly: speeds.fly ?? speeds.usual } : speeds;
}

/** They are made in the order of `GUESSED_FIELDS`, and a guess may rest on an earlier one. */
const GUESSES: { [Field in (typeof GUESSED_FIELDS)[number]]: (monster: Monster) => Monster[Field] } = {
  sizeClass: ({ size, name, hitDice }) => readSize(size) ?? (namesLargeCreature(name, hitDice) ? 'large' : 'medium'),
  tags: guessTags,
  speeds: guessSpeeds,
  saveClasses: ({ saveAs }) => readSaveClasses(saveAs),
  saves: ({ saveAs }) => readFiveSaves(saveAs),
  turnedAs: ({ tags, name, hitDice }) => (tags?.includes('undead') ? guessTurnedAs(name, hitDice) : undefined),
};

/** A monster's `traits.is` is another way to write its tags. */
function withTraitsAsTags(monster: Monster): Monster {
  if (!monster.traits?.is) return monster;
  const { traits: given, tags = [], ...rest } = monster;
  const { is = [], ...traits } = given;
  const all = [...new Set([...tags, ...is])].slice(0, MOST_TAGS);
  return { ...rest, tags: all, ...(Object.keys(traits).length > 0 && { traits }) };
}

/**
 * Fills in the fields that the rules read, where a monster leaves them out, from its name and the words of its stat
 * block. They are listed in `guessed`. What is stated, or was guessed before, is never changed.
 */
export function withGuesses(given: Monster): Monster {
  const monster = { ...given, routines: given.routines.map((routine) => routine.map(guessAttack)) };
  if (given.powers)
    monster.powers = given.powers.map((power) => (power.tags && given.sizeClass ? power : guessPowerFields(power)));
  const guessed = new Set(given.guessed);
  for (const field of GUESSED_FIELDS) {
    const value = monster[field] === undefined ? GUESSES[field](monster) : undefined;
    if (value === undefined) continue;
    Object.assign(monster, { [field]: value });
    guessed.add(field);
  }
  if (guessed.size > 0) monster.guessed = GUESSED_FIELDS.filter((field) => guessed.has(field));
  return withTraitsAsTags(monster);
}
