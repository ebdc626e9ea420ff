import type { Pack } from '../model/content/pack';

/** A longer pack gets a line for each monster: indenting would nearly double its size. */
const MOST_INDENTED = 1000;

/** A pack's file in pieces, so that the caller can breathe between them. */
export function* packFilePieces(pack: Pack): Generator<string> {
  const { monsters, ...cover } = pack;
  if (monsters.length <= MOST_INDENTED) {
    yield `${JSON.stringify({ ...cover, monsters }, null, 2)}\n`;
    return;
  }
  yield `${JSON.stringify(cover).slice(0, -1)},"monsters":[`;
  for (const [at, monster] of monsters.entries()) yield `${at > 0 ? ',' : ''}\n${JSON.stringify(monster)}`;
  yield '\n]}\n';
}
