import { InputError, mustExist } from '@shared/base/errors';
import { openingOf } from '@shared/engine/combat/ground';
import { keyedRooms } from '@shared/engine/exploring/rooms';
import {
  type BookletSheet,
  type HandoutSheet,
  type PrintOrder,
  type RefereeSheet,
  USUAL_PARTS,
} from '@shared/ipc/printing';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Encounter } from '@shared/model/campaign/encounter';
import type { Id } from '@shared/model/fields';
import { handoutFor } from './handout';
import { plateOf } from './map-sheet';

/** The plans of the maps that are printed travel with those maps. */
function withoutPlans(campaign: Campaign): Campaign {
  return { ...campaign, plans: {}, fogs: {} };
}

/** The odds need each room's distance and width, which can be measured only while the plans are at hand. */
function measured(campaign: Campaign, encounter: Encounter): Encounter {
  return { ...encounter, opening: openingOf(campaign, encounter) };
}

function platesOf(campaign: Campaign, isWanted: (mapId: Id) => boolean): RefereeSheet['maps'] {
  const maps = Object.values(campaign.maps).filter(({ id }) => isWanted(id));
  return Object.fromEntries(maps.map((map) => [map.id, plateOf(campaign, map, 'referee')]));
}

/** A page to run each fight from. */
export function encounterSheet(campaign: Campaign, encounters: readonly Encounter[]): RefereeSheet {
  return {
    document: 'Encounters',
    title: (encounters.length === 1 ? encounters[0]?.name : undefined) ?? campaign.name,
    campaign: withoutPlans(campaign),
    encounters: encounters.map((encounter) => measured(campaign, encounter)),
    maps: platesOf(campaign, (id) => encounters.some(({ place }) => place?.mapId === id)),
    parts: USUAL_PARTS,
  };
}

function bookletFor(campaign: Campaign, sheet: RefereeSheet, chosen: readonly Id[] | null): BookletSheet {
  const rooms = keyedRooms(campaign.rooms).filter(({ encounterId }) => chosen?.includes(encounterId ?? '') ?? true);
  const placed = [...rooms, ...sheet.encounters];
  const isWanted = (id: Id): boolean => chosen === null || placed.some(({ place }) => place?.mapId === id);
  const maps = sheet.parts.includes('maps') ? platesOf(campaign, isWanted) : {};
  if (placed.length === 0 && Object.keys(maps).length === 0)
    throw new InputError(`${campaign.name} has no encounters, rooms or maps to put in a booklet.`);
  return { ...sheet, document: 'Booklet', title: campaign.name, rooms, maps, whole: chosen === null };
}

/** What the Print dialog and the command line both ask for. */
export function orderedSheet(
  campaign: Campaign,
  { kind, encounterIds, parts }: PrintOrder,
): RefereeSheet | HandoutSheet {
  if (kind === 'handout') return handoutFor(campaign, parts.includes('maps'));
  const common = { campaign: withoutPlans(campaign), encounters: [], maps: {}, parts };
  if (kind === 'screen') {
    const sheet = { ...common, document: 'Screen', title: `${campaign.name}, DM screen`, landscape: true };
    return sheet;
  }
  if (encounterIds?.length === 0) throw new InputError('Choose at least one encounter.');
  const stored =
    encounterIds?.map((id) => mustExist(campaign.encounters[id], 'encounter')) ?? Object.values(campaign.encounters);
  const encounters = parts.includes('odds') ? stored.map((encounter) => measured(campaign, encounter)) : stored;
  const cards = { ...common, document: 'Cards', title: `${campaign.name}, monster cards`, encounters };
  return kind === 'cards' ? cards : bookletFor(campaign, cards, encounterIds);
}
