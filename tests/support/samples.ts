import { bundledMonster } from '@shared/packs/bundled';
import { rulesetOf } from '@shared/rules/registry';
import map from '../../assets/samples/tallow-undercroft-map.json';
import { buildSample } from '../../main/library/build-sample';
import { sampleCampaign } from '../../main/library/sample';
import adventure from '../fixtures/samples/bellfounders-vault.json';

const PICTURE = { file: `${'0'.repeat(64)}.webp`, width: 2048, height: 2048 };

/**
 * A campaign for low levels, with no picture behind its map. It is the game's sample, but for first edition, whose
 * sample is for levels 5 to 7: recorded outcomes and timings need a party like the other games'.
 */
export const sampleOf = (game, packIds = [rulesetOf(game).packId]) =>
  game === 'first-edition'
    ? buildSample({ adventure, map }, game, PICTURE, packIds)
    : sampleCampaign(game, PICTURE, packIds);

/** A game's own monster, or another game's where it has none with that id. */
export const monsterOf = (game, id: string) => bundledMonster(id, rulesetOf(game).packId);
