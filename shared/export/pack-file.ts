import { contentFrom, entriesOf } from '../model/content/content';
import { type Pack, versionNeededBy } from '../model/content/pack';

/** A longer pack gets a line for each monster: indenting would nearly double its size. */
const MOST_INDENTED = 1000;

/** A pack's file in pieces, so that the caller can yield to the event loop between them. */
export function* packFilePieces(pack: Pack): Generator<string> {
  const { format, name, credit, ruleset, monsters } = pack;
  const lists = contentFrom((kind) => entriesOf(pack, kind));
  const heading = { format, version: versionNeededBy(pack), name, credit, ruleset, ...lists };
  if (monsters.length <= MOST_INDENTED) {
    yield `${JSON.stringify({ ...heading, monsters }, null, 2)}\n`;
    return;
  }
  yield `${JSON.stringify(heading).slice(0, -1)},"monsters":[`;
  for (const [at, monster] of monsters.entries()) yield `${at > 0 ? ',' : ''}\n${JSON.stringify(monster)}`;
  yield '\n]}\n';
}
