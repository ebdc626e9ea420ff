import { z } from 'zod';
import { allEntries, contentFrom, entriesOf, type Entry, entryKey } from '../../model/content/content';
import type { Pack } from '../../model/content/pack';
import { RULESET_IDS, type RulesetId } from '../../model/ruleset-ids';
import { slugOf } from '../../packs/ids';
import { mergeContent } from '../../packs/merge';
import { choicesFor, withReferences } from '../../packs/references';
import { doubtAboutList } from '../../packs/spell-lists';
import { entriesLeftOut, gameContent } from '../../rules/registry';
import type { ListProblem } from './entries';

/** The id of the only choice that has these words as its id or its name, however they are spaced and capitalised. */
function idMeant(typed: string, choices: ReadonlyMap<string, Entry>): string {
  if (choices.has(typed)) return typed;
  const slug = slugOf(typed);
  const [meant, another] = [...choices.values()].filter(({ id, name }) => slugOf(id) === slug || slugOf(name) === slug);
  return meant && !another ? meant.id : typed;
}

/** The pack as one game reads it, and what is amiss with each entry there, by the entry's key. */
function linkedFor(
  pack: Pack,
  rulesetId: RulesetId,
): { pack: Pack; amiss: (readonly [key: string, message: string])[] } {
  const game = gameContent(rulesetId);
  const setting = { game, content: mergeContent([game, pack]) };
  const lists = contentFrom((kind) =>
    entriesOf(pack, kind).map((entry) =>
      withReferences(kind, entry, ({ target, id }) => idMeant(id, choicesFor(target, kind, setting))),
    ),
  );
  const linked = { ...pack, ...lists };
  const faults = entriesLeftOut(rulesetId, linked).map(({ kind, entry, faults }) => {
    const causes = faults.map(({ path, cause }) => (path.length > 0 ? `${z.core.toDotPath(path)}: ${cause}` : cause));
    return [
      entryKey(kind, entry.id),
      `${entry.name} comes in, but stays out of play until this is mended. ${causes.join(' ')}`,
    ] as const;
  });
  const content = mergeContent([game, linked]);
  // A doubt that a whole list of spells shares is told once.
  const doubts = new Map(
    allEntries(linked)
      .reverse()
      .map((each) => [doubtAboutList(each, content), each]),
  );
  const told = [...doubts]
    .reverse()
    .flatMap(([doubt, { kind, entry }]) => (doubt ? [[entryKey(kind, entry.id), doubt] as const] : []));
  return { pack: linked, amiss: [...faults, ...told] };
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
    .reduce((one, other) => (other.amiss.length < one.amiss.length ? other : one));
  for (const [key, message] of best.amiss) problems.push({ where: places.get(key) ?? key, message });
  return best.pack;
}
