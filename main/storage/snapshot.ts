import { crc32 } from 'node:zlib';
import { z } from 'zod';
import { InputError, messageOf } from '@shared/base/errors';
import { type CampaignHistory, historySchema } from '@shared/model/campaign/history';
import { bytesOf } from '../library/yielding';
import { type Ancestry, ancestrySchema, unstamped } from './ancestry';
import { digestOf, textOf } from './files';
import { MIGRATIONS } from './migrations';
import { isJson, type Migration } from './migrations/migration';
import { isNewerSchema, SCHEMA_FINGERPRINT } from './schema-fingerprint';
import { Upgrade } from './upgrade';

export const SNAPSHOT_FILE = 'campaign.json';
const FORMAT = 'lanthorn-campaign';
const HEAD = /^\{\n"format": "[\w-]+",\n"version": \d+,\n"checksum": (\d+),\n/;
export const HEAD_BYTES = 256;

const headSchema = z.looseObject({
  format: z.literal(FORMAT),
  version: z.int().min(1),
  checksum: z.number().optional(),
  shape: z.string().optional(),
  sequence: z.int().min(0),
  tip: z.string().optional(),
  ancestry: ancestrySchema.optional().catch(undefined),
});

/** A campaign's history as it stood after the journal entry numbered `sequence`, whose checksum is `tip`. */
export interface Snapshot {
  readonly history: CampaignHistory;
  readonly sequence: number;
  readonly tip?: string;
  readonly ancestry: Ancestry;
}

/** The first fields of a snapshot, which can be read even when the rest is not valid JSON. */
export interface SnapshotHeader {
  readonly isOurs: boolean;
  readonly version: number;
  readonly sequence?: number;
  readonly shape?: string;
  readonly ancestry?: Ancestry;
  /** How many records each table had, and how many lines the log. */
  readonly counts?: Readonly<Record<string, number>>;
}

export interface ReadSnapshot extends Snapshot {
  /** Null when this build wrote it and it has not been touched, so that neither it nor its journal needs checking. */
  readonly upgrade: Upgrade | null;
  /** Whether it differs from what Lanthorn wrote. */
  readonly isAltered: boolean;
}

export interface ReadOptions {
  /** For a file from elsewhere, which is checked in full whatever it says of itself. */
  readonly isForeign?: boolean;
  readonly migrations?: readonly Migration[];
}

/** A snapshot or archive is damaged. The message gives only the fault, for the caller to put into a sentence. */
export class DamageError extends InputError {}

export function newerError(why: string): InputError {
  return new InputError(
    `That campaign was saved by a newer Lanthorn (${why}). Update the app to open it. Nothing in it was changed.`,
  );
}

/** Lays a value out with a line for each record, `depth` levels down. */
function* linesOf(value: unknown, depth: number): Generator<string> {
  if (depth === 0 || !isJson(value)) {
    yield JSON.stringify(value);
    return;
  }
  let before = '\n';
  if (Array.isArray(value)) {
    yield '[';
    for (const entry of value) {
      yield before + JSON.stringify(entry);
      before = ',\n';
    }
    yield value.length > 0 ? '\n]' : ']';
    return;
  }
  yield '{';
  for (const [key, field] of Object.entries(value)) {
    if (field === undefined) continue;
    yield `${before}${JSON.stringify(key)}: `;
    yield* linesOf(field, depth - 1);
    before = ',\n';
  }
  yield before === '\n' ? '}' : '\n}';
}

/** Serialises the history as it is now, yielding to the event loop so that play can go on. */
export async function snapshotBytes(snapshot: Omit<Snapshot, 'ancestry'> & Partial<Snapshot>): Promise<Buffer> {
  const { history, sequence, tip, ancestry } = snapshot;
  const { campaign, log, undo, redo } = history;
  const sizes = Object.entries({ ...campaign, log }).flatMap(([key, part]) =>
    isJson(part) ? [[key, Array.isArray(part) ? part.length : Object.keys(part).length] as const] : [],
  );
  const about = [
    ...linesOf({ shape: SCHEMA_FINGERPRINT, sequence, tip, ancestry, counts: Object.fromEntries(sizes) }, 1),
  ].join('');
  const contents = await bytesOf(linesOf({ campaign, log: [...log], undo: [...undo], redo: [...redo] }, 3));
  const body = Buffer.concat([Buffer.from(`${about.slice('{\n'.length, -'\n}'.length)},`), contents.subarray(1)]);
  const head = `{\n"format": "${FORMAT}",\n"version": ${MIGRATIONS.length + 1},\n"checksum": ${crc32(body)},\n`;
  return Buffer.concat([Buffer.from(head), body]);
}

export function isSealed(bytes: Buffer): boolean {
  const head = HEAD.exec(bytes.toString('latin1', 0, HEAD_BYTES));
  return head !== null && Number(head[1]) === crc32(bytes.subarray(head[0].length));
}

function headLine<Value>(text: string, name: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(new RegExp(`^"${name}": (\\{.*\\}),`, 'm').exec(text)?.[1] ?? ''));
  } catch {
    return undefined;
  }
}

