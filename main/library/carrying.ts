import type { RemovedPack } from '@shared/ipc/library';
import type { Campaign } from '@shared/model/campaign/campaign';
import { newPack, type Pack } from '@shared/model/content/pack';
import { isBundled } from '@shared/packs/bundled';
import { joined } from '@shared/packs/pack-edit';
import { type CarriedPack, CarriedPacks, type CarriedReader } from './carried';
import type { PackLibrary } from './packs';
import type { StoredPack } from './stored-pack';

type Uses = Pick<Campaign, 'name' | 'packIds'>;

export interface Arrivals {
  /** Packs that the campaign uses, and that go by another id on this computer than in the campaign. */
  readonly switchOn: string[];
  readonly missing: RemovedPack[];
  readonly notices: string[];
}

/**
 * The library's pack that shares history with a carried one. Ids cannot show this, since two computers can each make
 * "fen-1".
 */
function relatedPackOf(library: PackLibrary, { marks }: CarriedPack): StoredPack | undefined {
  const theirs = new Set(marks);
  return [...library.stored.values()].find(({ history }) => history.marks.some((mark) => theirs.has(mark)));
}

async function adopt(library: PackLibrary, copy: CarriedPack, pack: Pack, campaignName: string): Promise<string> {
  const id = library.stored.has(copy.id) || isBundled(copy.id) ? await library.freshId(pack.name) : copy.id;
  const origin = { label: `Brought in with ${campaignName}`, inherits: copy.marks, mark: copy.mark };
  await library.change(id, (stored) => stored.write(pack, origin, copy.version));
  return id;
}

/** Follows a copy that descends from the library's pack, and joins one that has diverged from it. */
async function catchUp(related: StoredPack, copy: CarriedPack, pack: Pack, campaignName: string): Promise<void> {
  const theirs = new Set(copy.marks);
  const { held, history } = related;
  if (!held || theirs.has(history.last?.mark ?? '')) {
    const origin = { label: `Updated from ${campaignName}`, inherits: copy.marks, mark: copy.mark };
    return related.write(pack, origin, copy.version);
  }
  const common = history.lines.findLast(({ mark, version }) => version !== null && theirs.has(mark))?.version ?? '';
  const base = await history.packAt(common).catch(() => newPack(pack.name, []));
  const label = `Joined with changes from ${campaignName}`;
  return related.write(joined(base, await held.prepare(), pack), { label, inherits: copy.marks });
}

/** Brings into the library whatever a campaign's folder carries that is new here. Every version replaced is a backup. */
export async function takeInCarried(
  library: PackLibrary,
  folder: string,
  { name, packIds }: Uses,
  read: CarriedReader,
): Promise<Arrivals> {
  const carried = new CarriedPacks(folder);
  const copies = (await carried.list()).filter(({ id }) => packIds.includes(id));
  const arrivals: Arrivals = { switchOn: [], missing: [], notices: [] };
  for (const copy of copies) {
    const related = relatedPackOf(library, copy);
    // Undoing an import takes a pack from that campaign, and not from the others that have come to use it.
    const isStillNeeded =
      related?.held === null && related.history.last?.isUndo === true && packIds.includes(related.id);
    if (related?.history.marks.includes(copy.mark) && !isStillNeeded) continue;
    const pack = (await carried.has(copy)) ? await read(carried.pathOf(copy), copy.file).catch(() => null) : null;
    if (!pack) {
      if (!related) arrivals.missing.push({ id: copy.id, name: copy.name });
      continue;
    }
    const id = related?.id ?? (await adopt(library, copy, pack, name));
    if (related) await library.change(id, (stored) => catchUp(stored, copy, pack, name));
    if (!packIds.includes(id)) arrivals.switchOn.push(id);
    arrivals.notices.push(
      `The pack ${pack.name} was ${related?.held && !isStillNeeded ? 'updated' : 'brought in'} from this campaign’s folder.`,
    );
  }
  for (const id of packIds)
    if (!isBundled(id) && !library.stored.has(id) && !copies.some((copy) => copy.id === id))
      arrivals.missing.push({ id, name: id });
  return arrivals;
}

/**
 * Copies the current version of each pack that a campaign uses into its folder. A copy for which `mayWait` holds can
 * stay out of date.
 */
export async function carry(
  library: PackLibrary,
  folder: string,
  { packIds }: Uses,
  mayWait: (stored: StoredPack) => boolean = () => false,
): Promise<void> {
  const carried = new CarriedPacks(folder);
  const copies = await carried.list();
  for (const stored of library.stored.values()) {
    const { id, held, history } = stored;
    const marks = new Set(history.marks);
    // Only a copy that this library's history covers is ever removed.
    const own = copies.filter(({ mark }) => marks.has(mark));
    const present = own.find(({ mark }) => mark === history.last?.mark);
    const isUsed = packIds.includes(id);
    if (isUsed && (!held || (own.length > 0 && mayWait(stored)))) continue;
    if (isUsed && !(present && (await carried.has(present)))) await carried.add(stored);
    for (const copy of own) if (isUsed ? copy !== present : !packIds.includes(copy.id)) await carried.remove(copy);
  }
}
