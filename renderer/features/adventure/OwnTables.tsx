import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { counted } from '@shared/base/words';
import { tryParseDice } from '@shared/dice/parse';
import { bandsIn, type MonsterNames, namesOf } from '@shared/packs/bands';
import { wanderingOf } from '@shared/engine/exploring/settings';
import { asRuleTable, tablesOf, tableTitled } from '@shared/engine/exploring/tables';
import { readTable, splitAtTables } from '@shared/engine/parsing/table-text';
import type { OwnTable } from '@shared/model/campaign/adventure';
import type { Monster } from '@shared/model/content/monster';
import { createTable, TITLE_FIELD, useAdventure } from '../../state/adventure-view';
import { useCampaign, useRules } from '../../state/campaign-store';
import { run, send, sendRoll } from '../../state/requests';
import { Button, IconButton } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { PinButton } from '../../ui/PinButton';
import { useDraft } from '../../ui/typing';
import { RuleTableView } from '../rules';
import { ListAndPage } from './ListAndPage';
import { useMonsterNames } from './monster-names';

const EXAMPLE = `Write or paste a row to a line:

1-3 2d4 orcs
4 An ogre and 1d3 wolves
5 A purse of 3d6 coins
6 Roll on [Another table]

The numbers are optional.`;

function monstersIn(text: string, names: MonsterNames): Monster[] {
  return [...new Set(readTable(text).rows.flatMap((row) => bandsIn(row.text, names).map(({ monster }) => monster)))];
}

function TablePage({ own }: { own: OwnTable }): ReactElement {
  const { id } = own;
  const rules = useRules();
  const campaign = useCampaign((whole) => whole);
  const library = useMonsterNames();
  const draft = useDraft(
    own.text,
    (text) => {
      const monsters = monstersIn(text, new Map([...library(), ...namesOf(own.monsters)]));
      return run({ type: 'table/edit', id, changes: { text, monsters } });
    },
    'prose',
  );
  const table = asRuleTable(own);
  const tables = tablesOf(campaign, rules);
  const unknown = splitAtTables(own.text).filter(
    ({ text, isTable }) => isTable && !tryParseDice(text) && !tableTitled(tables, text)?.dice,
  );
  const problems = new Set([
    ...readTable(own.text).problems,
    ...unknown.map(({ text }) => `No table to roll on is called ${text}.`),
  ]);
  const wandering = wanderingOf(campaign, rules).tableId === id;
  const tableId = wandering ? rules.exploring.wanderingTableId : id;
  return (
    <div className="scroll stack adventure-page">
      <header className="row">
        <Field
          id={TITLE_FIELD}
          label="Table title"
          className="inline title grow"
          value={own.title}
          onCommit={(title) => run({ type: 'table/edit', id, changes: { title } })}
        />
        <IconButton
          icon={Trash2}
          look="quiet"
          label="Remove the table"
          onClick={() => send({ type: 'table/remove', id })}
        />
      </header>
      <div className="wrap">
        <Button look="primary" onClick={() => sendRoll({ type: 'roll/table', tableId: id })}>
          Roll {table.dice}
        </Button>
        <PinButton content={{ kind: 'table', tableId: id }} />
        <Button aria-pressed={wandering} onClick={() => send({ type: 'wandering/set', changes: { tableId } })}>
          Use as the wandering table
        </Button>
      </div>
      <div className="table-sides">
        <textarea className="input" aria-label="Rows" placeholder={EXAMPLE} maxLength={100_000} {...draft.field} />
        <section className="stack" aria-label="As it reads">
          {[...problems].slice(0, 5).map((problem) => (
            <p key={problem} className="next small">
              {problem}
            </p>
          ))}
          <RuleTableView table={table} />
          <p className="muted small">
            {own.monsters.length > 0
              ? `Ready to fight: ${own.monsters.map(({ name }) => name).join(', ')}.`
              : 'A number or dice before a monster’s name makes the row a fight. A title in [brackets] rolls on that table.'}
          </p>
        </section>
      </div>
    </div>
  );
}

export function OwnTables(): ReactElement {
  const ownTables = useCampaign((campaign) => campaign.ownTables);
  const tableId = useAdventure((browsing) => browsing.tableId);
  const tables = Object.values(ownTables);
  const own = ownTables[tableId ?? ''] ?? tables[0];
  return (
    <ListAndPage
      title="Your tables"
      entries={tables.map(asRuleTable).map(({ id, title, dice, rows }) => ({
        id,
        name: title,
        detail: dice ? `${dice} · ${counted(rows.length, 'row')}` : 'empty',
      }))}
      currentId={own?.id}
      onChoose={(id) => useAdventure.setState({ tableId: id })}
      adding="New table"
      onAdd={createTable}
    >
      <section className="panel" aria-label="Your table">
        {own ? (
          <TablePage key={own.id} own={own} />
        ) : (
          <div className="empty">
            <h2 className="title">No tables of your own yet</h2>
            <p>Press New table, then write or paste its rows: rumours, wandering monsters, what is in the sack.</p>
          </div>
        )}
      </section>
    </ListAndPage>
  );
}
