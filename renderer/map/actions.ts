import type { Fight } from '@shared/campaign/fight';
import { campaignNow } from '../state/mirror';
import { save, send } from '../state/requests';
import { useView } from '../state/view';
import type { MenuItem } from '../ui/Menu';

/** Added at the table, a map goes under the running fight; elsewhere it opens in Map, to have its grid set. */
export async function addMap(path: string | null): Promise<void> {
  const forFight = useView.getState().place === 'Table' && campaignNow().activeFightId !== null;
  const mapId = await save(window.lanthorn.addMap({ path, forFight }));
  if (mapId) useView.setState(forFight ? { mapId, screenRaised: false } : { mapId, place: 'Map' });
}

export function mapItems(fight: Fight): MenuItem[] {
  return [...Object.values(campaignNow().maps), { id: null, name: 'No map' }]
    .map(({ id, name }): MenuItem => ({
      label: name,
      checked: fight.mapId === id,
      act: () => {
        if (fight.mapId !== id) send({ type: 'fight/set-map', mapId: id });
      },
    }))
    .concat({ label: 'Add a picture…', act: () => void addMap(null) });
}

/** Resolves to whether a dropped file was taken for a map. */
export async function addIfMap(file: File): Promise<boolean> {
  if (!file.type.startsWith('image/')) return false;
  await addMap(window.lanthorn.pathOf(file));
  return true;
}
