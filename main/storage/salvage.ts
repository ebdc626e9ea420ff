import { parse } from 'jsonc-parser';
import { newCampaign } from '@shared/commands/new-campaign';
import { type Campaign, campaignSchema } from '@shared/model/campaign/campaign';
import { type CampaignHistory, newHistory } from '@shared/model/campaign/history';
import { logLineSchema } from '@shared/model/campaign/log';
import { highestId } from './hand-edits';
import { lossesIn } from './losses';
import { isJson, type Json } from './migrations/migration';

/** A record that is still unsound after this many cuts is given up. */
const MOST_CUTS = 8;
const MOST_FIELDS_NAMED = 8;
const MOST_PASSES = MOST_CUTS + 3;
/** A record lies at `characters.7`. Nothing larger is given up for a fault inside it. */
const RECORD_DEPTH = 2;

export interface Salvaged {
  readonly history: CampaignHistory;
  /** What had to be left out. */
  readonly dropped: readonly string[];
}

/** Takes out the value at a path or, where that is missing already, whatever holds it. Returns its path. */
function cutOut(campaign: Json, path: readonly string[], blank: Json): string {
  let holder = campaign;
  let depth = 0;
  for (; depth < path.length - 1; depth++) {
    const next = holder[path[depth] ?? ''];
    if (!isJson(next) || next[path[depth + 1] ?? ''] === undefined) break;
    holder = next;
  }
  const key = path[depth] ?? '';
  if (depth === 0) holder[key] = structuredClone(blank[key]);
  else if (Array.isArray(holder)) holder.splice(Number(key), 1);
  else Reflect.deleteProperty(holder, key);
  return path.slice(0, depth + 1).join('.');
}

/** Each record has a line of its own. Blanking those that are broken keeps their brackets from swallowing the rest. */
function withWholeLines(text: string): string {
  return text.replace(/^("\d+": )?(\{"[^\n]*?),?\r?$/gm, (line, key: string | undefined, record: string) => {
    try {
      JSON.parse(record);
      return line;
    } catch {
      return `${key ?? ''}null,`;
    }
  });
}

/** Everything that can still be read in a damaged snapshot. The undo history would no longer fit, and is let go. */
export function salvage(text: string, fallbackName: string, earlier?: Campaign): Salvaged | null {
  const json: unknown = parse(withWholeLines(text));
  if (!isJson(json) || !isJson(json.campaign)) return null;
  const { campaign } = json;
  const rulesetId = campaignSchema.shape.rulesetId.safeParse(campaign.rulesetId).data;
  if (!rulesetId) return null;
  const ids = text.match(/(?<="id":\s*")\d{1,9}(?=")/g) ?? [];
  const blank = newCampaign(fallbackName.slice(0, 200), rulesetId, []);
  const lastId = ids.reduce((most, id) => Math.max(most, Number(id)), blank.lastId);
  const found = [...Object.keys(campaign), ...('log' in json ? ['log'] : [])];
  const dropped: string[] = [];
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const { data, error } = campaignSchema.safeParse(campaign);
    if (data) {
      data.lastId = Math.max(data.lastId, lastId, highestId(data));
      if (!data.fights[data.activeFightId ?? '']) data.activeFightId = null;
      const log = (Array.isArray(json.log) ? json.log : []).flatMap((line) => logLineSchema.safeParse(line).data ?? []);
      // Whole records are counted and named by `lossesIn`.
      const fields = [...new Set(dropped)].filter((path) => {
        const [key = '', ...rest] = path.split('.');
        const isWhole = rest.length === 0 ? isJson(blank[key as keyof Campaign]) : /^\d+$/.test(rest.join('.'));
        return !isWhole && key !== 'activeFightId' && !dropped.some((other) => path.startsWith(`${other}.`));
      });
      const more = fields.length > MOST_FIELDS_NAMED ? [`${fields.length - MOST_FIELDS_NAMED} more fields`] : [];
      const records = lossesIn(text, found, { ...data, log }, earlier);
      return {
        history: { ...newHistory(data), log },
        dropped: [...records, ...fields.slice(0, MOST_FIELDS_NAMED), ...more],
      };
    }
    // One cut in each record at a time, and the last first, so that no cut moves the place of another.
    const byRecord = new Map(error.issues.map(({ path }) => [path.slice(0, RECORD_DEPTH).join('.'), path.map(String)]));
    for (const path of [...byRecord.values()].reverse())
      dropped.push(cutOut(campaign, pass < MOST_CUTS ? path : path.slice(0, RECORD_DEPTH), blank));
  }
  return null;
}
