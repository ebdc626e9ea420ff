import { z } from 'zod';
import { contentFrom, entriesOf, type Entry, entryKey } from '../../model/content/content';
import type { Pack } from '../../model/content/pack';
import { RULESET_IDS, type RulesetId } from '../../model/ruleset-ids';
import type { FaultyEntry } from '../../packs/faults';
import { slugOf } from '../../packs/ids';
import { mergeContent } from '../../packs/merge';
import { choicesFor, withReferences } from '../../packs/references';
import { entriesLeftOut, gameContent } from '../../rules/registry';
import type { ListProblem } from './entries';

/** The id of the only choice that has these words as its id or its name, however they are spaced and capitalised. */
function idMeant(typed: string, choices: ReadonlyMap<string, Entry>): string {
  if (choices.has(typed)) return typed;
  const slug = slugOf(typed);
  const [meant, another] = [...choices.values()].filter(({ id, name }) => slugOf(id) === slug || slugOf(name) === slug);
  return meant && !another ? meant.id : typed;
}

function linkedFor(pack: Pack, rulesetId: RulesetId): { pack: Pack; faulty: readonly FaultyEntry[] } {
  const game = gameContent(rulesetId);
  const setting = { game, content: mergeContent([game, pack]) };
  const lists = contentFrom((kind) =>
    entriesOf(pack, kind).map((entry) =>
      withReferences(kind, entry, ({ target, id }) => idMeant(id, choicesFor(target, kind, setting))),
    ),
  );
  const linked = { ...pack, ...lists };
  return { pack: linked, faulty: entriesLeftOut(rulesetId, linked) };
}

/**
 * Turns the names by which entries refer to each other into ids, and reports each entry that cannot be played. Such an
 * entry is kept, since the editor can mend it or another pack may have what it needs. A pack that names no game is
 * judged by the game that it suits best. `places` says where each entry stands in the file, by its key.
 */
export function linkEntries(pack: Pack, places: ReadonlyMap<string, string>, problems: ListProblem[]): Pack {
  if (places.size === 0) return pack;
  const best = (pack.ruleset ? [pack.ruleset] : RULESET_IDS)
    .map((rulesetId) => linkedFor(pack, rulesetId))
    .reduce((one, other) => (other.faulty.length < one.faulty.length ? other : one));
  for (const { kind, entry, faults } of best.faulty) {
    const causes = faults.map(({ path, cause }) => (path.length > 0 ? `${z.core.toDotPath(path)}: ${cause}` : cause));
    problems.push({
      where: places.get(entryKey(kind, entry.id)) ?? entry.name,
      message: `${entry.name} comes in, but stays out of play until this is mended. ${causes.join(' ')}`,
    });
  }
  return best.pack;
}
