import { causeOf } from '@shared/base/refusals';
import { type FieldPath, issuesIn } from '@shared/base/schema-parts';
import { type ContentKind, entriesOf, type Entry, ENTRY_SCHEMAS, type EntryFault } from '@shared/model/content/content';
import { guessItemEntry } from '@shared/packs/guess/item';
import { freeId, idFromName } from '@shared/packs/ids';
import { mergeContent } from '@shared/packs/merge';
import { vocabularyWith, withKnownWords } from '@shared/packs/vocabulary';
import { entriesLeftOut } from '@shared/rules/registry';
import type { PackSetting } from './listed-packs';

/** An entry as the form holds it. A new one has no id until it is kept. */
export interface EntryDraft {
  readonly [field: string]: unknown;
  readonly id?: string;
  readonly name?: string;
}

interface EntryCheck {
  /** Undefined while the draft does not fit its schema, and so cannot be kept. */
  readonly entry?: Entry;
  readonly faults: readonly EntryFault[];
}

/** Drops the fields that were cleared, and the places in a list that were never filled in. */
function withoutEmptyValues(draft: EntryDraft): unknown {
  const isFilled = (item: unknown): boolean => item !== undefined && item !== null;
  return JSON.parse(
    JSON.stringify(draft, (_, value: unknown) => (Array.isArray(value) ? value.filter(isFilled) : value)),
  );
}

export function checkEntry(
  kind: ContentKind,
  draft: EntryDraft,
  { rulesetId, content, library }: PackSetting,
): EntryCheck {
  const taken = new Set(entriesOf(content, kind).map(({ id }) => id));
  const id = draft.id ?? freeId(idFromName(kind, { ...draft, name: draft.name ?? '' }), taken);
  const whole = withKnownWords(withoutEmptyValues({ ...draft, id }), vocabularyWith(library));
  const data: Entry | undefined = ENTRY_SCHEMAS[kind].safeParse(whole).data;
  const entry = data && kind === 'items' && draft.id === undefined ? guessItemEntry(data) : data;
  if (!entry) {
    const issues = issuesIn(ENTRY_SCHEMAS[kind], whole);
    const causeFor = (issue: (typeof issues)[number]): string =>
      issue.code !== 'custom' && (issue.input ?? '') === '' ? 'It is needed.' : causeOf(issue);
    return { faults: issues.map((issue) => ({ path: issue.path as FieldPath, cause: causeFor(issue) })) };
  }
  const leftOut = entriesLeftOut(rulesetId, mergeContent([library, { [kind]: [entry] }]));
  return { entry, faults: leftOut.find((each) => each.entry === entry)?.faults ?? [] };
}
