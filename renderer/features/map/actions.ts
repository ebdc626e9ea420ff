import { counted } from '@shared/base/words';
import type { MapCopy } from '@shared/ipc/printing';
import type { Id } from '@shared/model/fields';
import { campaignNow, preferredPaper } from '../../state/campaign-store';
import { showError } from '../../state/notices';
import { request, run, save, saveFile, send } from '../../state/requests';
import { useView } from '../../state/view';
import type { MenuItem } from '../../ui/Menu';
import { takeTool } from './tool';

const PROBLEMS_SHOWN = 3;

/** Added at the table, a map goes under the running fight; elsewhere it opens in Map, to have its grid set. */
export async function addMap(path: string | null): Promise<void> {
  const forFight = useView.getState().place === 'Table' && campaignNow().activeFightId !== null;
  const added = await save(window.lanthorn.addMap({ path, forFight }));
  if (!added) return;
  const { mapId, problems } = added;
  takeTool('Move');
  useView.setState(forFight ? { mapId, screenRaised: false } : { mapId, place: 'Map' });
  if (problems.length > 0)
    showError(
      [`The map was added, with ${counted(problems.length, 'problem')}.`, ...problems.slice(0, PROBLEMS_SHOWN)].join(
        '\n',
      ),
    );
}

export async function drawMap(): Promise<void> {
  const name = `Level ${Object.keys(campaignNow().maps).length + 1}`;
  const done = await run({ type: 'map/add', name, picture: null });
  if (!done) return;
  takeTool('Draw');
  useView.setState({ mapId: done.created, place: 'Map' });
}

export async function exportMap(id: Id, copy: MapCopy): Promise<void> {
  await saveFile(window.lanthorn.exportMap({ id, copy, paper: preferredPaper() }));
}

/** Chooses the map on the table, in place of the one that is there. */
export function mapItems({ mapId }: { mapId: Id | null }): MenuItem[] {
  return [...Object.values(campaignNow().maps), { id: null, name: 'No map' }]
    .map(({ id, name }): MenuItem => ({
      label: name,
      checked: mapId === id,
      act: () => {
        if (mapId !== id) send({ type: 'map/put-on-table', id });
      },
    }))
    .concat({ label: 'Add a map…', act: () => void addMap(null) });
}

/** Resolves to whether a dropped file was taken for a map. */
export async function addIfMap(path: string): Promise<boolean> {
  if (!/\.(gif|bmp|tiff?|svg|avif|heic)$/i.test(path) && !(await request(window.lanthorn.isMap({ path }))))
    return false;
  await addMap(path);
  return true;
}
