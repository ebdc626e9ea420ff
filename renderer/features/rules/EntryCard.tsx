import './rules.css';
import { Pencil } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import type { ReferenceEntry } from '@shared/engine/exploring/reference';
import { IconButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { DiceText } from '../../ui/DiceText';
import { PinButton } from '../../ui/PinButton';
import { classes } from '../../ui/classes';
import { RuleTableView, TableTitle } from './RuleTableView';
import { editTable } from './house/RuleEditor';

function isLong({ text, table }: ReferenceEntry): boolean {
  return text.length > 550 || (table?.rows.length ?? 0) > 15;
}

function Body({ entry: { title, facts, text, applied, table, levels } }: { entry: ReferenceEntry }): ReactElement {
  const shown = table ?? levels;
  return (
    <>
      {facts && <p className="muted small">{facts}</p>}
      {text
        .split('\n')
        .filter(Boolean)
        .map((line, index) => (
          <p key={index} className="prose">
            <DiceText text={line} label={title} />
          </p>
        ))}
      {applied && <p className="muted small prose">{applied}</p>}
      {shown && <RuleTableView table={shown} />}
    </>
  );
}

export const EntryCard = memo(function EntryCard({ entry }: { entry: ReferenceEntry }): ReactElement {
  const { title, table } = entry;
  return (
    <section className={classes('panel rule-entry', isLong(entry) && 'long')} aria-label={title}>
      <header className="row">
        <h3 className="title grow">{table ? <TableTitle table={table} /> : title}</h3>
        {table && <IconButton icon={Pencil} look="quiet" label={`Edit ${title}`} onClick={() => editTable(table.id)} />}
        {table && <PinButton small content={{ kind: 'table', tableId: table.id }} />}
      </header>
      <Body entry={entry} />
    </section>
  );
});

export function EntryDialog({ entry }: { entry: ReferenceEntry }): ReactElement {
  return (
    <Dialog title={entry.title}>
      <Body entry={entry} />
    </Dialog>
  );
}
