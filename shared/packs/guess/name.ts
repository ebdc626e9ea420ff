import { BY_HIT_DICE, type HitDice } from '../../model/content/monster';
import { isRank, mainNoun } from '../main-noun';

const wordsIn = (list: string): ReadonlySet<string> => new Set(list.split(' '));

const KINDS = Object.entries({
  undead: wordsIn('skeleton zombie ghoul ghast wight wraith mummy spectre vampire lich ghost banshee undead'),
  lycanthrope: wordsIn('lycanthrope werebear wereboar wererat weretiger werewolf'),
  construct: wordsIn('golem'),
  elemental: wordsIn('elemental'),
  dragon: wordsIn('dragon'),
  ooze: wordsIn('ooze jelly pudding slime'),
  humanoid: wordsIn('goblin hobgoblin kobold orc gnoll bugbear'),
});

const PEOPLE = wordsIn('human elf dwarf gnome halfling acolyte bandit berserker brigand cultist merchant noble pirate');
const LARGE = wordsIn('giant ogre troll ettin minotaur titan dragon');

const CASTERS = 'cleric|druid|wizard|mage|magic-user|illusionist';
/** As tags, these would give a monster the abilities of a class. */
const CLASS_WORDS = new RegExp(`\\b(?:${CASTERS}|fighter|paladin|ranger|thief|assassin|monk)\\b`, 'g');
/** The rules use these tags for something other than a species. */
const NO_SPECIES = wordsIn('stalker dead fire cold acid poison fear spell magic silver weapon large person good evil');

/** The hit dice, least and most, of the undead that each row of a turning table stands for. */
const TURNING_ROWS = new Map<string, readonly [number, number]>(
  Object.entries({
    skeleton: [0, 1],
    zombie: [0, 2],
    ghoul: [1, 2],
    shadow: [2, 3],
    wight: [3, 4],
    ghast: [3, 4],
    wraith: [4, 6],
    mummy: [5, 7],
    spectre: [6, 8],
    vampire: [7, 9],
    ghost: [8, 12],
    lich: [9, Infinity],
    fiend: [0, Infinity],
  } as const),
);

export const TURNED_AS = [...TURNING_ROWS.keys()];

function singular(noun: string): string {
  return noun
    .replace(/(?<=el|dwar|wol)ves$/, 'f')
    .replace(/(?<=mumm|jell|harp|fl)ies$/, 'y')
    .replace(/(?<=ch|sh|ss)es$|(?<![sui]|op)s$/, '')
    .replace(/^specter$/, 'spectre');
}

/** The creature that a name speaks of: a hill giant is a giant, an orc wizard an orc, and a giant crab a crab. */
export function guessSpecies(name: string): string | undefined {
  const [head = ''] = name.toLowerCase().split(/ (?:in|with|on) /);
  const noun = mainNoun(head.replace(CLASS_WORDS, ''));
  return noun === '' || isRank(noun) || NO_SPECIES.has(singular(noun)) ? undefined : singular(noun);
}

/** A bog wight and a skeletal horse are undead. A ghost crab is not. */
export function guessKind(name: string): string | undefined {
  if (/^(?:undead|skeletal|zombie) /i.test(name)) return 'undead';
  const species = guessSpecies(name) ?? '';
  return KINDS.find(([, nouns]) => nouns.has(species))?.[0];
}

/** The tags that a name gives away, apart from its kind. */
export function tagsInName(name: string): string[] {
  const words = name.toLowerCase();
  const species = guessSpecies(name);
  return [
    species,
    species === 'rat' && /\bgiant\b/.test(words) ? 'giant rat' : undefined,
    ...(/\bwere(?:bear|boar|rat|tiger|wolf)\b/.exec(words)?.concat('lycanthrope') ?? []),
    new RegExp(`\\b(?:${CASTERS})$`).test(words) ? 'spell user' : undefined,
  ].filter((tag) => tag !== undefined);
}

export function namesPerson(name: string): boolean {
  const species = guessSpecies(name);
  return species === undefined ? name.toLowerCase().search(CLASS_WORDS) >= 0 : PEOPLE.has(species);
}

export function namesLargeCreature(name: string, { count }: HitDice): boolean {
  return count >= 4 && LARGE.has(guessSpecies(name) ?? '');
}

/** An undead is turned as its species only if it is an ordinary one: a skeleton lord goes by its hit dice. */
export function guessTurnedAs(name: string, { count }: HitDice): string {
  const species = guessSpecies(name) ?? '';
  const [least = Infinity, most = 0] = TURNING_ROWS.get(species) ?? [];
  const hasRank = /\b(?:lord|king|queen|champion|captain|chief|greater)\b/i.test(name) && most < Infinity;
  return !hasRank && Math.floor(count) >= least && Math.floor(count) <= most ? species : BY_HIT_DICE;
}
