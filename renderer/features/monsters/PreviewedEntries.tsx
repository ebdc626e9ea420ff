import { type ReactElement, useMemo, useState } from 'react';
import { capitalised, counted } from '@shared/base/words';
import type { ImportSummary } from '@shared/ipc/library';
import {
  type Content,
  contentFrom,
  entriesOf,
  type Entry,
  ENTRY_SCHEMAS,
  ENTRY_WORDS,
  type EntryFault,
} from '@shared/model/content/content';
import type { ReferenceTarget } from '@shared/model/content/references';
import { coverOf } from '@shared/packs/bundled';
import { contentOfCopies, isForGame } from '@shared/packs/copies';
import type { EntryComparison } from '@shared/packs/compare-entries';
import { mergeContent } from '@shared/packs/merge';
import { choicesFor } from '@shared/packs/references';
import { entriesLeftOut, gameContent } from '@shared/rules/registry';
import { useCampaign } from '../../state/campaign-store';
import { Checkbox } from '../../ui/Checkbox';
import { classes } from '../../ui/classes';
import { SchemaFacts } from '../../ui/schema/SchemaFacts';
import { SchemaContext } from '../../ui/schema/context';
import { KNOWN_PARTS } from '../../ui/schema/known-parts';
import { useImporting } from './actions';

interface Standing {
  readonly isUsable: boolean;
  readonly faults: ReadonlyMap<Entry, readonly EntryFault[]>;
  /** The open game with the pack. */
  readonly content: Content;
}

/** How the entries of an import would fare in the open campaign. */
function useStanding({ entries, namedMonsters, ruleset, destination }: ImportSummary): Standing {
  const rulesetId = useCampaign((campaign) => campaign.rulesetId);
  const copies = useCampaign((campaign) => campaign.packCopies);
  const forAnyGame = useImporting((importing) => importing.forAnyGame === true && !destination);
  const isUsable = forAnyGame || isForGame({ ruleset }, rulesetId);
  return useMemo(() => {
    const incoming = contentFrom((kind) => entries.filter((row) => row.kind === kind).map(({ entry }) => entry));
    const library = mergeContent([contentOfCopies(copies), { ...incoming, monsters: namedMonsters }]);
    const faults = new Map(
      (isUsable ? entriesLeftOut(rulesetId, library) : []).map((each) => [each.entry, each.faults]),
    );
    return { isUsable, faults, content: mergeContent([gameContent(rulesetId), library]) };
  }, [entries, namedMonsters, copies, rulesetId, isUsable]);
}

/** Says what the open campaign could not use of a pack, and offers to open another game's pack to any game. */
export function PackStanding({ preview }: { preview: ImportSummary }): ReactElement | null {
  const { entries, ruleset, destination } = preview;
  const rulesetId = useCampaign((campaign) => campaign.rulesetId);
  const { isUsable, faults } = useStanding(preview);
  const isForOther = ruleset !== undefined && ruleset !== rulesetId;
  const leftOut = entries.filter(({ entry }) => faults.has(entry)).length;
  if (!isForOther && leftOut === 0) return null;
  const here = `this ${coverOf(rulesetId).name} campaign`;
  return (
    <div className="wrap" role="status">
      {isForOther && !destination && (
        <Checkbox
          label="For any game"
          checked={isUsable}
          onChange={() => useImporting.setState({ forAnyGame: !isUsable })}
        />
      )}
      <b className="next">
        {ruleset && !isUsable && `It is for ${coverOf(ruleset).name}, so ${here} can use nothing in it but monsters.`}
        {leftOut > 0 && `${counted(leftOut, 'entry')} would stay out of play in ${here}.`}
      </b>
    </div>
  );
}

/** The spells, classes and other entries that an import would bring. */
export function PreviewedEntries({ preview }: { preview: ImportSummary }): ReactElement {
  const { entries, destination } = preview;
  const rulesetId = useCampaign((campaign) => campaign.rulesetId);
  const copies = useCampaign((campaign) => campaign.packCopies);
  const [chosen, setChosen] = useState(0);
  const current = entries[chosen] ?? entries[0];
  const { isUsable, faults, content } = useStanding(preview);
  const wording = useMemo(
    () => ({
      parts: KNOWN_PARTS,
      choices: (target: ReferenceTarget) => choicesFor(target, 'classes', { game: gameContent(rulesetId), content }),
    }),
    [rulesetId, content],
  );
  const replacedBy = ({ kind, entry, status }: EntryComparison): string | undefined =>
    [contentOfCopies(copies), gameContent(rulesetId)]
      .flatMap((content) => (isUsable && status === 'new' && !faults.has(entry) ? entriesOf(content, kind) : []))
      .find(({ id }) => id === entry.id)?.name;
  return (
    <SchemaContext value={wording}>
      <section className="import-list" aria-label="Entries">
        <ul className="scroll">
          {entries.map((row, at) => (
            <li key={at} className={classes('list-row', row === current && 'selected')}>
              <button type="button" className="grow row" aria-current={row === current} onClick={() => setChosen(at)}>
                <span className="grow clip">{capitalised(row.entry.name)}</span>
                {faults.has(row.entry) && <span className="next small">out of play</span>}
                {replacedBy(row) && <span className="next small">replaces another</span>}
                {destination && (
                  <span className={classes('small', row.status === 'same' ? 'muted' : 'next')}>{row.status}</span>
                )}
                <span className="muted small">{ENTRY_WORDS[row.kind]}</span>
              </button>
            </li>
          ))}
        </ul>
      </section>
      {current && (
        <section className="import-card stack" aria-label="As read" tabIndex={0}>
          <h3 className="title prose">{capitalised(current.entry.name)}</h3>
          {faults.get(current.entry)?.map(({ cause }, at) => (
            <p key={at} className="next">
              Out of play in this campaign until it is mended in Packs: {cause}
            </p>
          ))}
          {replacedBy(current) && (
            <p className="next">
              While this pack is on, this takes the place of {replacedBy(current)}, which has the same id.
            </p>
          )}
          <SchemaFacts schema={ENTRY_SCHEMAS[current.kind]} value={current.entry} omit={['name']} />
        </section>
      )}
      {current?.status === 'changed' && (
        <section className="import-card stack" aria-label="Your version" tabIndex={0}>
          <h3 className="caption">Your version</h3>
          <SchemaFacts schema={ENTRY_SCHEMAS[current.kind]} value={current.before} />
        </section>
      )}
    </SchemaContext>
  );
}
