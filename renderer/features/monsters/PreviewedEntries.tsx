import { type ReactElement, useMemo, useState } from 'react';
import { capitalised } from '@shared/base/words';
import type { ImportSummary } from '@shared/ipc/library';
import { contentFrom, entriesOf, ENTRY_SCHEMAS, ENTRY_WORDS } from '@shared/model/content/content';
import { bundledPack } from '@shared/packs/bundled';
import { contentOfCopies, isForGame } from '@shared/packs/copies';
import type { EntryComparison } from '@shared/packs/compare-entries';
import { mergeContent } from '@shared/packs/merge';
import { entriesLeftOut, gameContent } from '@shared/rules/registry';
import { useCampaign } from '../../state/campaign-store';
import { classes } from '../../ui/classes';
import { SchemaFacts } from '../../ui/schema/SchemaFacts';
import { SchemaContext } from '../../ui/schema/context';
import { KNOWN_PARTS } from '../../ui/schema/known-parts';

const WORDING = { choices: () => new Map(), parts: KNOWN_PARTS };

/** The spells, classes and other entries that an import would bring. */
export function PreviewedEntries({ preview }: { preview: ImportSummary }): ReactElement {
  const { entries, destination, ruleset, namedMonsters } = preview;
  const rulesetId = useCampaign((campaign) => campaign.rulesetId);
  const copies = useCampaign((campaign) => campaign.packCopies);
  const [chosen, setChosen] = useState(0);
  const current = entries[chosen] ?? entries[0];
  const isUsable = isForGame(preview, rulesetId);
  const faults = useMemo(() => {
    const incoming = contentFrom((kind) => entries.filter((row) => row.kind === kind).map(({ entry }) => entry));
    const library = mergeContent([contentOfCopies(copies), { ...incoming, monsters: namedMonsters }]);
    return new Map((isUsable ? entriesLeftOut(rulesetId, library) : []).map((each) => [each.entry, each.faults]));
  }, [entries, namedMonsters, copies, rulesetId, isUsable]);
  const replacedBy = ({ kind, entry, status }: EntryComparison): string | undefined =>
    [contentOfCopies(copies), gameContent(rulesetId)]
      .flatMap((content) => (isUsable && status === 'new' && !faults.has(entry) ? entriesOf(content, kind) : []))
      .find(({ id }) => id === entry.id)?.name;
  return (
    <SchemaContext value={WORDING}>
      <section className="import-list" aria-label="Entries">
        {ruleset && !isUsable && (
          <p className="next padded">
            These are for {bundledPack(ruleset).name}. They go into the library for your campaigns of that game, and
            this one can use only the monsters.
          </p>
        )}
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
