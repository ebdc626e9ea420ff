import { itemNamesOf } from '@shared/engine/parsing/items';
import { capitalised } from '@shared/base/words';
import { isEmpty } from '@shared/engine/items/hoards';
import type { Campaign } from '@shared/model/campaign/campaign';
import { rulesOf } from '@shared/rules/registry';
import { showOverlay } from '../../state/view';
import type { PaletteItem } from '../feature';
import { rollTreasure, showHoard } from './RollTreasure';
import { ItemDialog } from './ItemDialog';

const icon = 'open-treasure-chest';

export function itemPaletteItems(campaign: Campaign): PaletteItem[] {
  const { hoards } = campaign;
  const { items } = rulesOf(campaign);
  const itemEntry = (name: string, hint: string): PaletteItem => ({
    label: capitalised(name),
    hint,
    icon,
    act: () => showOverlay(ItemDialog, { name }),
  });
  return [
    ...Object.values(hoards)
      .filter((hoard) => !isEmpty(hoard))
      .map(({ id, name }): PaletteItem => ({ label: name, hint: 'Hoard', icon, act: () => showHoard(id) })),
    ...items.treasureTypes.map((type): PaletteItem => ({
      label: `Roll treasure type ${type}`,
      hint: 'Treasure',
      icon,
      act: () => void rollTreasure(type),
    })),
    ...itemNamesOf(items).map((name) => itemEntry(name, items.magicNames.includes(name) ? 'Treasure' : 'Equipment')),
  ];
}
