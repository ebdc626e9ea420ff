import type { Attack } from '../packs/monster';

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

/** What kind of blow it is: its own tags, and what its name gives away. */
export function tagsOfAttack({ name, ranged, tags = [] }: Attack): string[] {
  const lower = name.toLowerCase();
  return [
    ranged ? 'missile' : 'melee',
    ...tags,
    ...GUESSES.filter(([pattern]) => pattern.test(lower)).map(([, tag]) => tag),
  ];
}
