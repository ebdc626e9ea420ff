import { ARMS_LENGTH, type Attack } from '../../model/content/monster';

type Guesses<Value> = readonly (readonly [RegExp, Value])[];

const BLOWS: Guesses<string> = [
  [/sword|axe|hatchet|halberd|billhook|scimitar|blade|claw|talon/, 'slashing'],
  [/spear|pike|(?<!el)bow|arrow|dart|dagger|javelin|lance|bite|sting|horn|beak/, 'piercing'],
  [/mace|club|staff|hammer|fist|flail|sling|rock|hoof|butt/, 'blunt'],
];

const MAKES: Guesses<string> = [
  [/sword|axe|hatchet|halberd|billhook|scimitar|dagger|mace|hammer|flail/, 'metal'],
  [/(?<!cross|el)bow/, 'bow'],
  [/sling/, 'sling'],
  [/silver/, 'silver'],
  [/\+\d|magic/, 'magic'],
  [/\bweapon\b/, 'weapon'],
];

/** The longest shot indoors, in feet. The first pattern that fits gives it. */
const LONGEST_SHOTS: Guesses<number> = [
  [/hurling/, 180],
  [/crossbow/, 240],
  [/short ?bow/, 150],
  [/bow|arrow/, 210],
  [/sling/, 160],
  [/javelin|spear/, 60],
  [/dart/, 45],
  [/dagger|knife|axe|hammer/, 30],
];

const POLE_ARM = /\b(?:pike|halberd|lance)\b/;
const WEAPON =
  /(?:sword|axe|(?<!el)bow|hammer|staff|\b(?:club|dagger|dart|flail|halberd|javelin|lance|mace|morning star|pick|pike|pole arm|scimitar|sling|spear|torch|trident))$/;

function fitting<Value>(guesses: Guesses<Value>, words: string): Value[] {
  return guesses.filter(([pattern]) => pattern.test(words)).map(([, value]) => value);
}

/** "Silver longsword +1" is a long sword. */
function guessBase(words: string): string | undefined {
  const plain = words
    .replace(/[+-]\d+|\b(?:silver(?:ed)?|magic(?:al)?|thrown)\b/g, '')
    .replace(/\b(long|short|broad|battle|hand|morning|pole)-?(?=sword|bow|axe|star|arm)/, '$1 ')
    .replace(/\s+/g, ' ')
    .trim();
  return WEAPON.test(plain) ? plain : undefined;
}

function guessTags(words: string, stated: readonly string[]): string[] {
  const statesBlow = BLOWS.some(([, tag]) => stated.includes(tag));
  return [...new Set([...stated, ...(statesBlow ? [] : fitting(BLOWS, words)), ...fitting(MAKES, words)])];
}

/**
 * Fills in an attack's tags, weapon and reach from its name, and lists them in `guessed`.
 * One that states its tags and either its reach or its ranges is left as it is.
 */
export function guessAttack(given: Attack): Attack {
  const { range, ...attack } = given;
  const hasReach = (attack.reachFeet ?? attack.ranges) !== undefined;
  if (hasReach && attack.tags && range === undefined) return given;

  const words = attack.name.toLowerCase();
  const guessed = new Set(attack.guessed);
  if (!hasReach || !attack.tags) {
    attack.tags = guessTags(words, attack.tags ?? []).slice(0, 40);
    guessed.add('tags');
    if (attack.base === undefined) guessed.add('base');
    const base = attack.base ?? guessBase(words) ?? given.tags?.find((tag) => WEAPON.test(tag) && tag.includes(' '));
    if (base !== undefined) attack.base = base;
  }
  const field = attack.ranged ? 'ranges' : 'reachFeet';
  if (range !== undefined) {
    Object.assign(attack, attack.ranged ? { ranges: [range] } : { reachFeet: range });
    guessed.delete(field);
  } else if (!hasReach) {
    if (attack.ranged) attack.ranges = fitting(LONGEST_SHOTS, words).slice(0, 1);
    else attack.reachFeet = attack.tags.includes('reach') || POLE_ARM.test(words) ? 2 * ARMS_LENGTH : ARMS_LENGTH;
    guessed.add(field);
  }
  return { ...attack, guessed: [...guessed] };
}
