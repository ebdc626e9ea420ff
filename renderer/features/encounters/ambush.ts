import { describeAmbush, type Opening } from '@shared/model/campaign/encounter';
import type { MenuItem } from '../../ui/Menu';

export function ambushItems(opening: Opening, choose: (opening: Opening) => void): MenuItem[] {
  return ([null, 'monsters', 'party'] as const).map((ambush) => ({
    label: describeAmbush(ambush),
    checked: opening.ambush === ambush,
    act: () => choose({ ambush, chances: {} }),
  }));
}
