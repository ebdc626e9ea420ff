import type { Attack } from '../../model/content/monster';

const GUESSES: readonly (readonly [RegExp, string])[] = [
  [/sword|axe|hatchet|halberd|billhook|scimitar|blade|claw|talon/, 'slashing'],
  [/spear|pike|bow|arrow|dart|dagger|javelin|lance|bite|sting|horn|beak/, 'piercing'],
  [/mace|club|staff|hammer|fist|flail|sling|rock|hoof|butt/, 'blunt'],
  [/sword|axe|hatchet|halberd|billhook|scimitar|dagger|mace|hammer|flail/, 'metal'],
  [/(?<!cross)bow/, 'bow'],
  [/sling/, 'sling'],
  [/silver/, 'silver'],
  [/\+\d|magic/, 'magic'],
];

const guessed = new Map<string, readonly string[]>();

/** What kind of blow it is: its own tags, and what its name gives away. */
export function tagsOfAttack({ name, ranged, tags = [] }: Attack): string[] {
  const given =
    guessed.get(name) ?? GUESSES.filter(([pattern]) => pattern.test(name.toLowerCase())).map(([, tag]) => tag);
  guessed.set(name, given);
  return [ranged ? 'missile' : 'melee', ...tags, ...given];
}
