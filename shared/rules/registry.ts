import { type OwnRules, ownRulesSchema } from '../model/campaign/own-rules';
import type { RulesChoice } from '../model/campaign/rules-choice';
import type { RulesetId } from '../model/ruleset-ids';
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
const resolved = new WeakMap<OwnRules, Map<string, Ruleset>>();

export function gameOf(id: RulesetId): Game {
  return GAMES[id];
}

/** The same object for as long as the choice stays the same. */
export function rulesOf(choice: RulesChoice): Ruleset {
  const known = resolved.get(choice.ownRules) ?? new Map<string, Ruleset>();
  const key = [choice.rulesetId, ...choice.options].join();
  const rules = known.get(key) ?? resolveRules(GAMES[choice.rulesetId], choice);
  resolved.set(choice.ownRules, known.set(key, rules));
  return rules;
}

/** A game with none of the referee's own rules. */
export function rulesetOf(rulesetId: RulesetId, options: readonly string[] = []): Ruleset {
  return rulesOf({ rulesetId, options, ownRules: NO_OWN_RULES });
}
