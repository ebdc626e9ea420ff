import { Command } from 'cmdk';
import { type ReactElement, useMemo, useState } from 'react';
import { capitalised } from '@shared/base/words';
import { entriesOf, type ReferenceEntry } from '@shared/engine/exploring/reference';
import { searchEntries } from '@shared/engine/exploring/search';
import { asRuleTable } from '@shared/engine/exploring/tables';
import { itemNamesOf } from '@shared/engine/parsing/items';
import { PANEL_TITLES } from '@shared/engine/screen/contents';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { PanelContent } from '@shared/model/campaign/panels';
import { searchMonsters } from '@shared/packs/search';
import type { Ruleset } from '@shared/rules/api/ruleset';
import { useActivePacks } from '../../cache/catalogue';
import { useCampaign, useRules } from '../../state/campaign-store';
import { pin } from '../../state/screen-view';
import { closeOverlay } from '../../state/view';
import { Dialog } from '../../ui/Dialog';
import { contentOf } from '../rules';
import { pinPicture } from './actions';

const [MOST_SHOWN, MOST_MONSTERS] = [60, 5];

/** Without content, it is a picture that is yet to be chosen. */
interface Offer extends ReferenceEntry {
  readonly content?: PanelContent;
}

function offersOf(ownTables: Campaign['ownTables'], rules: Ruleset): Offer[] {
  const offer = (title: string, section: string, content?: PanelContent): Offer => ({
    title,
    section,
    text: '',
    content,
  });
  const entries = entriesOf(rules).map((entry) => ({ ...entry, content: contentOf(entry) }));
  const titles = new Set(entries.map(({ title }) => title));
  const { notes, ...aids } = PANEL_TITLES;
  return [
    offer(notes, 'Your own words', { kind: 'notes', text: '' }),
    offer('A picture…', 'From a file'),
    ...(Object.keys(aids) as (keyof typeof aids)[]).map((kind) => offer(aids[kind], 'Aid', { kind })),
    ...Object.values(ownTables)
      .map(asRuleTable)
      .map(({ id, title }) => offer(title, 'Your tables', { kind: 'table', tableId: id })),
    ...entries.toSorted((a, b) => Number(!a.table) - Number(!b.table)),
    ...itemNamesOf(rules.items)
      .filter((name) => !titles.has(capitalised(name)))
      .map((name) => offer(capitalised(name), 'Equipment', { kind: 'item', name })),
  ];
}

/** Finds anything that can go on the current leaf. */
export function AddPanelDialog(): ReactElement {
  const [query, setQuery] = useState('');
  const [chosen, setChosen] = useState('0');
  const [rules, ownTables, packs] = [useRules(), useCampaign(({ ownTables }) => ownTables), useActivePacks()];
  const offers = useMemo(() => offersOf(ownTables, rules), [ownTables, rules]);
  const monsters = (query.trim() ? searchMonsters(packs, query.trim()).slice(0, MOST_MONSTERS) : []).map(
    ({ monster }): Offer => ({
      title: monster.name,
      section: 'Monsters',
      text: '',
      content: { kind: 'monster', monster },
    }),
  );
  const shown = (query.trim() ? searchEntries([...offers, ...monsters], query) : offers).slice(0, MOST_SHOWN);
  return (
    <Dialog title="Add a panel" bare>
      <Command
        className="palette"
        label="Add a panel"
        shouldFilter={false}
        loop
        vimBindings={false}
        value={chosen}
        onValueChange={setChosen}
      >
        <Command.Input
          autoFocus
          placeholder="Pin a rule, table, spell, item or monster…"
          value={query}
          onValueChange={(text) => {
            setQuery(text);
            setChosen('0');
          }}
        />
        <Command.List>
          {shown.map(({ title, section, content }, index) => (
            <Command.Item
              key={index}
              className="row"
              value={String(index)}
              onSelect={() => {
                closeOverlay();
                void (content ? pin(content) : pinPicture());
              }}
            >
              <span className="grow clip">{title}</span>
              <span className="muted small">{section}</span>
            </Command.Item>
          ))}
        </Command.List>
        {shown.length === 0 && <p className="empty">Nothing by that name.</p>}
      </Command>
    </Dialog>
  );
}
