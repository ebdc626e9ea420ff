import { type Destination, harmlessDestination, type Preview, type PreviewRow } from '@shared/ipc/library';
import { formatArmorClass } from '@shared/packs/armor-class';
import { compare, type Comparison, merged } from '@shared/packs/compare';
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

  /** Pastes pile up in one pack. A file is added to the pack of its name, unless the two have little in common. */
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
      : (kin.find(({ named, shared, count }) => named && shared * 2 > monsters.length) ??
        // The pack or its file may have been renamed.
        kin.find(({ shared, count }) => shared > 2 && shared >= 0.9 * Math.max(count, monsters.length)));
    return match ? harmlessDestination(match.id) : null;
  }

  previewFor(destination: Destination): Promise<Preview> {
    return this.queue.run(async () => {
      const { pack, ...rest } = this.result;
      const held = destination ? this.library.read(destination.packId).monsters : [];
      const compared = await inTurns(compare(held, pack.monsters));
      const changedCount = compared.filter(({ status }) => status === 'changed').length;
      const othersCount = compared.length - pack.monsters.length;
      this.rows = destination?.removesOthers ? compared : compared.slice(0, pack.monsters.length);
      this.destination = destination;
      const rows = await mapInTurns(this.rows, ({ monster, status }): PreviewRow => {
        return [monster.name, formatHitDice(monster.hitDice), formatArmorClass(monster), status];
      });
      const name = this.unusedName(pack.name);
      return {
        ...rest,
        name,
        count: pack.monsters.length,
        destination,
        changedCount,
        othersCount,
        rows: JSON.stringify(rows),
      };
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
    const { packId } = destination;
    const own = this.library.read(packId).name;
    await librarian.change(`Import into ${own}`, packId, async (held): Promise<Pack> => {
      const rows = await inTurns(compare(held.monsters, result.pack.monsters));
      return { ...held, credit: held.credit ?? result.pack.credit, monsters: merged(held.monsters, rows, destination) };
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
