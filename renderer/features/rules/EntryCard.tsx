import './rules.css';
import { Pencil } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { capitalised } from '@shared/base/words';
import type { ReferenceEntry } from '@shared/engine/exploring/reference';
import type { PanelContent } from '@shared/model/campaign/panels';
import { entriesOf } from '@shared/model/content/content';
import { useRules } from '../../state/campaign-store';
import { IconButton } from '../../ui/Button';
import { ChangeEntryButton } from '../../ui/ChangeEntryButton';
import { Dialog } from '../../ui/Dialog';
import { DiceText } from '../../ui/DiceText';
import { PinButton } from '../../ui/PinButton';
import { classes } from '../../ui/classes';
import { RuleTableView, TableTitle } from './RuleTableView';
import { editTable } from './house/RuleEditor';

const FILLED_IN = '“Filled in” marks what the game’s own text leaves open, and Lanthorn supplies.';

function isLong({ text, table }: ReferenceEntry): boolean {
  return text.length > 550 || (table?.rows.length ?? 0) > 15 || (table?.columns?.length ?? 0) > 8;
}

/** The panel of the DM screen that shows an entry. */
export function contentOf({ title, section, table }: ReferenceEntry): PanelContent {
  return table ? { kind: 'table', tableId: table.id } : { kind: 'rule', title, section };
}

export function EntryBody({
  entry: { title, facts, text, applied, table, levels },
}: {
  entry: ReferenceEntry;
}): ReactElement {
  const shown = table ?? levels;
  return (
    <>
      {facts && <p className="muted small">{facts}</p>}
      {text
        .split('\n')
        .filter(Boolean)
        .map((line, index) => (
          <p key={index} className="prose" title={/filled in/i.test(line) ? FILLED_IN : undefined}>
            <DiceText text={line} label={title} />
          </p>
        ))}
      {applied && <p className="muted small prose">{applied}</p>}
      {shown && <RuleTableView table={shown} />}
    </>
  );
}

/** Leads to the pack entry behind a spell, a class, a magic item or a condition. */
function ChangeButton({ entry: { title, spell, levels } }: { entry: ReferenceEntry }): ReactElement | null {
  const { content } = useRules().house;
  if (spell) return <ChangeEntryButton kind="spells" id={spell.reverses ?? spell.id} name={title} />;
  if (levels) return <ChangeEntryButton kind="classes" id={levels.id} name={title} />;
  for (const kind of ['items', 'conditions'] as const) {
    const found = entriesOf(content, kind).find(({ name }) => capitalised(name) === title);
    if (found) return <ChangeEntryButton kind={kind} id={found.id} name={title} />;
  }
  return null;
}

export const EntryCard = memo(function EntryCard({ entry }: { entry: ReferenceEntry }): ReactElement {
  const { title, table } = entry;
  return (
    <section className={classes('panel rule-entry', isLong(entry) && 'long')} aria-label={title}>
      <header className="row">
        <h3 className="title grow">{table ? <TableTitle table={table} /> : title}</h3>
        {table && <IconButton icon={Pencil} look="quiet" label={`Edit ${title}`} onClick={() => editTable(table.id)} />}
        {!table && <ChangeButton entry={entry} />}
        <PinButton small content={contentOf(entry)} />
      </header>
      <EntryBody entry={entry} />
    </section>
  );
});

export function EntryDialog({ entry }: { entry: ReferenceEntry }): ReactElement {
  return (
    <Dialog title={entry.title}>
      <EntryBody entry={entry} />
      <div className="actions">
        <ChangeButton entry={entry} />
        <PinButton content={contentOf(entry)} />
      </div>
    </Dialog>
  );
}
