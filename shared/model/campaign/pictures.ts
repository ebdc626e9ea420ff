import type { Monster } from '../content/monster';

/** A campaign's pictures of monsters, as data URLs by their hashes. */
export type Pictures = Readonly<Record<string, string>>;

/** Two 32-bit multiplicative hashes and the length, which is ample for the few pictures of one campaign. */
export function pictureIdOf(picture: string): string {
  let [one, other] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < picture.length; at++) {
    one = Math.imul(one ^ picture.charCodeAt(at), 0x01000193);
    other = Math.imul(other ^ (other >>> 15) ^ picture.charCodeAt(at), 0x85ebca6b);
  }
  return [picture.length, one >>> 0, other >>> 0].map((part) => part.toString(36)).join('-');
}

/** Gives a monster without its source text, and moves its picture into `pictures`. */
export function storeMonster(pictures: Record<string, string>, monster: Monster): Monster {
  const { picture, ...copy } = monster;
  delete copy.sourceText;
  if (picture === undefined) return copy;
  const pictureId = pictureIdOf(picture);
  pictures[pictureId] ??= picture;
  return { ...copy, pictureId };
}

export function hasPicture({ picture, pictureId }: Monster): boolean {
  return (picture ?? pictureId) !== undefined;
}

/** A monster of the library holds its own picture, and a campaign's copy refers to one. */
export function pictureOf({ picture, pictureId }: Monster, pictures: Pictures): string | undefined {
  return picture ?? (pictureId === undefined ? undefined : pictures[pictureId]);
}
