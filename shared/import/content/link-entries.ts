import { produce } from 'immer';
import { z } from 'zod';
import {
  allEntries,
  type Content,
  contentFrom,
  entriesOf,
  type Entry,
  type EntryFault,
  entryKey,
} from '../../model/content/content';
import type { Pack } from '../../model/content/pack';
import { type TreasureEntry, USUAL_COINS } from '../../model/content/treasure';
import { RULESET_IDS, type RulesetId } from '../../model/ruleset-ids';
import { withIdsOfGame } from '../../packs/fit-to-game';
import { findItemEntry, nameKeyOf } from '../../packs/item-entries';
import { findsOf } from '../../packs/item-faults';
import { mergeContent } from '../../packs/merge';
import { choicesFor, withReferences } from '../../packs/references';
import { doubtAboutList } from '../../packs/spell-lists';
import { entriesLeftOut, gameContent } from '../../rules/registry';
import type { ListProblem } from './entries';

/** The id of the only choice that has these words as its id or its name, however they are spaced and capitalised. */
function idMeant(typed: string, choices: ReadonlyMap<string, Entry>): string {
  if (choices.has(typed)) return typed;
  const key = nameKeyOf(typed);
  const [meant, another] = [...choices.values()].filter(({ id, name }) => [id, name].map(nameKeyOf).includes(key));
  return meant && !another ? meant.id : typed;
}

/** A treasure entry with the id of each coin and table that it names in words. An item is found by name in play. */
function withFindsLinked(entry: TreasureEntry, { items, treasure }: Content): TreasureEntry {
  const tables = new Map(treasure.map((table) => [table.id, table]));
  return produce(entry, (draft) => {
    for (const { find } of findsOf(draft).filter(({ find }) => !tables.has(find.of))) {
      const word = find.of.toLowerCase().replace(/ (?:pieces?|coins?)$/, '');
      const coin = [...USUAL_COINS.keys()].find((name) => word === name || word === `${name.charAt(0)}p`);
      find.of = coin ?? (findItemEntry(items, find.of) ? find.of : idMeant(find.of, tables));
    }
  });
}

function describeFaults(faults: readonly EntryFault[]): string {
  return faults.map(({ path, cause }) => (path.length > 0 ? `${z.core.toDotPath(path)}: ${cause}` : cause)).join(' ');
}

/** The entries that stay out of play in each game that a pack is for. */
export function outOfPlayByGame(pack: Pack): Record<string, { kind: string; id: string; cause: string }[]> {
  const games = (pack.ruleset ? [pack.ruleset] : RULESET_IDS).map((rulesetId) => {
    const leftOut = entriesLeftOut(rulesetId, pack);
    return [
      rulesetId,
      leftOut.map(({ kind, entry, faults }) => ({ kind, id: entry.id, cause: describeFaults(faults) })),
    ] as const;
  });
  return Object.fromEntries(games);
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
  const treasure = lists.treasure?.map((entry) => withFindsLinked(entry, setting.content));
  const named = { ...pack, ...lists, ...(treasure && { treasure }) };
  // A pack for any game keeps words such as "saves": "cleric", which each game reads in its own way.
  const linked = pack.ruleset ? withIdsOfGame(game, named) : named;
  const faults = entriesLeftOut(rulesetId, linked).map(({ kind, entry, faults }) => {
    return [
      entryKey(kind, entry.id),
      `${entry.name} comes in, but stays out of play until this is mended. ${describeFaults(faults)}`,
    ] as const;
  });
  const content = mergeContent([game, withIdsOfGame(game, linked)]);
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
