import type { Patch } from 'immer';
import type { z } from 'zod';
import { campaignSchema } from '@shared/model/campaign/campaign';
import type { Change } from '@shared/model/campaign/history';
import { schemaOfPart } from '@shared/model/campaign/validate-change';
import { isJson, type Json, type Migration } from './migrations/migration';

function withPatchLists(change: Change, convert: (patches: Patch[]) => Patch[]): Change {
  const { typing, ...rest } = change;
  const converted = { ...rest, patches: convert(change.patches), inverse: convert(change.inverse) };
  // Typing names its text by path too, and goes where a patch to that text would.
  const [moved] = typing ? convert([{ op: 'replace', path: typing.path, value: '' }]) : [];
  return typing && moved ? { ...converted, typing: { ...typing, path: moved.path } } : converted;
}

export function withPatches(change: Change, convert: (patch: Patch) => Patch | Patch[]): Change {
  return withPatchLists(change, (patches) => patches.flatMap(convert));
}

/** Brings what another build stored up to this one's fields. */
export class Upgrade {
  /** Fields that this build does not know. They are carried along, never dropped. */
  readonly unknown: string[] = [];

  private stored: Json = {};

  constructor(private readonly migrations: readonly Migration[]) {}

  migrate(campaign: Json): Json {
    this.stored = { rulesetId: campaign.rulesetId, characters: campaign.characters };
    return this.migrations.reduce((older, migration) => migration.campaign(older), campaign);
  }

  /** Puts back into `parsed` whatever the schema left out of `stored`. */
  keepUnknown<Value>(stored: unknown, parsed: Value): Value {
    if (!isJson(stored) || !isJson(parsed) || stored === parsed) return parsed;
    const whole: Json = parsed;
    for (const key of Object.keys(stored)) {
      if (Object.hasOwn(whole, key)) this.keepUnknown(stored[key], whole[key]);
      else if (key !== '__proto__') {
        this.unknown.push(key);
        whole[key] = stored[key];
      }
    }
    return parsed;
  }

  /** A record that Undo brings back needs the fields that have been added since it was removed. */
  change(change: Change): Change {
    const migrated = this.migrations.reduce(
      (older, migration) => withPatchLists(older, (patches) => migration.patches(patches, this.stored)),
      change,
    );
    return withPatches(migrated, (patch) => {
      if (!isJson(patch.value)) return patch;
      const schema = patch.path.reduce<z.ZodType | undefined>(schemaOfPart, campaignSchema);
      const parsed = schema?.safeParse(patch.value);
      return parsed?.success ? { ...patch, value: this.keepUnknown(patch.value, parsed.data) } : patch;
    });
  }
}
