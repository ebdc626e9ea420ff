import { CONTENT_KINDS, ENTRY_WORDS } from '@shared/model/content/content';
import { actionItem, type AppFeature } from '../feature';
import { editEntry, type EntryEditing, writeEntry } from './EntryEditor';
import { PacksView } from './PacksView';

export const packsFeature = {
  place: { name: 'Packs', View: PacksView },
  paletteItems: () =>
    CONTENT_KINDS.map((kind) => actionItem(`New ${ENTRY_WORDS[kind]}, for every campaign…`, () => writeEntry(kind))),
  drafts: { entry: (from) => editEntry(from as EntryEditing) },
} satisfies AppFeature;
