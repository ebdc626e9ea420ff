import { Columns3, Keyboard } from 'lucide-react';
import type { ReactElement } from 'react';
import { type Place, PLACES } from '@shared/ipc/contract';
import { useView } from '../state/view';
import { Icon, type IconName } from '../ui/Icon';
import { perform } from './actions';

const ICONS: Record<Place, IconName> = {
  Table: 'crossed-swords',
  Encounters: 'scales',
  Map: 'treasure-map',
  Monsters: 'spiked-dragon-head',
  Party: 'three-friends',
  Adventure: 'scroll-unfurled',
  Rules: 'open-book',
  Packs: 'open-treasure-chest',
};

export function Rail(): ReactElement {
  const current = useView(({ place }) => place);
  return (
    <nav className="rail" aria-label="Places">
      {PLACES.map((place, index) => (
        <button
          key={place}
          type="button"
          title={`Ctrl+${index + 1}`}
          aria-current={place === current ? 'page' : undefined}
          onClick={() => perform(place)}
        >
          <Icon name={ICONS[place]} />
          {place}
        </button>
      ))}
      <button type="button" className="last" title="S" onClick={() => useView.setState({ screenRaised: true })}>
        <Columns3 size={18} aria-hidden />
        DM screen
      </button>
      <button type="button" title="?" onClick={() => perform('keys')}>
        <Keyboard size={18} aria-hidden />
        Keys
      </button>
    </nav>
  );
}
