import { messageOf } from '../../base/errors';
import { ownRulesSchema } from '../../model/campaign/own-rules';
import { allEntries, type KindedEntry, type PackContent } from '../../model/content/content';
import { type FaultyEntry, faultyEntries, withoutEntries } from '../../packs/faults';
import type { Game } from '../api/game';
import { contentOfGame, resolveRules } from './resolve';

function errorInBuilding(game: Game, pack: PackContent): string | undefined {
  const buildable = withoutEntries(pack, faultyEntries(contentOfGame(game), pack));
  try {
    resolveRules(game, { options: [], ownRules: ownRulesSchema.parse({}) }, buildable);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** The first entry with which the game cannot be built, found by halving. Classes come last, since they need the rest. */
function firstUnbuildable(game: Game, pack: PackContent, error: string): FaultyEntry[] {
  const isClass = ({ kind }: KindedEntry): number => Number(kind === 'classes');
  const entries = allEntries(pack).sort((a, b) => isClass(a) - isClass(b));
  let [buildable, broken, cause] = [0, entries.length, error];
  while (broken - buildable > 1) {
    const middle = (buildable + broken) >> 1;
    const found = errorInBuilding(game, withoutEntries(pack, entries.slice(middle)));
    if (found === undefined) buildable = middle;
    else [broken, cause] = [middle, found];
  }
  return entries.slice(buildable, broken).map((each) => ({ ...each, faults: [{ path: [], cause }] }));
}

/** The entries of a pack that a game must do without, each with its reasons. The game can be built from the rest. */
export function unplayableEntries(game: Game, pack: PackContent): FaultyEntry[] {
  const faulty = faultyEntries(contentOfGame(game), pack);
  const rest = withoutEntries(pack, faulty);
  const error = allEntries(rest).length > 0 ? errorInBuilding(game, rest) : undefined;
  if (error === undefined) return faulty;
  const broken = firstUnbuildable(game, rest, error);
  return [...faulty, ...broken, ...unplayableEntries(game, withoutEntries(rest, broken))];
}
