import { readFile, rm, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { InputError, messageOf } from '@shared/base/errors';
import { refuseTooMany } from '@shared/base/limits';
import { explainRefusal } from '@shared/base/refusals';
import { counted } from '@shared/base/words';
import { CONTENT_KINDS, entriesOf, ENTRY_WORDS, MOST_ENTRIES } from '@shared/model/content/content';
import type { Pack } from '@shared/model/content/pack';
import { editBetween, edited, joined, type PackEdit } from '@shared/packs/pack-edit';
import { causeOf, damagedName, digestOf, unlessMissing, writeAtomically } from '../storage/files';
import { HeldPack } from './held-pack';
import { hashOf, packBytes, parsePack } from './pack-bytes';
import type { PackHeading } from './pack-headings';
import type { Origin, PackHistory } from './pack-history';
import type { PackVersions } from './pack-versions';

const COPY_EVERY_MS = 24 * 60 * 60 * 1000;
const MOST_MEGABYTES = 400;

function countsOf({
  heading: { name, count, entryCount },
}: HeldPack): Pick<PackHeading, 'name' | 'count' | 'entryCount'> {
  return { name, count, entryCount };
}

/**
 * One of the referee's packs: its file, its history, and its current version in memory. A small change is only added to
 * the history, and `fold` brings the file up to date later. Calls must not overlap.
 */
export class StoredPack {
  /** Null while the pack is removed, or has never been readable. */
  held: HeldPack | null = null;
  /** How the file stood when it was last looked at. */
  private stamp: string | null = null;
  /** What the file holds, while that cannot be read. */
  private damaged: Buffer | null = null;

  constructor(
    readonly id: string,
    private readonly path: string,
    readonly history: PackHistory,
    private readonly earlier: PackVersions,
  ) {}

  /** Whether there are edits that the pack's file lacks. */
  get isAhead(): boolean {
    return this.held !== null && this.held.version !== this.history.written?.version;
  }

  /** Takes in whatever has happened to the file. Resolves to what the referee should be told of that. */
  async look(known: Record<string, PackHeading> = {}): Promise<string | null> {
    const stamp = await this.stampNow();
    if (stamp === this.stamp) return null;
    const stats = await unlessMissing(stat(this.path));
    if (stats && stats.size > MOST_MEGABYTES * 2 ** 20) throw new InputError(`it is over ${MOST_MEGABYTES} MB`);
    const bytes = stats && (await readFile(this.path));
    [this.stamp, this.damaged] = [stamp, null];
    try {
      return await (bytes ? this.takeIn(bytes, known) : this.takeInLoss());
    } catch (error) {
      this.stamp = null;
      throw error;
    }
  }

  async put(pack: Pack, origin: Origin): Promise<void> {
    refuseTooMany(pack.monsters.length);
    const full = CONTENT_KINDS.find((kind) => entriesOf(pack, kind).length > MOST_ENTRIES);
    if (full) throw new InputError(`A pack holds at most ${counted(MOST_ENTRIES, ENTRY_WORDS[full])}.`);
    const edit = this.held && editBetween(this.held.read(), pack);
    if (!edit) await this.write(pack, origin);
    else if (JSON.stringify(edit.before) !== JSON.stringify(edit.after)) await this.edit(edit, pack, origin);
  }

  /** Goes to a version that the pack has had. */
  async revert(version: string, origin: Origin): Promise<void> {
    const { held } = this;
    const edit = held && this.history.editBetween(held.version, version);
    if (edit) return this.edit(edit, edited(await held.prepare(), edit), origin, version);
    const pack = await this.history.packAt(version).catch((error: unknown) => {
      throw new InputError(`That version of the pack cannot be brought back: ${causeOf(error)}.`);
    });
    return this.write(pack, origin, version);
  }

  async remove(origin: Origin): Promise<void> {
    if (!this.held) return;
    await this.copy(this.held.version, await this.held.bytes());
    await this.makeWay();
    await rm(this.path, { force: true });
    await this.history.add({ ...origin, ...countsOf(this.held), version: null });
    [this.held, this.stamp] = [null, await this.stampNow()];
  }

  /** Replaces the pack whole. The copy is made first, so that no version is ever in the file alone. */
  async write(pack: Pack, origin: Origin, version?: string): Promise<void> {
    const bytes = await packBytes(pack);
    const held = HeldPack.of(version ?? (await hashOf(bytes)), pack);
    await this.copy(held.version, bytes);
    await this.writeFile(held, bytes, origin);
  }

  /** A file that cannot be read is left alone, since the referee may be half-way through changing it. */
  async fold(): Promise<void> {
    if (!this.held || !this.isAhead || this.damaged) return;
    const bytes = await this.held.bytes();
    const newest = (await this.earlier.list()).find(({ id }) => id === this.id);
    if (Date.now() - (newest?.at ?? 0) > COPY_EVERY_MS) await this.copy(this.held.version, bytes);
    await this.writeFile(this.held, bytes, {});
  }

  private async edit(edit: PackEdit, result: Pack, origin: Origin, version?: string): Promise<void> {
    if (!this.held) return;
    const from = this.held.version;
    const to = version ?? digestOf(from + JSON.stringify(edit)).slice(0, 16);
    const held = HeldPack.of(to, result);
    await this.history.add({ ...origin, ...countsOf(held), version: to, from, edit });
    this.held = held;
  }

  private async writeFile(held: HeldPack, bytes: Uint8Array, origin: Origin): Promise<void> {
    await writeAtomically(this.path, bytes, () => this.makeWay());
    // Should the history refuse the line, the next look finds the file new and takes it in.
    await this.note(held, await hashOf(bytes), origin);
    this.stamp = await this.stampNow();
  }

  private async note(held: HeldPack, file: string, origin: Origin): Promise<void> {
    await this.history.add({
      ...origin,
      ...countsOf(held),
      version: held.version,
      file,
    });
    this.held = held;
  }

  private async makeWay(): Promise<void> {
    if ((await this.stampNow()) !== (this.stamp ?? ''))
      throw new InputError(`Another program has just changed ${this.path}, so it was left alone. Try again.`);
    if (this.damaged)
      await writeAtomically(join(this.earlier.folder, damagedName(basename(this.path), this.damaged)), this.damaged);
    this.damaged = null;
  }

  private async copy(hash: string, bytes: Uint8Array): Promise<void> {
    await this.earlier.keep({ id: this.id, hash }, bytes);
    // Failing to tidy up costs only space.
    await this.earlier.prune().catch(() => undefined);
  }

  private async stampNow(): Promise<string> {
    const stats = await unlessMissing(stat(this.path));
    return stats ? [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join() : '';
  }

  private async takeInLoss(): Promise<string | null> {
    const { last } = this.history;
    this.held = null;
    if (!last?.version) return null;
    await this.history.add({ label: 'Its file was deleted', name: last.name, count: last.count, version: null });
    return `The file of the pack ${last.name} has gone. You can bring it back in Packs.`;
  }

  private async takeIn(bytes: Buffer, known: Record<string, PackHeading>): Promise<string | null> {
    const { last, written } = this.history;
    const file = await hashOf(bytes);
    let found: HeldPack;
    try {
      found = await HeldPack.from(file === written?.file ? (written.version ?? file) : file, bytes, known[file]);
    } catch (error) {
      return this.takeInDamage(bytes, error);
    }
    if (!last?.version || !written?.version) {
      // It is shown even if the history cannot be begun.
      this.held = found;
      await this.copy(found.version, bytes);
      await this.note(found, file, { label: 'As its file was found' });
      return null;
    }
    if (file !== written.file) return this.takeInChange(found, bytes, written.version, last.version);
    const pack = last.version === written.version ? null : this.history.withLaterEdits(await found.prepare());
    this.held = pack ? HeldPack.of(last.version, pack) : found;
    if (this.held.version === last.version) return null;
    await this.note(found, file, { label: 'As its file was found' });
    return `The history of the pack ${last.name} is damaged, so its latest edits may be missing. Its backups are in Packs.`;
  }

  private async takeInDamage(bytes: Buffer, error: unknown): Promise<string> {
    const version = this.history.last?.version;
    const pack = version ? await this.history.packAt(version).catch(() => null) : null;
    if (version && pack) this.held = HeldPack.of(version, pack);
    this.damaged = bytes;
    const cause = error instanceof z.ZodError ? explainRefusal(error) : messageOf(error);
    const outcome = this.held ? 'so its last good version is in use' : 'and is left out';
    return `The pack ${this.path} cannot be read, ${outcome}: ${cause.slice(0, 200)}`;
  }

  /** Edits that the file did not yet hold are joined with what the other program made of it. */
  private async takeInChange(found: HeldPack, bytes: Buffer, written: string, last: string): Promise<string | null> {
    const [base, ours] = await Promise.all([written, last].map((at) => this.history.packAt(at).catch(() => null)));
    const theirs = await parsePack(bytes);
    if (ours && (await packBytes(ours)).equals(await packBytes(theirs))) {
      await this.note(HeldPack.of(last, theirs), found.version, {});
      return null;
    }
    await this.copy(found.version, bytes);
    await this.note(found, found.version, { label: 'Changed outside Lanthorn' });
    if (base && ours && written !== last)
      await this.write(joined(base, ours, theirs), { label: 'Joined with the edits made here' });
    return `The pack ${theirs.name} was changed outside Lanthorn, and those changes are now in use.`;
  }
}
