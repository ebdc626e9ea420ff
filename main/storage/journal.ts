import { isDeepStrictEqual } from 'node:util';
import { applyPatches } from 'immer';
import { z } from 'zod';
import {
  type CampaignHistory,
  type Change,
  changeIn,
  patchesOf,
  replay,
  type Step,
  stepSchema,
  takeStep,
} from '@shared/model/campaign/history';
import { checkChange } from '@shared/model/campaign/validate-change';
import { advanced, type Ancestry, mended, stampSchema, unstamped } from './ancestry';
import { digestOf, textOf } from './files';
import type { ReadSnapshot, Snapshot } from './snapshot';
import type { Upgrade } from './upgrade';

export const JOURNAL_FILE = 'journal.log';
const CHECKSUM_LENGTH = 12;

/** `prior` is the checksum of the entry before, so that another computer's journal is never taken for this one's. */
const entrySchema = z.object({
  sequence: z.int(),
  prior: z.string().optional(),
  by: stampSchema.optional(),
  step: stepSchema,
});

type Entry = z.infer<typeof entrySchema>;

export interface Journal {
  /** The sound lines that follow the snapshot, in order, each with its line end. */
  readonly lines: readonly string[];
  /** The first line that could not be used, unless it is only that the file ends in the middle of it. */
  readonly damagedLine: number | null;
  readonly isCut: boolean;
  /** Of the changes from that line on, how many could still be made, and how many not. */
  readonly rescued: number;
  readonly lost: number;
}

function checksumOf(json: string): string {
  return digestOf(json).slice(0, CHECKSUM_LENGTH);
}

export function lineFor(entry: Entry): string {
  const json = JSON.stringify(entry);
  return `${checksumOf(json)} ${json}\n`;
}

export function tipOf(line: string): string {
  return line.slice(0, CHECKSUM_LENGTH);
}

function entryIn(line: string, upgrade: Upgrade | null): Entry | undefined {
  const json = line.slice(CHECKSUM_LENGTH + 1);
  if (tipOf(line) !== checksumOf(json)) return undefined;
  if (!upgrade) return JSON.parse(json) as Entry;
  const entry = entrySchema.safeParse(JSON.parse(json)).data;
  return entry?.step.kind === 'do'
    ? { ...entry, step: { ...entry.step, change: upgrade.change(entry.step.change) } }
    : entry;
}

function linesIn(bytes: Buffer | null): string[] {
  return bytes ? textOf(bytes).split(/\r?\n/) : [];
}

export function looksLikeJournal(head: string): boolean {
  return /^[0-9a-f]{12} \{"sequence":/.test(head);
}

export function changesIn(bytes: Buffer | null, upgrade: Upgrade | null): Change[] {
  return linesIn(bytes).flatMap((line) => {
    const step = entryIn(line, upgrade)?.step;
    return step?.kind === 'do' ? step.change : [];
  });
}

/** The numbers that a journal's unbroken first lines run between, and the version that they lead to. */
export function spanOf(bytes: Buffer): { first: number; last: number; end: Ancestry } | null {
  let span: { first: number; entry: Entry; tip: string } | undefined;
  for (const line of linesIn(bytes)) {
    const entry = entryIn(line, null);
    if (!entry || (span && (entry.prior ?? span.tip) !== span.tip)) break;
    span = { first: span?.first ?? entry.sequence, entry, tip: tipOf(line) };
  }
  if (!span) return null;
  const { by, sequence } = span.entry;
  return {
    first: span.first,
    last: sequence,
    end: by ? advanced({ seen: {} }, by, sequence) : unstamped(sequence, span.tip),
  };
}

/** Whether a step leaves the campaign sound. */
function isSound(history: CampaignHistory, step: Step): boolean {
  const change = changeIn(history, step);
  if (!change) return false;
  try {
    const patches = patchesOf(history.campaign, change, step.kind === 'undo');
    checkChange(applyPatches(history.campaign, patches), patches);
    return !change.typing || patches.length > 0;
  } catch {
    return false;
  }
}

/** Whether everything that a change touches is as it was when the change was made. */
function stillFits(history: CampaignHistory, change: Change): boolean {
  if (!isSound(history, { kind: 'do', change })) return false;
  return isDeepStrictEqual(applyPatches(history.campaign, [...change.patches, ...change.inverse]), history.campaign);
}

/**
 * Applies the changes after a damaged line that do not depend on it. It stops at an undo or redo, after which that
 * cannot be known.
 */
function rescue(history: CampaignHistory, entries: readonly (Entry | undefined)[]): number {
  let rescued = 0;
  for (const entry of entries) {
    if (!entry) continue;
    if (entry.step.kind !== 'do') break;
    if (!stillFits(history, entry.step.change)) continue;
    takeStep(history, entry.step);
    rescued++;
  }
  return rescued;
}

/** Brings the snapshot's history up to date, in place. A journal that began from another version adds nothing. */
export function followJournal(snapshot: ReadSnapshot, bytes: Buffer | null): Snapshot & { journal: Journal } {
  const { history, upgrade } = snapshot;
  let { sequence, tip, ancestry } = snapshot;
  const texts = linesIn(bytes);
  const lines: string[] = [];
  const steps: Step[] = [];
  const seen = { ...ancestry.seen };
  let last: Entry | undefined;
  let damaged: number | null = null;
  let isCut = false;
  for (const [index, text] of texts.entries()) {
    const entry = entryIn(text, upgrade);
    if (text === '' || (entry && entry.sequence <= snapshot.sequence)) continue;
    const follows = entry?.sequence === sequence + 1 && (tip === undefined || (entry.prior ?? tip) === tip);
    if (entry && !follows && !last) break;
    if (!entry || !follows || (upgrade && !isSound(history, entry.step))) {
      if (entry || index < texts.length - 1) damaged = index;
      else isCut = true;
      break;
    }
    if (upgrade) takeStep(history, entry.step);
    else steps.push(entry.step);
    lines.push(`${text}\n`);
    if (entry.by) seen[entry.by.sitting] = entry.sequence;
    [sequence, tip, last] = [entry.sequence, tipOf(text), entry];
  }
  replay(history, steps);
  if (last) ancestry = last.by ? { ...last.by, seen } : unstamped(sequence, tip, ancestry);
  const journal = { lines, damagedLine: null, isCut, rescued: 0, lost: 0 };
  if (damaged === null) return { history, sequence, tip, ancestry, journal };

  const rest = texts.slice(damaged).flatMap((text) => (text === '' ? [] : [entryIn(text, upgrade)]));
  const later = rest.filter((entry) => !entry || entry.sequence > sequence);
  const rescued = later[0] ? 0 : rescue(history, later);
  return {
    history,
    // Past every line of the old file, so that none is replayed should a crash leave it in place.
    sequence: later.reduce((most, entry) => Math.max(most, entry?.sequence ?? 0), sequence),
    ancestry: rescued > 0 ? mended(ancestry, digestOf(texts.join()), sequence) : ancestry,
    journal: { ...journal, damagedLine: damaged + 1, rescued, lost: later.length - rescued },
  };
}
