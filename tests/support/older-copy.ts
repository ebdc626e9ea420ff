import { monsterFields } from '../../main/storage/migrations/monsters';

/** A monster as it comes out of a campaign that stored it in format 1, when it had no size class. */
export function migratedCopy(monster: object) {
  const stored = JSON.parse(JSON.stringify({ ...monster, sizeClass: undefined }));
  return monsterFields.campaign({ wanderers: { bands: [{ monster: stored }] } }).wanderers.bands[0].monster;
}
