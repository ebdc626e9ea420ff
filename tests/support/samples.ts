import { bundledMonster } from '@shared/packs/bundled';
import { rulesetOf } from '@shared/rules/registry';
import { sampleCampaign } from '../../main/library/sample';

const PICTURE = { file: `${'0'.repeat(64)}.webp`, width: 2048, height: 2048 };

/** A game's sample campaign as the app makes it, but with no picture behind its map. */
export const sampleOf = (game) => sampleCampaign(game, PICTURE, [rulesetOf(game).packId]);

/** A game's own monster, or another game's where it has none with that id. */
export const monsterOf = (game, id: string) => bundledMonster(id, rulesetOf(game).packId);
