import { perRecord } from '../base/memo';
import { type OwnRules, ownRulesSchema } from '../model/campaign/own-rules';
import type { PackCopies } from '../model/campaign/pack-copies';
import type { RulesChoice } from '../model/campaign/rules-choice';
import type { Content } from '../model/content/content';
import type { RulesetId } from '../model/ruleset-ids';
import { bundledPack } from '../packs/bundled';
import { contentOfCopies } from '../packs/copies';
import { mergeContent } from '../packs/merge';
import type { Game } from './api/game';
import type { Ruleset } from './api/ruleset';
import { basicGame } from './games/basic';
import { firstEditionGame } from './games/first-edition';
import { firstQuestGame } from './games/first-quest';
import { ratHackGame } from './games/rat-hack';
import { resolveRules } from './house/resolve';

const GAMES: Record<RulesetId, Game> = {
  'first-quest': firstQuestGame,
  'rat-hack': ratHackGame,
  basic: basicGame,
  'first-edition': firstEditionGame,
};

const NO_OWN_RULES = ownRulesSchema.parse({});
const NO_COPIES: PackCopies = {};
const builtWith = perRecord<PackCopies, (own: OwnRules) => Map<string, Ruleset>>(() => perRecord(() => new Map()));
const contentOf = perRecord((game: Game) => mergeContent(game.packs.map(bundledPack)));

export function gameOf(id: RulesetId): Game {
  return GAMES[id];
}

/** What a game holds before any of the referee's packs. */
export function gameContent(id: RulesetId): Content {
  return contentOf(GAMES[id]);
}

/** The same object for as long as the choice stays the same. */
export function rulesOf(choice: RulesChoice): Ruleset {
  const { rulesetId, options, ownRules, packCopies = NO_COPIES } = choice;
  const known = builtWith(packCopies)(ownRules);
  const key = [rulesetId, ...options].join();
  const rules = known.get(key) ?? resolveRules(GAMES[rulesetId], choice, contentOfCopies(packCopies));
  known.set(key, rules);
  return rules;
}

/** A game with none of the referee's own rules. */
export function rulesetOf(rulesetId: RulesetId, options: readonly string[] = []): Ruleset {
  return rulesOf({ rulesetId, options, ownRules: NO_OWN_RULES });
}
