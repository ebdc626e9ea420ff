import conditions from '../../../assets/packs/common/conditions.json';
import pack from '../../../assets/packs/common/pack.json';
import tags from '../../../assets/packs/common/tags.json';

export const common = { ...pack, monsters: [], conditions, tags };
