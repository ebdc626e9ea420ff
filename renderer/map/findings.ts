import type { Campaign } from '@shared/campaign/campaign';
import type { Finding } from '../shell/finding';
import { useView } from '../state/view';

export function mapFindings({ maps }: Campaign): Finding[] {
  return Object.values(maps).map(({ id, name }) => ({
    label: name,
    hint: 'Map',
    icon: 'treasure-map',
    act: () => useView.setState({ place: 'Map', mapId: id }),
  }));
}
