import conditions from '../../../assets/packs/common/conditions.json';
import pack from '../../../assets/packs/common/pack.json';

export const common = { ...pack, monsters: [], conditions };
