import { isDeepStrictEqual } from 'node:util';
import {
  type Change,
  changeIn,
  type Ledger,
  patchesOf,
  replay,
  type Step,
  stepSchema,
  takeStep,
} from '@shared/campaign/ledger';
import { checkChange } from '@shared/campaign/soundness';
import { applyPatches } from 'immer';
import { z } from 'zod';
import { digestOf, textOf } from './files';
import type { ReadSnapshot, Snapshot } from './snapshot';

export const JOURNAL_FILE = 'journal.log';
const CHECKSUM_LENGTH = 12;

/** `prior` is the checksum of the entry before, so that another computer's journal is never taken for this one's. */
const entrySchema = z.object({ sequence: z.int(), prior: z.string().optional(), step: stepSchema });

type Entry = z.infer<typeof entrySchema>;

export interface Journal {
  /** The sound lines that follow the snapshot, in order, each with its line end. */
  readonly lines: readonly string[];
  /** The first line that could not be used. A last line cut short was never shown as saved, and is no damage. */
  readonly damagedLine: number | null;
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

function entryIn(line: string, { upgrade }: ReadSnapshot): Entry | undefined {
  const json = line.slice(CHECKSUM_LENGTH + 1);
  if (tipOf(line) !== checksumOf(json)) return undefined;
  if (!upgrade) return JSON.parse(json) as Entry;
  const entry = entrySchema.safeParse(JSON.parse(json)).data;
  return entry?.step.kind === 'do'
    ? { ...entry, step: { ...entry.step, change: upgrade.change(entry.step.change) } }
    : entry;
}

/** Whether a step leaves the campaign sound. */
function isSound(ledger: Ledger, step: Step): boolean {
  const change = changeIn(ledger, step);
  if (!change) return false;
  try {
    const patches = patchesOf(ledger.campaign, change, step.kind === 'undo');
    checkChange(applyPatches(ledger.campaign, patches), patches);
    return !change.typing || patches.length > 0;
  } catch {
    return false;
  }
}

/** Whether everything that a change touches is as it was when the change was made. */
function stillFits(ledger: Ledger, change: Change): boolean {
  if (!isSound(ledger, { kind: 'do', change })) return false;
  return isDeepStrictEqual(applyPatches(ledger.campaign, [...change.patches, ...change.inverse]), ledger.campaign);
}

/** Makes those changes after a damaged line that did not build on it. Past an undo, there is no telling which did. */
function rescue(ledger: Ledger, entries: readonly (Entry | undefined)[]): number {
  let rescued = 0;
  for (const entry of entries) {
    if (!entry) continue;
    if (entry.step.kind !== 'do') break;
    if (!stillFits(ledger, entry.step.change)) continue;
    takeStep(ledger, entry.step);
    rescued++;
  }
  return rescued;
}

/** Brings the snapshot's ledger up to date, in place. */
export function followJournal(snapshot: ReadSnapshot, bytes: Buffer | null): Snapshot & { journal: Journal } {
  const { ledger, upgrade } = snapshot;
  let { sequence, tip } = snapshot;
  const texts = bytes ? textOf(bytes).split(/\r?\n/) : [];
  const lines: string[] = [];
  const steps: Step[] = [];
  let damaged: number | null = null;
  for (const [index, text] of texts.entries()) {
    const entry = entryIn(text, snapshot);
    if (text === '' || (entry && entry.sequence <= snapshot.sequence)) continue;
    const follows = entry?.sequence === sequence + 1 && (tip === undefined || (entry.prior ?? tip) === tip);
    if (!entry || !follows || (upgrade && !isSound(ledger, entry.step))) {
      if (entry || index < texts.length - 1) damaged = index;
      break;
    }
    if (upgrade) takeStep(ledger, entry.step);
    else steps.push(entry.step);
    lines.push(`${text}\n`);
    [sequence, tip] = [entry.sequence, tipOf(text)];
  }
  replay(ledger, steps);
  if (damaged === null) return { ledger, sequence, tip, journal: { lines, damagedLine: null, rescued: 0, lost: 0 } };

  const rest = texts.slice(damaged).flatMap((text) => (text === '' ? [] : [entryIn(text, snapshot)]));
  const later = rest.filter((entry) => !entry || entry.sequence > sequence);
  const rescued = later[0] ? 0 : rescue(ledger, later);
  return {
    ledger,
    // Past every line of the old file, so that none is replayed should a crash leave it in place.
    sequence: later.reduce((most, entry) => Math.max(most, entry?.sequence ?? 0), sequence),
    journal: { lines, damagedLine: damaged + 1, rescued, lost: later.length - rescued },
  };
}