export function readHeader(text: string): SnapshotHeader {
  const head = text.slice(0, HEAD_BYTES);
  const field = (name: string): string | undefined => new RegExp(`"${name}":\\s*"?([\\w-]+)`).exec(head)?.[1];
  const sequence = Number(field('sequence'));
  return {
    isOurs: field('format') === FORMAT,
    version: Number(field('version')),
    sequence: Number.isInteger(sequence) ? sequence : undefined,
    shape: field('shape'),
    ancestry: headLine(text, 'ancestry', ancestrySchema),
    counts: headLine(text, 'counts', z.record(z.string(), z.int())),
  };
}

function faultIn({ issues: [issue] }: z.ZodError): string {
  return `${issue?.path.join('.') ?? ''}: ${issue?.message ?? ''}`;
}

export function parseSnapshot(bytes: Buffer, { isForeign, migrations = MIGRATIONS }: ReadOptions = {}): ReadSnapshot {
  const text = textOf(bytes);
  const refuseNewer = (version: unknown): void => {
    if (Number(version) > migrations.length + 1) throw newerError(`format ${String(version)}`);
  };
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    const { isOurs, version, shape } = readHeader(text);
    if (isOurs) refuseNewer(version);
    if (isNewerSchema(shape)) throw newerError('and is damaged');
    const place = /\(line \d+ column \d+\)/.exec(messageOf(error))?.[0] ?? '';
    throw new DamageError(text.trim() === '' ? 'it is empty' : `it is cut short or garbled ${place}`.trim());
  }
  if (!isJson(json) || json.format !== FORMAT) throw new DamageError('it is not a Lanthorn campaign');
  refuseNewer(json.version);
  const head = headSchema.safeParse(json);
  if (!head.success) throw new DamageError(faultIn(head.error));
  const { version, checksum, shape, sequence, tip, campaign, log, undo, redo } = head.data;
  const ancestry = head.data.ancestry ?? unstamped(sequence, tip ?? digestOf(bytes).slice(0, 12));
  const isAltered =
    checksum !== undefined && !isSealed(bytes) && !isSealed(Buffer.from(text.replaceAll('\r\n', '\n').trimEnd()));
  const due = migrations.slice(version - 1);
  if (checksum !== undefined && !isAltered && shape === SCHEMA_FINGERPRINT && due.length === 0 && !isForeign)
    return {
      history: { campaign, log, undo, redo } as CampaignHistory,
      sequence,
      tip,
      ancestry,
      upgrade: null,
      isAltered,
    };

  const upgrade = new Upgrade(due);
  const stored = { campaign: isJson(campaign) ? upgrade.migrate(campaign) : campaign, log, undo, redo };
  const parsed = historySchema.safeParse(stored);
  if (!parsed.success) {
    if (isNewerSchema(shape))
      throw newerError(`this one cannot read its ${parsed.error.issues[0]?.path.join('.') ?? ''}`);
    throw new DamageError(faultIn(parsed.error));
  }
  const history = upgrade.keepUnknown(stored, parsed.data);
  for (const list of ['undo', 'redo'] as const) history[list] = history[list].map((change) => upgrade.change(change));
  const [unknown] = upgrade.unknown;
  if (unknown !== undefined && isNewerSchema(shape)) throw newerError(`this one does not know its "${unknown}"`);
  return { history, sequence, tip, ancestry, upgrade, isAltered };
}
