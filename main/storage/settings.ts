import { copyFile, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { preferencesSchema, recentSchema } from '@shared/ipc/contract';
import type { Paper } from '@shared/ipc/fields';
import { z } from 'zod';
import { readTextIfThere, writeWhole } from './files';
import { Queue } from './queue';

const FILE = 'settings.json';

const settingsSchema = z.object({
  version: z.literal(1),
  preferences: preferencesSchema,
  recent: z.array(recentSchema),
  /** The campaign to open at the next launch. */
  openFolder: z.string().nullable(),
});

type Values = z.infer<typeof settingsSchema>;

export function paperFor(countryCode: string): Paper {
  return ['US', 'CA', 'MX', 'PH'].includes(countryCode) ? 'Letter' : 'A4';
}

export class Settings {
  private readonly queue = new Queue();

  private constructor(
    private readonly path: string,
    public values: Values,
  ) {}

  /** A file that cannot be read is set aside, and the app starts with its defaults. */
  static async load(folder: string, paper: Paper): Promise<Settings> {
    await mkdir(folder, { recursive: true });
    const path = join(folder, FILE);
    const text = await readTextIfThere(path);
    if (text !== null) {
      try {
        return new Settings(path, settingsSchema.parse(JSON.parse(text)));
      } catch {
        await copyFile(path, join(folder, `settings-unread-${Date.now()}.json`));
      }
    }
    return new Settings(path, { version: 1, preferences: { theme: 'dark', paper }, recent: [], openFolder: null });
  }

  update(changes: Partial<Values>): Promise<void> {
    this.values = { ...this.values, ...changes };
    return this.queue.run(() => writeWhole(this.path, `${JSON.stringify(this.values, null, 2)}\n`));
  }
}
