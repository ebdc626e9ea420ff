import type { Character } from '../../../model/campaign/creature';
import type { House } from '../../api/game';

type Gait = 'on-foot' | 'swimming' | 'swimming-in-leather' | 'riding';

export function paceOf(house: House, character: Character, gait: Gait): number {
  return house.table('movement').number(gait, character.race === 'dwarf' ? 'dwarf' : 'most');
}
