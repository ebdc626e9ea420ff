import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type DraftAddress, draftKey, draftSchema, type KeptDraft } from '@shared/ipc/drafts';
import { causeOf, digestOf, unlessMissing, writeAtomically } from './files';
import { Queue } from './queue';

/** Changes are gathered for this long, so that typing does not cost a write for each key. */
const GATHER_MS = 400;

/** Unfinished work, a file for each draft. It stays on this computer, outside every campaign and its undo. */
export class Drafts {
  private readonly queue = new Queue();
  /** By key. Null for a draft that is to be removed. */
  private readonly unwritten = new Map<string, KeptDraft | null>();
  private timer: NodeJS.Timeout | undefined;
  private isFailing = false;

  constructor(
    private readonly folder: string,
    private readonly warn: (message: string) => void,
  ) {}

  async list(): Promise<KeptDraft[]> {
    await this.flush();
    const drafts = new Map<string, KeptDraft | null>();
    const files = (await unlessMissing(readdir(this.folder))) ?? [];
    for (const path of files.filter((file) => file.endsWith('.json')).map((file) => join(this.folder, file))) {
      try {
        const draft = draftSchema.parse(JSON.parse(await readFile(path, 'utf8')));
        drafts.set(draftKey(draft), draft);
      } catch {
        this.warn(`The draft in ${path} cannot be read. It is left as it is.`);
      }
    }
    return [...new Map([...drafts, ...this.unwritten]).values()].filter((draft) => draft !== null);
  }

  keep(draft: KeptDraft): void {
    this.note(draft, draft);
  }

  drop(address: DraftAddress): void {
    this.note(address, null);
  }

  /** Never rejects: what cannot be written is reported once, and tried again with the next change. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return this.queue.run(async () => {
      try {
        for (const [key, draft] of [...this.unwritten]) await this.write(key, draft);
        this.isFailing = false;
      } catch (error) {
        if (!this.isFailing) this.warn(`Unfinished work cannot be kept in ${this.folder}: ${causeOf(error)}.`);
        this.isFailing = true;
      }
    });
  }

  private note(address: DraftAddress, draft: KeptDraft | null): void {
    this.unwritten.set(draftKey(address), draft);
    // A draft that has been used must not come back after a crash, to be used again.
    if (draft) this.timer ??= setTimeout(() => void this.flush(), GATHER_MS);
    else void this.flush();
  }

  private async write(key: string, draft: KeptDraft | null): Promise<void> {
    const path = join(this.folder, `${digestOf(key).slice(0, 32)}.json`);
    if (draft) {
      await mkdir(this.folder, { recursive: true });
      await writeAtomically(path, JSON.stringify(draft));
    } else await unlessMissing(rm(path));
    if (this.unwritten.get(key) === draft) this.unwritten.delete(key);
  }
}
