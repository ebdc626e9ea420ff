import type { Place } from '@shared/ipc/contract';
import { adventureFeature } from '../features/adventure';
import { encountersFeature } from '../features/encounters';
import type { AppFeature } from '../features/feature';
import { itemsFeature } from '../features/items';
import { mapFeature } from '../features/map';
import { monstersFeature } from '../features/monsters';
import { oddsFeature } from '../features/odds';
import { packsFeature } from '../features/packs';
import { partyFeature } from '../features/party';
import { printingFeature } from '../features/printing';
import { rulesFeature } from '../features/rules';
import { screenFeature } from '../features/screen';
import { soloFeature } from '../features/solo';
import { storageFeature } from '../features/storage';
import { tableFeature } from '../features/table';

/** Ctrl+K lists their items in this order. */
export const FEATURES: readonly AppFeature[] = [
  tableFeature,
  encountersFeature,
  partyFeature,
  mapFeature,
  monstersFeature,
  soloFeature,
  adventureFeature,
  rulesFeature,
  screenFeature,
  itemsFeature,
  packsFeature,
  oddsFeature,
  printingFeature,
  storageFeature,
];

/** Spread one by one, so that the compiler notices an action that nothing provides. */
export const FEATURE_ACTIONS = {
  ...storageFeature.actions,
  ...monstersFeature.actions,
  ...mapFeature.actions,
  ...encountersFeature.actions,
  ...printingFeature.actions,
};

export function placeNamed(name: Place): AppFeature['place'] {
  return FEATURES.find(({ place }) => place?.name === name)?.place;
}
