import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@shared/base/errors';
import type { PackBackup, PackSummary, RemovedPack } from '@shared/ipc/library';
import type { PackChange } from '@shared/model/campaign/pack-change';
import type { PackContent } from '@shared/model/content/content';
import { newPack, type Pack, packSchema } from '@shared/model/content/pack';
import type { RulesetId } from '@shared/model/ruleset-ids';
import { bestiaries, bundledMonsters, isBundled } from '@shared/packs/bundled';
import { isForGame } from '@shared/packs/copies';
import { causeOf } from '../storage/files';
import { HeldPack } from './held-pack';
import { parseHeading } from './pack-bytes';
import { type PackHeading, readHeadings, writeHeadings } from './pack-headings';
import { PackHistory } from './pack-history';
import { PackVersions } from './pack-versions';
import { StoredPack } from './stored-pack';

/** The library holds only the monsters of a bundled pack, since a game loads the rest for itself. */
function monstersAlone(id: string): object {
  const { name = id, credit } = bestiaries().find((cover) => cover.id === id) ?? {};
  return { ...newPack(name, [...bundledMonsters(id)]), credit };
}

export function bundledPack(id = 'first-quest'): Pack {
  return packSchema.parse(monstersAlone(id));
}

/**
 * The packs that every campaign can use: the bundled ones, and a file for each of the referee's. Callers must not begin
 * a change while another is under way.
 */
export class PackLibrary {
  private readonly bundled = new Map<string, HeldPack>();
  /** Every pack of the referee's that there is or has been. */
  private readonly own = new Map<string, StoredPack>();
  private readonly earlier: PackVersions;
  private headings: Record<string, PackHeading> = {};
  /** The faults that have been reported and still stand, by the pack's id. */
  private readonly faults = new Map<string, string>();
  private markFilled: () => void = () => undefined;
  readonly filled = new Promise<void>((resolve) => (this.markFilled = resolve));
  /** Messages for the referee. Whoever shows them removes them from the list. */
  readonly notices: string[] = [];

  /** It is empty until `fill` has resolved. */
  constructor(private readonly folder: string) {
    this.earlier = new PackVersions(join(folder, 'earlier'));
  }

  static async load(folder: string): Promise<PackLibrary> {
    const library = new PackLibrary(folder);
    await library.fill();
    return library;
  }

  async fill(): Promise<void> {
    this.headings = await readHeadings(this.folder);
    for (const { id, name, credit, hash, monsters } of bestiaries()) {
      const heading = { name, credit, count: Object.keys(monsters).length, entryCount: 0 };
      this.bundled.set(
        id,
        HeldPack.unread(hash, heading, () => Buffer.from(JSON.stringify(monstersAlone(id)))),
      );
    }
    await this.refresh();
    this.markFilled();
  }

