import { classIndexOf } from '../../../../engine/party/class-index';
import type { Character } from '../../../../model/campaign/creature';
import type { House } from '../../../api/game';

type Gait = 'on-foot' | 'swimming' | 'swimming-in-leather' | 'riding';

export function paceOf(house: House, character: Character, gait: Gait): number {
  const index = classIndexOf(house);
  const own = gait === 'on-foot' ? index.raceOf(character)?.movement : undefined;
  return own ?? house.table('movement').number(gait, index.feature(character, 'short-legs') ? 'dwarf' : 'most');
}
