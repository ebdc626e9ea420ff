import { tableMap } from '@shared/engine/map/tokens';
import type { Creature } from '@shared/model/campaign/creature';
import { campaignNow } from '../../state/campaign-store';
import { lieOf } from './strokes';
import { useToolbox } from './tool';

/** Where the template that is lying on the table's map has been laid. */
export function laidTemplate(): Creature['aimedAt'] {
  const [campaign, toolbox] = [campaignNow(), useToolbox.getState()];
  const map = tableMap(campaign);
  if (!map || toolbox.tool !== 'Template' || !toolbox.laid) return undefined;
  return { mapId: map.id, ...lieOf({ campaign, map, toolbox }, toolbox.laid) };
}