  /** Takes in what other programs have done to the folder. Resolves to whether any pack has changed. */
  async refresh(): Promise<boolean> {
    const before = JSON.stringify(this.list());
    await this.reporting('', `The packs in ${this.folder} cannot be read`, async () => {
      await mkdir(this.folder, { recursive: true });
      const stems = (await readdir(this.folder)).flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []);
      for (const id of new Set([...stems.sort(), ...this.own.keys(), ...(await this.earlier.ids())]))
        await this.reporting(id, `The pack ${this.pathOf(id)} cannot be read or backed up`, () => this.look(id));
    });
    await this.saveHeadings();
    return JSON.stringify(this.list()) !== before;
  }

  /** The bundled packs, then the others by name. */
  list(): PackSummary[] {
    return [...this.bundled.keys(), ...this.own.keys()]
      .flatMap((id) => {
        const held = this.heldOf(id);
        if (!held) return [];
        return {
          id,
          ...held.heading,
          name: this.shownName(id, held),
          hash: held.version,
          bundled: this.bundled.has(id),
        };
      })
      .sort((a, b) => Number(b.bundled) - Number(a.bundled) || a.name.localeCompare(b.name));
  }

  read(id: string): Pack {
    const held = this.heldOf(id);
    if (!held) throw new InputError('That pack is no longer in the library.');
    return held.read();
  }

  /** What a pack adds to a game besides monsters. Null while the pack has not reached this computer, or cannot be read. */
  contentFor(id: string, rulesetId: RulesetId): PackContent | null {
    const held = this.heldOf(id);
    if (!held) return this.own.get(id)?.history.last?.version === null ? {} : null;
    try {
      return held.heading.entryCount > 0 && isForGame(held.heading, rulesetId) ? held.read() : {};
    } catch {
      // An earlier build found it sound. Play goes on with the campaign's copies.
      return null;
    }
  }

  /** Parses packs a little at a time, so that a later `read` of a long one does not block the window. */
  async prepare(ids: Iterable<string> = this.list().map(({ id }) => id)): Promise<void> {
    for (const id of ids) await this.heldOf(id)?.prepare();
  }

  versionOf(id: string): string | null {
    return this.heldOf(id)?.version ?? null;
  }

  /** The referee's packs, removed ones included. */
  get stored(): ReadonlyMap<string, StoredPack> {
    return this.own;
  }

  /** An id that no pack has or has had, since campaigns remember the ids of those that were removed. */
  async freshId(name: string): Promise<string> {
    await this.refresh();
    const stem = (name.toLowerCase().match(/[a-z0-9]+/g) ?? ['monsters']).join('-').slice(0, 40);
    let number = 1;
    while (this.own.has(`${stem}-${number}`) || this.faults.has(`${stem}-${number}`)) number++;
    return `${stem}-${number}`;
  }

  /** Runs a job on a pack as its file now stands. The pack is made if there is none. */
  async change(packId: string, job: (stored: StoredPack) => Promise<void>): Promise<PackChange> {
    if (isBundled(packId)) throw new InputError('The bundled pack cannot be changed. Use "Copy and change".');
    try {
      const stored = await this.look(packId);
      const from = this.versionOf(packId);
      await job(stored);
      await this.saveHeadings();
      return { packId, from, to: this.versionOf(packId) };
    } catch (error) {
      if (error instanceof InputError) throw error;
      throw new InputError(`The library was not changed, because ${this.folder} cannot be written: ${causeOf(error)}.`);
    }
  }

  /** Writes a pack, outside any campaign's undo. What was there stays among its backups. */
  put(packId: string, pack: Pack): Promise<PackChange> {
    return this.change(packId, (stored) => stored.put(pack, { label: `Import ${pack.name}` }));
  }

  /** Each version of a pack that can be restored, the newest first. */
  async backups(packId: string): Promise<PackBackup[]> {
    const history = this.own.get(packId)?.history;
    if (!history) return [];
    const recipes = await history.recipes();
    const noted = history.lines.flatMap(({ label, version, at, count, entryCount }) =>
      label !== undefined && version !== null && recipes.has(version)
        ? { hash: version, at, label, count, entryCount }
        : [],
    );
    const versions = new Set(history.lines.map(({ version }) => version));
    const copies = (await this.earlier.list()).filter(({ id, hash }) => id === packId && !versions.has(hash));
    return [...noted.reverse(), ...copies.map(({ hash, at }) => ({ hash, at, label: 'An earlier copy', count: null }))];
  }

  /** The last version of each pack that is gone, the most recently removed first. */
  async removed(): Promise<(RemovedPack & { hash: string })[]> {
    const found = [];
    for (const { id, held, history } of this.own.values()) {
      const [last] = held ? [] : await this.backups(id);
      if (!last) continue;
      const name =
        history.last?.name ??
        (await this.earlier
          .read({ id, hash: last.hash })
          .then((bytes) => parseHeading(bytes).name)
          .catch(() => id));
      found.push({ pack: { id, name, hash: last.hash }, at: history.last?.at ?? last.at });
    }
    return found.sort((a, b) => b.at - a.at).map(({ pack }) => pack);
  }

  private heldOf(id: string): HeldPack | null {
    return this.bundled.get(id) ?? this.own.get(id)?.held ?? null;
  }

  /**
   * The name to show. A pack from another computer whose name is taken gets a suffix, since renaming it would rename it
   * there too.
   */
  private shownName(id: string, { heading: { name } }: HeldPack): string {
    const isBrought = this.own.get(id)?.history.lines[0]?.inherits !== undefined;
    const isTaken =
      isBrought && [...this.own.values()].some((other) => other.id !== id && other.held?.heading.name === name);
    return isTaken ? `${name.slice(0, 170)} (from another computer)` : name;
  }

  private pathOf(id: string): string {
    return join(this.folder, `${id}.json`);
  }

  private async look(id: string): Promise<StoredPack> {
    if (isBundled(id)) throw new InputError('a bundled pack has that file name. Rename the file');
    const stored =
      this.own.get(id) ?? new StoredPack(id, this.pathOf(id), await PackHistory.load(this.earlier, id), this.earlier);
    this.own.set(id, stored);
    const notice = await stored.look(this.headings);
    if (notice !== null) this.notices.push(notice);
    return stored;
  }

  /** Runs a job and reports its failure, unless that was already reported. */
  private async reporting(id: string, what: string, job: () => Promise<unknown>): Promise<void> {
    try {
      await job();
      this.faults.delete(id);
    } catch (error) {
      const fault = `${what}: ${causeOf(error)}.`;
      if (this.faults.get(id) !== fault) this.notices.push(fault);
      this.faults.set(id, fault);
    }
  }

  private async saveHeadings(): Promise<void> {
    const headings: Record<string, PackHeading> = {};
    for (const { held, isAhead, history } of this.own.values()) {
      const file = history.written?.file;
      if (held && file !== undefined && !isAhead) headings[file] = held.heading;
    }
    if (Object.keys(headings).every((hash) => this.headings[hash])) return;
    this.headings = headings;
    await writeHeadings(this.folder, headings);
  }
}
