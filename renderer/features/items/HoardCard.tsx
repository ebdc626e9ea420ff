import './items.css';
import { ChevronDown } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { formatMoney, wealthOf } from '@shared/engine/items/coins';
import { isEmpty } from '@shared/engine/items/hoards';
import type { Id } from '@shared/model/fields';
import { campaignNow, useCampaign, useRules } from '../../state/campaign-store';
import { run, send } from '../../state/requests';
import { Button, IconButton } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Menu, type MenuItem } from '../../ui/Menu';
import { AddItem } from './AddItem';
import { ItemRow } from './ItemRow';
import { Purse } from './Purse';

/** One hoard, to read, change and share out. `children` go at the end of its heading. */
export function HoardCard({ id, children }: { id: Id; children?: ReactNode }): ReactElement {
  const { items } = useRules();
  const hoard = useCampaign(({ hoards }) => hoards[id]);
  if (!hoard) return <p className="muted">This treasure has been removed.</p>;
  const worth = wealthOf(hoard, items);
  const recipientItems = (): MenuItem[] => [
    { heading: 'Coins and valuables all to' },
    ...Object.values(campaignNow().characters).map((character) => ({
      label: character.name,
      act: () => send({ type: 'treasure/share', id, among: [character.id] }),
    })),
  ];
  const status = [
    hoard.types && `Rolled as ${hoard.types}`,
    hoard.taken > 0 && `${formatMoney(hoard.taken, items)} taken`,
    isEmpty(hoard) ? 'nothing here' : worth > 0 && `worth ${formatMoney(worth, items)}`,
  ];
  return (
    <section className="stack" aria-label={hoard.name}>
      <header className="row">
        <div className="grow stack" style={{ gap: 0 }}>
          <Field
            className="inline"
            style={{ fontWeight: 600 }}
            label="Hoard’s name"
            value={hoard.name}
            onCommit={(name) => run({ type: 'treasure/rename', id, name })}
          />
          <span className="muted small">{status.filter(Boolean).join(' · ')}</span>
        </div>
        {worth > 0 && (
          <span className="row" style={{ gap: 2, flex: 'none' }}>
            <Button compact onClick={() => send({ type: 'treasure/share', id })}>
              Share out
            </Button>
            <Menu items={recipientItems}>
              <IconButton icon={ChevronDown} label="Give to one character" />
            </Menu>
          </span>
        )}
        {children}
      </header>
      <Purse holder={hoard} />
      {hoard.gear.length > 0 && (
        <ul className="gear-list">
          {hoard.gear.map((item) => (
            <ItemRow key={item.id} holder={hoard} item={item} />
          ))}
        </ul>
      )}
      <AddItem holderId={id} />
    </section>
  );
}
