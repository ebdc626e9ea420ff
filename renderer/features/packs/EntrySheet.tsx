import { type ReactElement, type ReactNode, useMemo } from 'react';
import type { FieldPath } from '@shared/base/schema-parts';
import { capitalised } from '@shared/base/words';
import { type ContentKind, ENTRY_SCHEMAS, ENTRY_WORDS, type EntryOf } from '@shared/model/content/content';
import type { EntryFault } from '@shared/packs/faults';
import { choicesFor, type EntrySetting } from '@shared/packs/references';
import { SchemaFacts } from '../../ui/schema/SchemaFacts';
import { SchemaContext } from '../../ui/schema/context';
import { labelsAlong } from '../../ui/schema/reading';
import { formOf } from './forms';
import { KNOWN_PARTS } from './parts';

interface Surroundings {
  readonly kind: ContentKind;
  readonly setting: EntrySetting;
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
  /** It may be unfinished. */
  readonly entry: { readonly name?: string };
  readonly faults?: readonly EntryFault[];
  readonly faultsTitle?: string;
  /** A sentence on how it stands with other packs. */
  readonly remark?: string;
}

/** An entry as it is read. */
export function EntrySheet(props: Props): ReactElement {
  const { kind, setting, entry, faults = [], faultsTitle = 'Out of play until this is mended', remark } = props;
  const schema = ENTRY_SCHEMAS[kind];
  const { Card } = formOf(kind);
  const sound =
    Card && faults.length === 0 ? (schema.safeParse(entry).data as EntryOf<ContentKind> | undefined) : undefined;
  const placeOf = (path: FieldPath): string => labelsAlong(schema, entry, path).join(' › ');
  return (
    <div className="stack entry-sheet">
      <header>
        <h3 className="title prose">{capitalised(entry.name ?? '') || 'Nameless'}</h3>
        <p className="muted small">{capitalised(ENTRY_WORDS[kind])}</p>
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
      {remark && <p className="next">{remark}</p>}
      <EntryContext kind={kind} setting={setting}>
        {Card && sound ? (
          <Card entry={sound} setting={setting} />
        ) : (
          <SchemaFacts schema={schema} value={entry} omit={['name']} />
        )}
      </EntryContext>
    </div>
  );
}
