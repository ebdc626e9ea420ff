import type { Campaign } from '@shared/model/campaign/campaign';
import { runAtTable } from '../../state/navigation';
import { send } from '../../state/requests';
import { actionItem, type PaletteItem } from '../feature';

export function tablePaletteItems({ fights, activeFightId }: Campaign): PaletteItem[] {
  const paused = Object.values(fights)
    .filter(({ id }) => id !== activeFightId)
    .map(({ id, name, round }): PaletteItem => ({
      label: `Resume ${name}`,
      hint: `Paused in round ${round}`,
      icon: 'crossed-swords',
      act: () => runAtTable({ type: 'fight/resume', id }),
    }));
  if (activeFightId === null) return paused;
  return [
    ...paused,
    actionItem('Pause the fight', () => send({ type: 'fight/resume', id: null })),
    actionItem('End the fight', () => send({ type: 'fight/end' })),
  ];
}
