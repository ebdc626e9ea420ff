import { InputError, mustExist } from '@shared/base/errors';
import { reviewOf } from '@shared/import/monsters/account/review';
import type { ImportResult } from '@shared/import/monsters/result';
import {
  type Destination,
  harmlessDestination,
  type ImportSummary,
  type PreviewedMonster,
  type PreviewRow,
  type ReviewState,
} from '@shared/ipc/library';
import { formatArmorClass } from '@shared/model/content/armor-class';
import { allEntries } from '@shared/model/content/content';
import { formatHitDice } from '@shared/model/content/hit-dice';
import type { Monster } from '@shared/model/content/monster';
import { newPack, type Pack } from '@shared/model/content/pack';
import { compare, type Comparison, merged, type Status } from '@shared/packs/compare';
import { compareEntries, mergedEntries } from '@shared/packs/compare-entries';
import { isForGame, monstersToLend } from '@shared/packs/copies';
import { Queue } from '../storage/queue';
import type { LibraryHistory } from './library-history';
import type { PackLibrary } from './packs';
import { runYielding, mapYielding } from './yielding';

function namesIn(pack: Pack): string[] {
  return [...pack.monsters, ...allEntries(pack).map(({ entry }) => entry)].map(({ name }) => name.toLowerCase());
}

/** Entries for one game do not go into a pack for another. */
function canShare(held: Pick<Pack, 'ruleset'>, incoming: Pack): boolean {
  return allEntries(incoming).length === 0 || !incoming.ruleset || isForGame(held, incoming.ruleset);
}

/**
 * An import that has been read, and waits for the referee to confirm it. Its monsters are sent to the window one at a
 * time.
 */
export class PendingImport {
  rows: readonly Comparison[] = [];
  destination: Destination = null;
  /** The referee's versions, by row. */
  private readonly corrections = new Map<number, Monster>();
  private readonly queue = new Queue();

  constructor(
    private readonly library: PackLibrary,
    private readonly result: ImportResult,
  ) {}

  private get pack(): Pack {
    const { pack } = this.result;
    return { ...pack, monsters: pack.monsters.map((monster, row) => this.corrections.get(row) ?? monster) };
  }

  /** Keeps the corrections made before the source was read again, where an entry is still there. */
  takeCorrections(earlier: PendingImport): void {
    const keyOf = ({ result }: PendingImport, row: number): string =>
      JSON.stringify([result.accounts[row]?.where, result.pack.monsters[row]?.name]);
    const made = new Map([...earlier.corrections].map(([row, monster]) => [keyOf(earlier, row), monster]));
    for (const [row, { id }] of made.size > 0 ? this.result.pack.monsters.entries() : []) {
      const monster = made.get(keyOf(this, row));
      if (monster) this.corrections.set(row, { ...monster, id });
      made.delete(keyOf(this, row));
    }
  }

  correct(row: number, monster: Monster): Promise<ImportSummary> {
    const { id } = mustExist(this.result.pack.monsters[row], 'monster');
    this.corrections.set(row, { ...monster, id });
    return this.previewFor(this.destination);
  }

  previewed(row: number): PreviewedMonster | null {
    const [compared, account] = [this.rows[row], this.result.accounts[row]];
    if (!compared || !account) return compared ?? null;
    return {
      ...compared,
      review: reviewOf(compared.monster, this.corrections.has(row) ? { ...account, problems: [] } : account),
    };
  }

  /**
   * Pasted monsters all go into one pack. A file is added to the pack of its name, unless the two have little in
   * common.
   */
  likelyDestination(pasted: boolean): Destination {
    const { pack } = this.result;
    const incoming = new Set(namesIn(pack));
    const size = pack.monsters.length + allEntries(pack).length;
    const related = this.library
      .list()
      .filter((held) => !held.bundled && canShare(held, pack))
      .map(({ id, count, entryCount, name }) => ({
        id,
        named: name.toLowerCase() === pack.name.toLowerCase(),
        count: count + entryCount,
        shared: namesIn(this.library.read(id)).filter((each) => incoming.has(each)).length,
      }))
      .sort((a, b) => b.shared - a.shared);
    const match = pasted
      ? related.find(({ named }) => named)
      : (related.find(({ named, shared }) => named && shared * 2 > size) ??
        // The pack or its file may have been renamed.
        related.find(({ shared, count }) => shared > 2 && shared >= 0.9 * Math.max(count, size)));
    return match ? harmlessDestination(match.id) : null;
  }

