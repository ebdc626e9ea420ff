import { existsSync } from 'node:fs';
import { InputError, messageOf, mustExist } from '@shared/base/errors';
import type { AppEvent } from '@shared/ipc/contract';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { PackChange } from '@shared/model/campaign/pack-change';
import { type ContentKind, entriesOf, ENTRY_WORDS, type KindedEntry } from '@shared/model/content/content';
import type { Monster } from '@shared/model/content/monster';
import { newPack, OWN_PACK_NAME, ownPackName, type Pack } from '@shared/model/content/pack';
import { appended } from '@shared/packs/compare';
import { slugOf } from '@shared/packs/ids';
import { packEditSchema } from '@shared/packs/pack-edit';
import { rulesetOf } from '@shared/rules/registry';
import { Queue } from '../storage/queue';
import type { Workspace } from '../workspace';
import type { Origin } from './pack-history';
import type { PackLibrary } from './packs';
import type { StoredPack } from './stored-pack';

function goTo(stored: StoredPack, version: string | null, origin: Origin): Promise<void> {
  return version === null ? stored.remove(origin) : stored.revert(version, origin);
}

/** Only ids with the same beginning can clash, so the rest of a long pack is not searched. */
function withFreeId(monster: Monster, held: readonly Monster[]): Monster {
  const alike = held.filter(({ id }) => id.startsWith(monster.id));
  return appended(alike, [monster]).at(-1) ?? monster;
}

/** Makes each change to the library a step in the open campaign's undo history, and follows Undo and Redo. */
export class LibraryHistory {
  private readonly queue = new Queue();
  private followed: Campaign['packChange'] = null;
  /** The folders that the open campaign has lain in since it was opened. */
  private folders: string[] = [];

  constructor(
    private readonly library: PackLibrary,
    private readonly workspace: Workspace,
    private readonly publish: (event: AppEvent) => void,
  ) {}

  /** To be told of every event that the workspace publishes. */
  handleEvent({ kind }: AppEvent): void {
    if (kind === 'library') void this.workspace.followLibrary();
    const { folder } = this.workspace;
    if (kind === 'opened') this.folders = [];
    if ((kind === 'opened' || kind === 'moved') && folder !== null) this.folders.push(folder);
    if (kind !== 'opened' && kind !== 'changed') return;
    const before = this.followed;
    const now = folder === null ? null : this.workspace.current.history.campaign.packChange;
    this.followed = now;
    if (kind === 'opened' || before?.number === now?.number) return;
    const undone = before !== null && before.number > (now?.number ?? 0);
    const [change, { folders }] = [undone ? before : now, this];
    if (change) {
      this.queue
        .run(() => this.follow(change, undone, folders))
        .catch((error: unknown) => this.publish({ kind: 'notice', message: messageOf(error) }));
    }
  }

