import { mkdir, open } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '@shared/base/errors';
import type { Pack } from '@shared/model/content/pack';
import { edited, type PackEdit, packEditSchema, reversed } from '@shared/packs/pack-edit';
import { digestOf, readTextIfThere } from '../storage/files';
import { parsePack } from './pack-bytes';
import type { PackVersions } from './pack-versions';

const HISTORY_ENDING = '.log';

const originSchema = z.object({
  /** What happened, for the list of backups. A line without one changes nothing in the pack. */
  label: z.string().optional(),
  /** The folder of the campaign in which it was done. */
  by: z.string().optional(),
  isUndo: z.boolean().optional(),
  /** The marks of another computer's history that this version takes in. */
  inherits: z.array(z.string()).optional(),
  /** A unique id for this point in the history. A version can recur through undo, but a mark never does. */
  mark: z.string().optional(),
});

const lineSchema = originSchema.extend({
  at: z.number(),
  mark: z.string(),
  /** Null once the pack is removed. */
  version: z.string().nullable(),
  name: z.string(),
  count: z.int(),
  entryCount: z.int().optional(),
  /** The hash of the pack's file, when that holds this version. */
  file: z.string().optional(),
  /** A `PackEdit` that made this version from `from`. It is checked only when it is used. */
  edit: z.unknown().optional(),
  from: z.string().optional(),
});

export type Origin = z.infer<typeof originSchema>;
export type HistoryLine = z.infer<typeof lineSchema>;

function linesIn(text: string): HistoryLine[] {
  return text.split('\n').flatMap((line) => {
    try {
      return lineSchema.parse(JSON.parse(line));
    } catch {
      // A write was cut short here. Each edit names the version that it follows, so none is applied out of turn.
      return [];
    }
  });
}

/** Every change to one pack, in a file that is only added to. With the whole copies beside it, it gives any version. */
export class PackHistory {
  private constructor(
    private readonly earlier: PackVersions,
    private readonly id: string,
    readonly lines: HistoryLine[],
  ) {}

  static async load(earlier: PackVersions, id: string): Promise<PackHistory> {
    const text = await readTextIfThere(join(earlier.folder, id + HISTORY_ENDING));
    return new PackHistory(earlier, id, linesIn(text ?? ''));
  }

  get last(): HistoryLine | undefined {
    return this.lines.at(-1);
  }

  /** The line for what was last written to the pack's file, or found in it. */
  get written(): HistoryLine | undefined {
    return this.lines.findLast(({ file }) => file !== undefined);
  }

  /** The marks of every state that led to the current one, ending with its own. */
  get marks(): string[] {
    const all = this.lines.flatMap(({ inherits = [], mark }) => [...inherits, mark]);
    return [...new Set(all.reverse())].reverse();
  }

  async add(entry: Omit<HistoryLine, 'at' | 'mark'> & Origin): Promise<void> {
    const { last, id, earlier } = this;
    const isStill = last && !entry.inherits && (entry.version === null || entry.version === last.version);
    const mark = entry.mark ?? (isStill ? last.mark : digestOf([id, last?.mark, entry.version].join()).slice(0, 16));
    const line = { ...entry, at: Date.now(), mark };
    await mkdir(earlier.folder, { recursive: true });
    const handle = await open(join(earlier.folder, id + HISTORY_ENDING), 'a');
    try {
      // The line break goes first, to part this line from one that was cut short.
      await handle.writeFile(`\n${JSON.stringify(line)}`);
      await handle.datasync();
    } finally {
      await handle.close();
    }
    this.lines.push(line);
  }

  /** The edit that leads straight from one version to the other, if there has been one either way. */
  editBetween(from: string, to: string): PackEdit | null {
    const line = this.lines.findLast(
      (each) => (each.from === from && each.version === to) || (each.from === to && each.version === from),
    );
    const edit = line && packEditSchema.parse(line.edit);
    return edit ? (line.from === from ? edit : reversed(edit)) : null;
  }

  /** The last version, from `pack`, which the file holds. Null when a line that it rests on is missing. */
  withLaterEdits(pack: Pack): Pack | null {
    const start = this.lines.findLastIndex(({ file }) => file !== undefined);
    const edits: PackEdit[] = [];
    let wanted: string | null | undefined = this.last?.version;
    // Backwards, which passes over a line whose write was reported as failed.
    for (const { version, from, edit } of this.lines.slice(start + 1).reverse()) {
      if (version !== wanted || from === undefined) continue;
      edits.push(packEditSchema.parse(edit));
      wanted = from;
    }
    return wanted === this.lines[start]?.version ? edits.reduceRight(edited, pack) : null;
  }

  /** For each version that can be had, the edit that first made it, or null when there is a whole copy. */
  async recipes(): Promise<Map<string, HistoryLine | null>> {
    const copies = (await this.earlier.list()).filter(({ id }) => id === this.id);
    const recipes = new Map<string, HistoryLine | null>(copies.map(({ hash }) => [hash, null]));
    for (const line of this.lines)
      if (line.version !== null && !recipes.has(line.version) && recipes.has(line.from ?? ''))
        recipes.set(line.version, line);
    return recipes;
  }

  async packAt(version: string): Promise<Pack> {
    const recipes = await this.recipes();
    if (!recipes.has(version)) throw new InputError('no copy of it is kept on this computer');
    const edits: PackEdit[] = [];
    let hash = version;
    for (let line = recipes.get(hash); line; line = recipes.get(hash)) {
      edits.push(packEditSchema.parse(line.edit));
      hash = line.from ?? '';
    }
    return edits.reduceRight(edited, await parsePack(await this.earlier.read({ id: this.id, hash })));
  }
}
