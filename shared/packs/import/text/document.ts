import type { ImportOptions } from '../../import-result';
import { combined, type Finding, relocated } from '../entry';
import { withoutHtml } from './html';
import { findLabelled } from './labelled';
import { readLines } from './lines';
import { findHitDiceList, findOneLiners } from './one-line';
import { rejoinLabels } from './parted-labels';
import { findRowTables } from './row-tables';

function findInLines(text: string, options: ImportOptions): Finding {
  // Each reader strikes out the lines that it has used, so that the next does not read them again.
  const lines = readLines(text);
  rejoinLabels(lines);
  const found = combined([findRowTables(lines, options), findOneLiners(lines), findLabelled(lines)]);
  if (found.entries.length === 0) return combined([found, findHitDiceList(lines)]);
  const lineOf = (where: string): number => Number(where.slice('line '.length));
  return { ...found, entries: found.entries.toSorted((a, b) => lineOf(a.where) - lineOf(b.where)) };
}

/** Finds the stat blocks and tables in plain text, Markdown or HTML, which may be a whole book. */
export function findInDocument(text: string, options: ImportOptions): Finding {
  const lines = withoutHtml(text);
  if (!lines) return findInLines(text, options);
  const found = findInLines(lines.map((line) => line.text).join('\n'), options);
  return relocated(found, (place) => place.replace(/\d+/, (at) => String(lines[Number(at) - 1]?.number ?? at)));
}
