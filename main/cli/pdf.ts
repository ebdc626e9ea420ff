import { basename, dirname } from 'node:path';
import type { Campaign } from '@shared/campaign/campaign';
import type { Encounter } from '@shared/campaign/encounter';
import { InputError } from '@shared/errors';
import type { Paper } from '@shared/ipc/fields';
import { submitJob } from '../export/print-job';
import { sheetFor } from '../export/sheet';
import { readCampaign } from '../storage/campaign-store';
import { SNAPSHOT_FILE } from '../storage/snapshot';
import { printWithElectron } from './electron';

function encountersNamed(campaign: Campaign, name: string | undefined): Encounter[] {
  const all = Object.values(campaign.encounters);
  if (all.length === 0) throw new InputError(`${campaign.name} has no encounters.`);
  if (name === undefined) return all;
  const plain = (text: string): string => text.normalize('NFKC').trim().toLowerCase().replaceAll('’', "'");
  const named = all.filter((encounter) => plain(encounter.name) === plain(name));
  if (named.length > 0) return named;
  throw new InputError(
    `${campaign.name} has no encounter called "${name}". It has: ${all.map((each) => each.name).join('; ')}.`,
  );
}

/** Prints the named encounter, or all of them. The campaign is only read, so the app may have it open. */
export async function pdf(path: string, name: string | undefined, paper: Paper, target: string): Promise<object> {
  const campaignFolder = basename(path) === SNAPSHOT_FILE ? dirname(path) : path;
  const { ledger, journal } = await readCampaign(campaignFolder);
  if (journal.damagedLine !== null)
    console.error(`Line ${journal.damagedLine} of the journal is damaged; later changes are left out.`);
  const encounters = encountersNamed(ledger.campaign, name);
  await submitJob({ sheet: sheetFor(ledger.campaign, encounters), paper, target, campaignFolder }, printWithElectron);
  return { file: target, paper, encounters: encounters.map((encounter) => encounter.name) };
}
