import type { Campaign } from '@shared/model/campaign/campaign';
import { useView } from '../../state/view';
import type { PaletteItem } from '../feature';
import { drawMap } from './actions';
import { setPlayers, usePlayers } from './players';
import { takeTool } from './tool';

export function mapPaletteItems({ maps }: Campaign): PaletteItem[] {
  const { open, frozen, blackout } = usePlayers.getState();
  const action = (label: string, act: () => void, hint = 'Players’ window'): PaletteItem => ({
    label,
    hint,
    icon: 'treasure-map',
    act,
  });
  return [
    ...Object.values(maps).flatMap(({ id, name }) => {
      const show = (): void => useView.setState({ place: 'Map', mapId: id });
      const place = (): void => {
        show();
        takeTool('Place party');
      };
      return [action(name, show, 'Map'), action(`Place the party on ${name}`, place, 'Map')];
    }),
    action('Draw a map on graph paper', () => void drawMap(), 'Map'),
    action(`${open ? 'Close' : 'Open'} the players’ window`, () => setPlayers({ open: !open })),
    action(blackout ? 'End the blackout' : 'Blackout', () => setPlayers({ blackout: !blackout })),
    action(frozen ? 'Unfreeze the players’ view' : 'Freeze the players’ view', () => setPlayers({ frozen: !frozen })),
  ];
}
