import { perRecord } from '../base/memo';
import { type OwnRules, ownRulesSchema } from '../model/campaign/own-rules';
import type { PackCopies } from '../model/campaign/pack-copies';
import type { RulesChoice } from '../model/campaign/rules-choice';
import { type Content, entriesOf, type PackContent } from '../model/content/content';
import type { RulesetId } from '../model/ruleset-ids';
import { contentOfCopies } from '../packs/copies';
import { type FaultyEntry, withoutEntries } from '../packs/faults';
import { fitToGame } from '../packs/fit-to-game';
import type { Game } from './api/game';
import type { Ruleset } from './api/ruleset';
import { basicGame } from './games/basic';
import { firstEditionGame } from './games/first-edition';
import { firstQuestGame } from './games/first-quest';
import { ratHackGame } from './games/rat-hack';
import { unplayableEntries } from './house/library';
import { contentOfGame, resolveRules } from './house/resolve';

const GAMES: Record<RulesetId, Game> = {
  'first-quest': firstQuestGame,
  'rat-hack': ratHackGame,
  basic: basicGame,
  'first-edition': firstEditionGame,
};

const NO_OWN_RULES = ownRulesSchema.parse({});
const NO_COPIES: PackCopies = {};
const builtWith = perRecord<PackCopies, (own: OwnRules) => Map<string, Ruleset>>(() => perRecord(() => new Map()));
const unplayable = perRecord((pack: PackContent) =>
  perRecord((game: Game) =>
    unplayableEntries(game, fitToGame(contentOfGame(game), pack)).map((each) => ({
      ...each,
      entry: entriesOf(pack, each.kind).findLast(({ id }) => id === each.entry.id) ?? each.entry,
    })),
  ),
);

export function gameOf(id: RulesetId): Game {
  return GAMES[id];
}

/** What a game holds before any of the referee's packs. */
export function gameContent(id: RulesetId): Content {
  return contentOfGame(GAMES[id]);
}

/** The entries of a pack that a game cannot use, each with its reasons. */
export function entriesLeftOut(id: RulesetId, pack: PackContent): readonly FaultyEntry[] {
  return unplayable(pack)(GAMES[id]);
}

/** The ruleset for a campaign's choice of rules. It is built once, and reused while the choice stays the same. */
export function rulesOf(choice: RulesChoice): Ruleset {
  const { rulesetId, options, ownRules, packCopies = NO_COPIES } = choice;
  const known = builtWith(packCopies)(ownRules);
  const key = [rulesetId, ...options].join();
  const built = known.get(key);
  if (built) return built;
  const library = contentOfCopies(packCopies);
  const playable = withoutEntries(library, entriesLeftOut(rulesetId, library));
  const rules = resolveRules(GAMES[rulesetId], choice, fitToGame(gameContent(rulesetId), playable));
  known.set(key, rules);
  return rules;
}

/** A campaign's game with its switches and packs, against which the referee's own rules are judged. */
export function printedRulesOf({ rulesetId, options, packCopies }: Omit<RulesChoice, 'ownRules'>): Ruleset {
  return rulesOf({ rulesetId, options, packCopies, ownRules: NO_OWN_RULES });
}

/** A game with none of the referee's own rules. */
export function rulesetOf(rulesetId: RulesetId, options: readonly string[] = []): Ruleset {
  return rulesOf({ rulesetId, options, ownRules: NO_OWN_RULES });
}
