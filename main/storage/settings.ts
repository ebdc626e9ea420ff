import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { preferencesSchema, recentSchema } from '@shared/ipc/contract';
import type { Paper } from '@shared/ipc/fields';
import { causeOf, damagedName, readIfThere, textOf, writeAtomically } from './files';
import { Queue } from './queue';

const FILE = 'settings.json';

const settingsSchema = z.object({
  version: z.literal(1),
  preferences: preferencesSchema,
  recent: z.array(recentSchema),
  /** The campaign to open at the next launch. */
  openFolder: z.string().nullable(),
  /** Where new campaigns go; null for the usual place. */
  campaignsFolder: z.string().nullable().default(null),
});

type Values = z.infer<typeof settingsSchema>;

export function paperFor(countryCode: string): Paper {
  return ['US', 'CA', 'MX', 'PH'].includes(countryCode) ? 'Letter' : 'A4';
}

/** Each setting that can still be read. */
async function salvaged(text: string, defaults: Values): Promise<Values> {
  const { parse } = await import('jsonc-parser');
  const { theme, paper } = preferencesSchema.shape;
  const { preferences } = defaults;
  return z
    .object({
      version: z.literal(1).catch(1),
      preferences: preferencesSchema
        .extend({ theme: theme.catch(preferences.theme), paper: paper.catch(preferences.paper) })
        .catch(preferences),
      recent: z
        .array(z.unknown())
        .catch([])
        .transform((entries) => entries.flatMap((entry) => recentSchema.safeParse(entry).data ?? [])),
      openFolder: settingsSchema.shape.openFolder.catch(null),
      campaignsFolder: settingsSchema.shape.campaignsFolder.catch(null),
    })
    .catch(defaults)
    .parse(parse(text));
}

export class Settings {
  private readonly queue = new Queue();

  private constructor(
    private readonly path: string,
    public values: Values,
    /** What the referee is to be told of the file. */
    readonly problem: string | null = null,
  ) {}

  /** The app always starts. A file that cannot be read whole is set aside first. */
  static async load(folder: string, paper: Paper): Promise<Settings> {
    const path = join(folder, FILE);
    const defaults: Values = {
      version: 1,
      preferences: { theme: 'dark', paper },
      recent: [],
      openFolder: null,
      campaignsFolder: null,
    };
    try {
      await mkdir(folder, { recursive: true });
      const bytes = await readIfThere(path);
      return bytes ? await Settings.from(path, bytes, defaults) : new Settings(path, defaults);
    } catch (error) {
      return new Settings(path, defaults, `${path} cannot be used: ${causeOf(error)}. No campaign is affected.`);
    }
  }

  private static async from(path: string, bytes: Buffer, defaults: Values): Promise<Settings> {
    try {
      return new Settings(path, settingsSchema.parse(JSON.parse(textOf(bytes))));
    } catch {
      const kept = join(dirname(path), damagedName(FILE, bytes));
      await writeAtomically(kept, bytes);
      const problem = `${FILE} is damaged, or is from a newer Lanthorn. The settings that could be read are in use, and the file is kept as ${kept}. No campaign is affected.`;
      const settings = new Settings(path, await salvaged(textOf(bytes), defaults), problem);
      await settings.update({});
      return settings;
    }
  }

  update(changes: Partial<Values>): Promise<void> {
    this.values = { ...this.values, ...changes };
    return this.queue.run(() => writeAtomically(this.path, `${JSON.stringify(this.values, null, 2)}\n`));
  }
}
