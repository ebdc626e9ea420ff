import type { Destination, Preview, PreviewRow } from '@shared/ipc/library';
import { formatArmorClass } from '@shared/packs/armor-class';
import { appended, compare, type Comparison } from '@shared/packs/compare';
import { formatHitDice } from '@shared/packs/hit-dice';
import type { ImportResult } from '@shared/packs/import-result';
import type { Pack } from '@shared/packs/pack';
import { Queue } from '../storage/queue';
import { inTurns, mapInTurns } from './breathing';
import type { Librarian } from './librarian';
import type { PackLibrary } from './packs';

/** An import that has been read and awaits the referee's word. Its monsters never leave main all at once. */
export class PendingImport {
  rows: readonly Comparison[] = [];
  destination: Destination = null;
  private readonly queue = new Queue();

  constructor(
    private readonly library: PackLibrary,
    private readonly result: ImportResult,
  ) {}

  /** Pastes pile up in one pack. A file updates the pack of its name, unless the two have little in common. */
  likelyDestination(pasted: boolean): Destination {
    const { name, monsters } = this.result.pack;
    const incoming = new Set(monsters.map((monster) => monster.name.toLowerCase()));
    const kin = this.library
      .list()
      .filter(({ bundled }) => !bundled)
      .map(({ id, count, name: own }) => {
        const shared = this.library.read(id).monsters.filter((monster) => incoming.has(monster.name.toLowerCase()));
        return { id, named: own.toLowerCase() === name.toLowerCase(), count, shared: shared.length };
      })
      .sort((a, b) => b.shared - a.shared);
    const match = pasted
      ? kin.find(({ named }) => named)
      : (kin.find(({ named, shared, count }) => named && shared * 2 >= Math.min(count, monsters.length)) ??
        // The pack or its file may have been renamed.
        kin.find(({ shared, count }) => shared > 2 && shared >= 0.9 * Math.max(count, monsters.length)));
    return match ? { packId: match.id, how: pasted ? 'add' : 'update' } : null;
  }

  previewFor(destination: Destination): Promise<Preview> {
    return this.queue.run(async () => {
      const { pack, ...rest } = this.result;
      const held = destination ? this.library.read(destination.packId).monsters : [];
      this.rows = await inTurns(compare(held, pack.monsters, destination?.how ?? 'add'));
      this.destination = destination;
      const rows = await mapInTurns(this.rows, ({ monster, status }): PreviewRow => {
        return [monster.name, formatHitDice(monster.hitDice), formatArmorClass(monster), status];
      });
      const name = this.unusedName(pack.name);
      return { ...rest, name, count: pack.monsters.length, destination, rows: JSON.stringify(rows) };
    });
  }

  /** `name` is for a new pack. Resolves to the name of the pack that was written. */
  async confirm(librarian: Librarian, name: string): Promise<string> {
    const { destination, result } = this;
    if (!destination) {
      const pack = { ...result.pack, name: this.unusedName(name) };
      await librarian.add(`Import ${pack.name}`, pack);
      return pack.name;
    }
    const { packId, how } = destination;
    const own = this.library.read(packId).name;
    await librarian.change(`Import into ${own}`, packId, async (held): Promise<Pack> => {
      const rows = await inTurns(compare(held.monsters, result.pack.monsters, how));
      const wanted = rows.filter(({ status }) => (how === 'add' ? status === 'new' : status !== 'gone'));
      const monsters = wanted.map(({ monster }) => monster);
      if (how === 'add') return { ...held, monsters: appended(held.monsters, monsters) };
      return { ...held, ...result.pack, name: held.name, monsters };
    });
    return own;
  }

  private unusedName(name: string): string {
    const taken = new Set(this.library.list().map((pack) => pack.name));
    let unused = name;
    for (let number = 2; taken.has(unused); number++) unused = `${name.slice(0, 190)} ${number}`;
    return unused;
  }
}
