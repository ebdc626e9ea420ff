import type { EntryFormProps } from '../../ui/form-parts';
import { ClassEntryForm, RaceEntryForm } from '../classes';
import type { ComponentType } from 'react';
import type { ContentKind, EntryOf } from '@shared/model/content/content';
import { ConditionForm, SpellForm } from '../effects';
import { ItemEntryForm, TreasureForm } from '../items';

interface KindForm<Kind extends ContentKind> {
  /** What a new entry begins with, besides an empty name. */
  readonly start?: Partial<EntryOf<Kind>>;
  /** The optional fields that the generated form shows from the start. */
  readonly usual?: readonly string[];
  /** A form for all but the name, which is shown first. The generated one stays at hand, for whatever this lacks. */
  readonly Form?: ComponentType<EntryFormProps<EntryOf<Kind>>>;

  /** A few words beside its name in a list. */
  readonly note?: (entry: EntryOf<Kind>) => string | undefined;
}

/** What each kind adds to the form that is generated from its schema. */
const KIND_FORMS: { readonly [Kind in ContentKind]?: KindForm<Kind> } = {
  spells: {
    start: { level: 1 },
    usual: ['summary', 'range', 'duration', 'targets', 'effects'],
    Form: SpellForm,
    note: ({ list, level }) => `${list} ${level}`,
  },
  items: {
    Form: ItemEntryForm,
    usual: ['base', 'kind', 'price', 'shelf', 'table', 'notes'],
    note: ({ shelf, table }) => shelf ?? table,
  },
  treasure: {
    Form: TreasureForm,
    start: { lines: [{ count: '1d6x100', of: 'gold' }] },
    usual: ['lines', 'notes'],
    note: ({ lines }) => (lines ? 'treasure type' : 'table'),
  },
  classes: { Form: ClassEntryForm, usual: ['like', 'summary', 'hitDie', 'experience', 'primes', 'features'] },
  races: { Form: RaceEntryForm, usual: ['like', 'classes', 'languages', 'infravision', 'features'] },
  conditions: { usual: ['summary', 'traits'], Form: ConditionForm },
  tags: { usual: ['group', 'aliases'], note: ({ group }) => group },
};

/** A kind's form, for code that handles every kind alike. */
export function formOf(kind: ContentKind): KindForm<ContentKind> {
  return KIND_FORMS[kind] ?? {};
}
