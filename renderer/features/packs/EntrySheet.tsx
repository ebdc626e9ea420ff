import { type ReactElement, type ReactNode, useMemo } from 'react';
import type { FieldPath } from '@shared/base/schema-parts';
import { capitalised } from '@shared/base/words';
import { type ContentKind, ENTRY_SCHEMAS, ENTRY_WORDS, type EntryFault } from '@shared/model/content/content';
import { mergeContent } from '@shared/packs/merge';
import { choicesFor } from '@shared/packs/references';
import { doubtAboutList } from '@shared/packs/spell-lists';
import { unknownWordsIn, vocabularyWith } from '@shared/packs/vocabulary';
import { SchemaFacts } from '../../ui/schema/SchemaFacts';
import { SchemaContext } from '../../ui/schema/context';
import { KNOWN_PARTS } from '../../ui/schema/known-parts';
import { labelsAlong } from '../../ui/schema/reading';
import type { PackSetting } from './listed-packs';

interface Surroundings {
  readonly kind: ContentKind;
  readonly setting: PackSetting;
}

/** Lets the generated forms and facts within it offer and name the game's other entries. */
export function EntryContext({ kind, setting, children }: Surroundings & { children: ReactNode }): ReactElement {
  const value = useMemo(
    () => ({
      parts: KNOWN_PARTS,
      choices: (target: Parameters<typeof choicesFor>[0]) => choicesFor(target, kind, setting),
    }),
    [kind, setting],
  );
  return <SchemaContext value={value}>{children}</SchemaContext>;
}

interface Props extends Surroundings {
  /** It may be unfinished, and then has no id. */
  readonly entry: { readonly id?: string; readonly name?: string };
  readonly faults?: readonly EntryFault[];
  readonly faultsTitle?: string;
  /** A sentence on how it stands with other packs. */
  readonly remark?: string;
}

/** An entry as it is read. */
export function EntrySheet(props: Props): ReactElement {
  const { kind, setting, entry, faults = [], faultsTitle = 'Out of play until this is mended', remark } = props;
  const schema = ENTRY_SCHEMAS[kind];

  const doubts = useMemo(() => {
    if (entry.id === undefined) return [];
    const whole = { ...entry, id: entry.id, name: entry.name ?? '' };
    const content = mergeContent([setting.content, { [kind]: [whole] }]);
    const words = unknownWordsIn(whole, vocabularyWith(mergeContent([setting.library, { [kind]: [whole] }])));
    return [doubtAboutList({ kind, entry: whole }, content), ...words.map(({ cause }) => cause)];
  }, [kind, entry, setting]);
  const placeOf = (path: FieldPath): string => labelsAlong(schema, entry, path).join(' › ');
  return (
    <div className="stack">
      <header>
        <h3 className="title prose">{capitalised(entry.name ?? '') || 'Nameless'}</h3>
        <p className="muted small prose">{[capitalised(ENTRY_WORDS[kind]), entry.id].filter(Boolean).join(' · ')}</p>
      </header>
      {faults.length > 0 && (
        <div className="entry-faults" role="status">
          <b>{faultsTitle}</b>
          <ul aria-label="Problems">
            {faults.map(({ path, cause }, at) => (
              <li key={at}>
                {path.length > 0 && <span className="next">{placeOf(path)}: </span>}
                {cause}
              </li>
            ))}
          </ul>
        </div>
      )}
      {[remark, ...doubts].filter(Boolean).map((sentence) => (
        <p key={sentence} className="next">
          {sentence}
        </p>
      ))}
      <EntryContext kind={kind} setting={setting}>
        <SchemaFacts schema={schema} value={entry} omit={['id', 'name']} />
      </EntryContext>
    </div>
  );
}
