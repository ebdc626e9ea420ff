import type { RequestName } from './contract';

// Apart from the contract, so that the preload carries no schema.
const NAMES: Record<RequestName, true> = {
  start: true,
  setPreferences: true,
  createCampaign: true,
  openSample: true,
  openCampaign: true,
  duplicateCampaign: true,
  closeCampaign: true,
  showCampaignFolder: true,
  execute: true,
  undo: true,
  redo: true,
  editText: true,
  readLog: true,
  listPacks: true,
  readPack: true,
  previewImport: true,
  importPack: true,
  addMap: true,
  exportEncounter: true,
};

export const REQUEST_NAMES = Object.keys(NAMES) as RequestName[];
export const EVENT_CHANNEL = 'event';
export const APP_ORIGIN = 'lanthorn://app';
export const PICTURES_ROUTE = '/pictures/';
