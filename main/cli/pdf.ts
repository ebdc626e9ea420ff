import { basename, dirname } from 'node:path';
import { InputError } from '@shared/base/errors';
import type { Paper } from '@shared/ipc/fields';
import { type PrintKind, USUAL_PARTS } from '@shared/ipc/printing';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Encounter } from '@shared/model/campaign/encounter';
import { submitJob } from '../export/print-job';
import { encounterSheet, orderedSheet } from '../export/sheet';
import { readCampaign } from '../storage/campaign-store';
import { SNAPSHOT_FILE } from '../storage/snapshot';
import { printWithElectron } from './electron';

function encountersNamed(campaign: Campaign, name: string): Encounter[] {
  const all = Object.values(campaign.encounters);
  if (all.length === 0) throw new InputError(`${campaign.name} has no encounters.`);
  const plain = (text: string): string => text.normalize('NFKC').trim().toLowerCase().replaceAll('’', "'");
  const named = all.filter((encounter) => plain(encounter.name) === plain(name));
  if (named.length > 0) return named;
  throw new InputError(
    `${campaign.name} has no encounter called "${name}". It has: ${all.map((each) => each.name).join('; ')}.`,
  );
}

/**
 * With no kind given: the named encounter's page, or else the booklet.
 * The campaign is only read, so the app may have it open.
 */
export async function pdf(
  path: string,
  name: string | undefined,
  paper: Paper,
  target: string,
  kind?: PrintKind,
): Promise<object> {
  const campaignFolder = basename(path) === SNAPSHOT_FILE ? dirname(path) : path;
  const {
    history: { campaign },
    problems,
  } = await readCampaign(campaignFolder);
  for (const problem of problems) console.error(problem);
  const named = name === undefined ? null : encountersNamed(campaign, name);
  const encounterIds = named?.map(({ id }) => id) ?? null;
  const sheet =
    named && !kind
      ? encounterSheet(campaign, named)
      : orderedSheet(campaign, { kind: kind ?? 'booklet', encounterIds, parts: USUAL_PARTS });
  await submitJob({ sheet, paper, target, campaignFolder }, printWithElectron);
  return {
    file: target,
    paper,
    encounters: ('encounters' in sheet ? sheet.encounters : []).map((encounter) => encounter.name),
  };
}
