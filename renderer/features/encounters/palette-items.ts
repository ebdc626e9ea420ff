import type { Campaign } from '@shared/model/campaign/campaign';
import { createEncounter, runEncounter, showEncounter } from '../../state/navigation';
import { actionItem, type PaletteItem } from '../feature';
import { exportEncounter } from './actions';

export function encounterPaletteItems({ encounters }: Campaign): PaletteItem[] {
  return [
    ...Object.values(encounters).flatMap(({ id, name }): PaletteItem[] => [
      { label: name, hint: 'Encounter', icon: 'scales', act: () => showEncounter(id) },
      { label: `Run ${name}`, hint: 'Fight', icon: 'crossed-swords', act: () => runEncounter(id) },
      actionItem(`Export ${name} as PDF`, () => void exportEncounter(id)),
    ]),
    actionItem('New encounter', () => void createEncounter()),
  ];
}