  previewFor(destination: Destination): Promise<ImportSummary> {
    return this.queue.run(async () => {
      const { pack } = this;
      const { format, guesses, choices } = this.result;
      const held = destination ? this.library.read(destination.packId) : newPack(pack.name, []);
      if (!canShare(held, pack)) throw new InputError(`${held.name} is for another game. Choose another pack.`);
      const compared = await runYielding(compare(held.monsters, pack.monsters));
      const entries = compareEntries(held, pack);
      const countOf = (wanted: Status): number =>
        [...compared, ...entries].filter(({ status }) => status === wanted).length;
      this.rows = destination?.removesOthers ? compared : compared.slice(0, pack.monsters.length);
      this.destination = destination;
      const rows = await mapYielding([...this.rows.entries()], ([row, { monster, status }]): PreviewRow => {
        return [
          monster.name,
          formatHitDice(monster.hitDice),
          formatArmorClass(monster),
          status,
          this.reviewStateOf(row),
        ];
      });
      const name = this.unusedName(pack.name);
      return {
        format,
        guesses,
        choices,
        problems: this.openProblems(),
        name,
        count: pack.monsters.length,
        destination,
        entries: entries.filter(({ status }) => status !== 'gone' || destination?.removesOthers),
        namedMonsters: monstersToLend(pack),
        ruleset: pack.ruleset,
        changedCount: countOf('changed'),
        othersCount: countOf('gone'),
        rows: JSON.stringify(rows),
      };
    });
  }

  /** `name` and `forAnyGame` are for a new pack. Resolves to the name of the pack that was written. */
  async confirm(libraryHistory: LibraryHistory, name: string, forAnyGame = false): Promise<string> {
    const { destination, pack: incoming } = this;
    if (!destination) {
      const pack = { ...incoming, name: this.unusedName(name), ...(forAnyGame && { ruleset: undefined }) };
      await libraryHistory.add(`Import ${pack.name}`, pack);
      return pack.name;
    }
    const { packId } = destination;
    const own = this.library.read(packId).name;
    await libraryHistory.change(`Import into ${own}`, packId, async (held): Promise<Pack> => {
      const rows = await runYielding(compare(held.monsters, incoming.monsters));
      return {
        ...newPack(held.name, merged(held.monsters, rows, destination)),
        credit: held.credit ?? incoming.credit,
        // Entries that were for every game stay so.
        ruleset: allEntries(held).length > 0 ? held.ruleset : (held.ruleset ?? incoming.ruleset),
        ...mergedEntries(held, incoming, destination),
      };
    });
    return own;
  }

  private reviewStateOf(row: number): ReviewState {
    const problems = this.result.accounts[row]?.problems ?? [];
    if (this.corrections.has(row)) return 'checked';
    if (problems.length === 0) return 'clean';
    return problems.every(({ field }) => field === 'notApplied') ? 'unapplied' : 'doubtful';
  }

  private openProblems(): ImportResult['problems'] {
    const { pack, accounts, problems } = this.result;
    const linesOf = (row: number): string[] =>
      accounts[row]?.problems.map(({ message }) => `${pack.monsters[row]?.name ?? ''}: ${message}`) ?? [];
    const settled = new Set([...this.corrections.keys()].flatMap(linesOf));
    // A namesake may have the very same problem.
    for (const row of settled.size > 0 ? accounts.keys() : [])
      if (!this.corrections.has(row)) for (const line of linesOf(row)) settled.delete(line);
    return problems.filter(({ message }) => !settled.has(message));
  }

  private unusedName(name: string): string {
    const taken = new Set(this.library.list().map((pack) => pack.name));
    let unused = name;
    for (let number = 2; taken.has(unused); number++) unused = `${name.slice(0, 190)} ${number}`;
    return unused;
  }
}
