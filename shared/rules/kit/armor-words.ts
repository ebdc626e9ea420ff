import { InputError } from '../../base/errors';

export interface ArmorPiece {
  readonly name: string;
  readonly pattern: RegExp;
  readonly shield?: boolean;
}

/** Finds the suit and shield in words such as "chain mail +2 and shield", each with its enchantment. */
export function readArmorPieces<Piece extends ArmorPiece>(
  text: string,
  pieces: readonly Piece[],
): { piece: Piece; magic: number }[] {
  let rest = text.toLowerCase();
  const found = pieces.flatMap((piece) => {
    const match = new RegExp(`(?:([+-]\\d+) )?\\b(?:${piece.pattern.source})\\b(?: armou?r)? ?([+-]\\d+)?`).exec(rest);
    if (!match) return [];
    rest = rest.replace(match[0], ' ');
    return [{ piece, magic: Number(match[1] ?? match[2] ?? 0) }];
  });
  const unread = rest.replace(/\b(?:and|with|a|armou?r)\b|[&+,/]/g, ' ').trim();
  if (unread) {
    throw new InputError(`"${unread}" is not understood. Armour can be ${pieces.map(({ name }) => name).join(', ')}.`);
  }
  return found;
}
