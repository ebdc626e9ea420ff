import { combined, type ParseResult, relocated } from '../entry';
import type { ImportOptions } from '../result';
import { findHitDiceList, isList, passedOver } from './hit-dice-list';
import { withoutHtml } from './html';
import { findLabelled } from './labelled';
import { readLines } from './lines';
import { findOneLiners } from './one-line';
import { rejoinLabels } from './parted-labels';
import { findRowTables } from './row-tables';

const lineOf = (where: string): number => Number(where.slice('line '.length));

function findInLines(text: string, options: ImportOptions): ParseResult {
  // Each reader strikes out the lines that it has used, so that the next does not read them again.
  const lines = readLines(text);
  rejoinLabels(lines);
  const found = combined([findRowTables(lines, options), findOneLiners(lines), findLabelled(lines)]);
  const listed = findHitDiceList(lines);
  if (found.entries.length === 0 && isList(listed, lines)) return combined([found, listed]);
  // The title of a block, such as "Hound, 3 HD", looks like a line of such a list.
  const taken = new Set(found.entries.flatMap(({ name, where }) => [name, where]));
  const others = listed.entries.filter(
    ({ name, where }) => !taken.has(name) && !taken.has(where) && !lines[lineOf(where) - 1]?.pairs.length,
  );
  return {
    ...found,
    problems: [...found.problems, ...passedOver(others).problems],
    entries: found.entries.toSorted((a, b) => lineOf(a.where) - lineOf(b.where)),
  };
}

/** Finds the stat blocks and tables in plain text, Markdown or HTML, which may be a whole book. */
export function findInDocument(text: string, options: ImportOptions): ParseResult {
  const lines = withoutHtml(text);
  if (!lines) return findInLines(text, options);
  const found = findInLines(lines.map((line) => line.text).join('\n'), options);
  return relocated(found, (place) => place.replace(/\d+/, (at) => String(lines[Number(at) - 1]?.number ?? at)));
}