  /** Runs a job while no change to the library is under way. */
  inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    return this.queue.run(job);
  }

  /** Resolves when the library has caught up with every undo so far. */
  settled(): Promise<void> {
    return this.queue.run(() => this.workspace.settled());
  }

  /** Resolves to the new pack's id. */
  add(label: string, pack: Pack): Promise<string> {
    return this.queue.run(async () =>
      this.record(label, await this.library.freshId(pack.name), (stored, origin) => stored.put(pack, origin)),
    );
  }

  /** `edit` is handed the pack as its file now stands, and gives null to remove it. */
  change(label: string, packId: string, edit: (pack: Pack) => Promise<Pack> | Pack | null): Promise<string> {
    return this.queue.run(() =>
      this.record(label, packId, async (stored, origin) => {
        await this.library.prepare([packId]);
        const pack = await edit(this.library.read(packId));
        await (pack ? stored.put(pack, origin) : stored.remove(origin));
      }),
    );
  }

  /** Restores a backup, or with no `hash` brings back a removed pack as it last was. */
  restore(packId: string, hash?: string): Promise<string> {
    return this.queue.run(async () => {
      const backups = await this.library.backups(packId);
      const backup = mustExist(
        backups.find((each) => each.hash === (hash ?? each.hash)),
        'backup',
      );
      const held = this.library.list().find(({ id }) => id === packId);
      const { name } =
        held ??
        mustExist(
          (await this.library.removed()).find(({ id }) => id === packId),
          'pack',
        );
      const label = held ? `Restore a backup of ${name}` : `Bring back ${name}`;
      return this.record(label, packId, (stored, origin) => stored.revert(backup.hash, origin));
    });
  }

  async saveMonster(
    packId: string | null,
    replaces: string | null,
    monster: Monster,
  ): Promise<{ packId: string; id: string }> {
    const label = `${replaces === null ? 'Add' : 'Change'} ${monster.name}`;
    const fresh = { ...monster, id: slugOf(monster.name) };
    // The referee's own pack may be on its way in from the campaign's folder.
    await this.settled();
    const target = packId ?? this.library.list().find(({ name }) => name === OWN_PACK_NAME)?.id;
    if (target === undefined) return { packId: await this.add(label, newPack(OWN_PACK_NAME, [fresh])), id: fresh.id };
    let id = fresh.id;
    await this.change(label, target, (pack) => {
      const at = pack.monsters.findIndex((held) => held.id === replaces);
      const monsters =
        replaces !== null && at >= 0
          ? pack.monsters.with(at, { ...monster, id: replaces })
          : pack.monsters.concat(withFreeId(fresh, pack.monsters));
      id = monsters.at(at)?.id ?? id;
      return { ...pack, monsters };
    });
    return { packId: target, id };
  }

  async removeMonster(packId: string, id: string): Promise<void> {
    const { name } = mustExist(
      this.library.read(packId).monsters.find((monster) => monster.id === id),
      'monster',
    );
    await this.change(`Remove ${name}`, packId, (pack) => ({
      ...pack,
      monsters: pack.monsters.filter((monster) => monster.id !== id),
    }));
  }

  /** Resolves to the id of the pack that it went into. */
  async saveEntry(packId: string | null, { kind, entry }: KindedEntry, replaces: boolean): Promise<string> {
    await this.settled();
    const ruleset = this.workspace.current.history.campaign.rulesetId;
    const name = ownPackName(rulesetOf(ruleset).name);
    const target = packId ?? this.library.list().find((pack) => pack.name === name)?.id;
    if (target === undefined) return this.add(`Add ${entry.name}`, { ...newPack(name, []), ruleset, [kind]: [entry] });
    const placeIn = (pack: Pack): number => entriesOf(pack, kind).findIndex(({ id }) => id === entry.id);
    const label = `${placeIn(this.library.read(target)) < 0 ? 'Add' : 'Change'} ${entry.name}`;
    return this.change(label, target, (pack) => {
      const [list, at] = [entriesOf(pack, kind), placeIn(pack)];
      if (at >= 0 && !replaces)
        throw new InputError(
          `${pack.name} already has ${list[at]?.name ?? ''} under that id. Edit that one, or pick another pack.`,
        );
      return { ...pack, [kind]: at < 0 ? [...list, entry] : list.with(at, entry) };
    });
  }

  async removeEntry(packId: string, kind: ContentKind, id: string): Promise<void> {
    const { name } = mustExist(
      entriesOf(this.library.read(packId), kind).find((entry) => entry.id === id),
      ENTRY_WORDS[kind],
    );
    await this.change(`Remove ${name}`, packId, (pack) => ({
      ...pack,
      [kind]: entriesOf(pack, kind).filter((entry) => entry.id !== id),
    }));
  }

  /** Changes a pack and adds that to the undo history. If it cannot be added, the change is reverted. */
  private async record(
    label: string,
    packId: string,
    job: (stored: StoredPack, origin: Origin) => Promise<void>,
  ): Promise<string> {
    const origin = { label, by: this.workspace.current.folder };
    const change = await this.changing(packId, (stored) => job(stored, origin));
    if (change.from === change.to) await this.workspace.execute({ type: 'campaign/switch-pack', packId, on: true });
    else {
      await this.workspace.execute({ type: 'library/note-change', label, change }).catch(async (error: unknown) => {
        await this.changing(packId, (stored) => goTo(stored, change.from, { label: 'Taken back' }));
        throw error;
      });
    }
    return packId;
  }

  /** Changes a pack and tells the window, which is sent only the edit when there was no more than that. */
  private async changing(packId: string, job: (stored: StoredPack) => Promise<void>): Promise<PackChange> {
    const { library, publish } = this;
    const shown = library.versionOf(packId);
    try {
      return await library.change(packId, job);
    } finally {
      const pack = library.list().find(({ id }) => id === packId);
      const last = library.stored.get(packId)?.history.last;
      if (pack && last?.from === shown && last.version === pack.hash)
        publish({ kind: 'library', edited: { from: shown, pack, edit: packEditSchema.parse(last.edit) } });
      else if ((pack?.hash ?? null) !== shown) publish({ kind: 'library' });
      for (const message of library.notices.splice(0)) publish({ kind: 'notice', message });
    }
  }

  private async follow(change: PackChange, isUndo: boolean, folders: readonly string[]): Promise<void> {
    const [from, to] = isUndo ? [change.to, change.from] : [change.from, change.to];
    if (this.library.versionOf(change.packId) === to) return;
    await this.changing(change.packId, async (stored) => {
      // A copy of a campaign has its undo history, but the changes in that are the original's to take back.
      const maker = stored.history.lines.findLast(({ by, version }) => by !== undefined && version === change.to);
      if (maker?.by !== undefined && !folders.includes(maker.by) && existsSync(maker.by))
        throw new InputError('That change was made in another campaign, which shares the pack, so it stays as it is.');
      if ((stored.held?.version ?? null) !== from)
        throw new InputError('That pack has since been changed outside this campaign, so it stays as it is.');
      await goTo(stored, to, { label: `${isUndo ? 'Undone' : 'Redone'}: ${maker?.label ?? 'a change'}`, isUndo });
    });
  }
}
