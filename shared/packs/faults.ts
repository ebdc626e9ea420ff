import { didYouMean } from '../base/unknown-keys';
import { quote } from '../base/words';
import {
  allEntries,
  type Content,
  contentFrom,
  type ContentKind,
  entriesOf,
  type Entry,
  ENTRY_WORDS,
  type EntryFault,
  type EntryOf,
  type KindedEntry,
  type PackContent,
} from '../model/content/content';
import { classFaults, raceFaults } from './class-faults';
import { itemFaults, treasureFaults } from './item-faults';
import { mergeContent } from './merge';
import { choicesFor, type EntrySetting, referencesIn } from './references';
import { tableFaults } from './table-problems';

export interface FaultyEntry extends KindedEntry {
  readonly faults: readonly EntryFault[];
}

/** What each kind must satisfy besides its schema and its references. */
const ENTRY_CHECKS: {
  readonly [Kind in ContentKind]?: (entry: EntryOf<Kind>, content: Content, game: Content) => readonly EntryFault[];
} = {
  tables: (entry, _content, game) => tableFaults(entry, game.tables),
  classes: classFaults,
  races: raceFaults,
  items: itemFaults,
  treasure: treasureFaults,
};

const TARGET_WORDS = { ...ENTRY_WORDS, monsters: 'monster', spellLists: 'spell list', procedures: 'procedure' };

export function faultsOf({ kind, entry }: KindedEntry, setting: EntrySetting): EntryFault[] {
  const broken = referencesIn(kind, entry).flatMap(({ target, id, path }) => {
    const choices = choicesFor(target, kind, setting);
    if (choices.has(id)) return [];
    return { path, cause: `There is no ${TARGET_WORDS[target]} ${quote(id)}.${didYouMean(id, choices.keys())}` };
  });
  const check = ENTRY_CHECKS[kind] as
    ((entry: Entry, content: Content, game: Content) => readonly EntryFault[]) | undefined;
  return broken.length > 0 ? broken : [...(check?.(entry, setting.content, setting.game) ?? [])];
}

export function withoutEntries(pack: PackContent, unwanted: readonly KindedEntry[]): PackContent {
  const gone = new Set(unwanted.map(({ entry }) => entry));
  return {
    ...contentFrom((kind) => entriesOf(pack, kind).filter((entry) => !gone.has(entry))),
    monsters: pack.monsters,
  };
}

/** The entries of a pack that cannot be played in a game: those with faults, and then those that need one of them. */
export function faultyEntries(game: Content, pack: PackContent): FaultyEntry[] {
  const setting = { game, content: mergeContent([game, pack]) };
  const faulty = allEntries(pack)
    .map((each) => ({ ...each, faults: faultsOf(each, setting) }))
    .filter(({ faults }) => faults.length > 0);
  return faulty.length === 0 ? [] : [...faulty, ...faultyEntries(game, withoutEntries(pack, faulty))];
}
