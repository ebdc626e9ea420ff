import { createHash } from 'node:crypto';
import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError, messageOf } from '@shared/errors';
import type { PackSummary } from '@shared/ipc/library';
import { type Pack, packSchema } from '@shared/packs/pack';
import firstQuest from '../../assets/packs/first-quest.json';
import { readTextIfThere, writeWhole } from '../storage/files';

export const BUNDLED_PACK_ID = 'first-quest';

function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

export function bundledPack(): Pack {
  return packSchema.parse(firstQuest);
}

/** The monster packs that every campaign can draw on: the bundled one, and a file for each that was imported. */
export class PackLibrary {
  private readonly packs = new Map<string, { pack: Pack; hash: string }>();
  /** Files that could not be read. They are left where they are. */
  readonly notices: string[] = [];

  private constructor(private readonly folder: string) {}

  static async load(folder: string): Promise<PackLibrary> {
    const library = new PackLibrary(folder);
    library.packs.set(BUNDLED_PACK_ID, { pack: bundledPack(), hash: hashOf(JSON.stringify(firstQuest)) });
    await mkdir(folder, { recursive: true });
    for (const file of (await readdir(folder)).filter((name) => name.endsWith('.json')).sort()) {
      try {
        const text = (await readTextIfThere(join(folder, file))) ?? '';
        library.packs.set(file.slice(0, -'.json'.length), {
          pack: packSchema.parse(JSON.parse(text)),
          hash: hashOf(text),
        });
      } catch (error) {
        library.notices.push(
          `The pack ${join(folder, file)} cannot be read, and is left out: ${messageOf(error).slice(0, 200)}`,
        );
      }
    }
    return library;
  }

  list(): PackSummary[] {
    return [...this.packs].map(([id, { pack, hash }]) => ({ id, name: pack.name, hash, count: pack.monsters.length }));
  }

  read(id: string): Pack {
    const entry = this.packs.get(id);
    if (!entry) throw new InputError('That pack is not in the library.');
    return entry.pack;
  }

  /** Returns the pack's id. Importing the same pack twice keeps one copy, and no import replaces another pack. */
  async add(pack: Pack): Promise<string> {
    const text = `${JSON.stringify(pack, null, 2)}\n`;
    const hash = hashOf(text);
    const words = pack.name.toLowerCase().match(/[a-z0-9]+/g) ?? ['pack'];
    const id = `${words.join('-').slice(0, 40)}-${hash.slice(0, 8)}`;
    await writeWhole(join(this.folder, `${id}.json`), text);
    this.packs.set(id, { pack, hash });
    return id;
  }
}
