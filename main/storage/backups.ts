import { randomInt } from 'node:crypto';
import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { z } from 'zod';
import { activeFight } from '@shared/engine/combat/lineup';
import { type Backup, backupSchema } from '@shared/ipc/storage';
import { type Ancestry, ancestrySchema, descends, unstamped } from './ancestry';
import { makeFreshFolder, makeSubfolder, timeForName, unlessMissing, writeAtomically } from './files';
import { JOURNAL_FILE } from './journal';
import { type Snapshot, SNAPSHOT_FILE, snapshotBytes } from './snapshot';

export const BACKUPS_FOLDER = 'backups';
const ABOUT_FILE = 'about.json';
const NAME = /^\d{4}-\d\d-\d\d \d\d\.\d\d\.\d\d( \d+)*$/;
const KEPT = { latest: 10, days: 14, months: 12, deliberate: 10 };
export const BACK_UP_EVERY_MS = 15 * 60 * 1000;

const aboutSchema = backupSchema.extend({
  tip: z.string().optional(),
  ancestry: ancestrySchema.optional(),
  /** The computer that went on from this state, and whose journal may need it. */
  baseFor: z.string().optional(),
});

export interface CampaignFiles {
  readonly snapshot: Buffer;
  readonly journal: Buffer | null;
}

export type About = z.infer<typeof aboutSchema> & { readonly ancestry: Ancestry };
export type StoredBackup = About & { readonly id: string };

export function aboutOf(
  { history, sequence, tip, ancestry }: Snapshot,
  reason: Backup['reason'],
  baseFor?: string,
): About {
  const { campaign, log, undo } = history;
  const fight = activeFight(campaign);
  return {
    at: Date.now(),
    reason,
    sequence,
    name: campaign.name,
    clock: campaign.clock,
    characters: Object.values(campaign.characters).map(({ name }) => name),
    encounters: Object.keys(campaign.encounters).length,
    maps: Object.keys(campaign.maps).length,
    logLines: log.length,
    fight: fight && { name: fight.name, round: fight.round },
    lastChange: undo.at(-1)?.label ?? null,
    tip,
    ancestry,
    baseFor,
  };
}

/**
 * Of backups listed newest first: the last of each quarter of an hour, day and month, the latest of those taken for a
 * reason, every version that was set aside, and the one that each computer went on from.
 */
export function worthKeeping(backups: readonly StoredBackup[]): Set<StoredBackup> {
  const lastOfEach = (period: (date: Date) => unknown): StoredBackup[] =>
    backups.filter(({ at }, index) => period(new Date(at)) !== period(new Date(backups[index - 1]?.at ?? NaN)));
  const takenFor = (...reasons: Backup['reason'][]): StoredBackup[] =>
    backups.filter(({ reason }) => reasons.includes(reason));
  const bases = backups.filter(({ baseFor }) => baseFor !== undefined).sort((a, b) => a.sequence - b.sequence);
  return new Set([
    ...lastOfEach((date) => Math.floor(date.getTime() / BACK_UP_EVERY_MS)).slice(0, KEPT.latest),
    ...lastOfEach((date) => date.toDateString()).slice(0, KEPT.days),
    ...lastOfEach((date) => date.getFullYear() * 12 + date.getMonth()).slice(0, KEPT.months),
    ...takenFor('begun', 'closed').slice(0, KEPT.latest),
    ...(['asked', 'upgrade', 'restore'] as const).flatMap((reason) => takenFor(reason).slice(0, KEPT.deliberate)),
    ...takenFor('set-aside'),
    ...bases.filter((base) => base.sequence === bases.findLast(({ baseFor }) => baseFor === base.baseFor)?.sequence),
  ]);
}

/** Earlier states of one campaign. They share its pictures, none of which is ever removed. */
export class Backups {
  private readonly folder: string;

  constructor(campaignFolder: string) {
    this.folder = join(campaignFolder, BACKUPS_FOLDER);
  }

  /** The newest first. One that was never finished has no description, and is left out. */
  async list(): Promise<StoredBackup[]> {
    const ids = ((await unlessMissing(readdir(this.folder))) ?? []).filter((id) => NAME.test(id));
    const read = (id: string): Promise<StoredBackup[]> =>
      readFile(join(this.folder, id, ABOUT_FILE), 'utf8')
        .then((text) => aboutSchema.parse(JSON.parse(text)))
        .then((about) => [{ ...about, ancestry: about.ancestry ?? unstamped(about.sequence), id }])
        .catch(() => []);
    const backups = (await Promise.all(ids.map(read))).flat();
    return backups.sort((a, b) => b.at - a.at || b.sequence - a.sequence);
  }

  /** Those whose snapshot is there. A sync service may bring the description first. */
  async arrived(backups: readonly StoredBackup[]): Promise<StoredBackup[]> {
    const paths = backups.map(({ id }) => join(this.folder, id, `${SNAPSHOT_FILE}.gz`));
    const found = await Promise.all(paths.map((path) => stat(path).catch(() => null)));
    return backups.filter((_backup, index) => found[index]);
  }

  async read({ id }: Backup): Promise<CampaignFiles> {
    const unpack = async (file: string): Promise<Buffer> =>
      promisify(gunzip)(await readFile(join(this.folder, id, `${file}.gz`)));
    return { snapshot: await unpack(SNAPSHOT_FILE), journal: await unlessMissing(unpack(JOURNAL_FILE)) };
  }

  async take(about: About, { snapshot, journal }: CampaignFiles): Promise<void> {
    await makeSubfolder(this.folder);
    // The number keeps two computers from writing into one folder.
    const folder = await makeFreshFolder(this.folder, `${timeForName(about.at)} ${randomInt(100_000, 1_000_000)}`);
    const pack = async (file: string, bytes: Buffer): Promise<void> =>
      writeAtomically(join(folder, `${file}.gz`), await promisify(gzip)(bytes, { level: 3 }));
    try {
      await pack(SNAPSHOT_FILE, snapshot);
      if (journal?.length) await pack(JOURNAL_FILE, journal);
      await writeAtomically(join(folder, ABOUT_FILE), `${JSON.stringify(about, null, 2)}\n`);
    } catch (error) {
      await rm(folder, { recursive: true, force: true }).catch(() => undefined);
      throw error;
    }
    // Failing to tidy up costs only space.
    if (about.baseFor !== undefined) await this.rotate(basename(folder), about.ancestry).catch(() => undefined);
  }

  /** Backs up a version that this computer is not going on from. */
  async keep(version: Snapshot, reason: Backup['reason']): Promise<void> {
    await this.take(aboutOf(version, reason), { snapshot: await snapshotBytes(version), journal: null });
  }

  /**
   * Removes only ancestors of the newest backup. The newest is kept by its name, since the clock may have been put
   * back.
   */
  private async rotate(newest: string, ancestry: Ancestry): Promise<void> {
    const earlier = (await this.list()).filter((backup) => descends(ancestry, backup.ancestry));
    const kept = worthKeeping(earlier);
    for (const backup of earlier)
      if (!kept.has(backup) && backup.id !== newest) await rm(join(this.folder, backup.id), { recursive: true });
  }
}
