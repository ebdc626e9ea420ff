import { type ReactElement, useState } from 'react';
import { payable } from '@shared/engine/items/coins';
import { costOf } from '@shared/engine/party/estate';
import { moneyText } from '@shared/engine/party/paying';
import type { Character } from '@shared/model/campaign/creature';
import type { Market, Ware } from '@shared/rules/api/party';
import { useRules } from '../../state/campaign-store';
import { send } from '../../state/requests';
import { Button } from '../../ui/Button';
import { asNumber, Field } from '../../ui/Field';
import { asSum, Select } from './choices';

function Stall({ market, character }: { market: Market; character: Character }): ReactElement | null {
  const rules = useRules();
  const [wareId, setWareId] = useState('');
  const [count, setCount] = useState(1);
  const [typed, setTyped] = useState<number | null>(null);
  const { tableId, title, wares, building } = market;
  const ware = wares.find(({ id }) => id === wareId) ?? wares[0];
  if (!ware) return null;
  const termsOf = ({ price, monthlyWage }: Ware): string =>
    [monthlyWage !== undefined && `${moneyText(rules, monthlyWage)} a month`, price > 0 && moneyText(rules, price)]
      .filter(Boolean)
      .join(', and ');
  const verb = ware.monthlyWage !== undefined ? 'Hire' : building ? 'Build' : 'Buy';
  const order = (): void => {
    send({ type: 'party/acquire', id: character.id, tableId, wareId: ware.id, count, price: typed });
    setTyped(null);
  };
  return (
    <li className="stall">
      <Select
        label={title}
        value={ware.id}
        options={wares.map((each) => ({ id: each.id, label: `${each.name}: ${termsOf(each)}` }))}
        onChange={(id) => {
          setWareId(id);
          setTyped(null);
        }}
      />
      <Field
        className="input number"
        label={`${title}: how many`}
        value={count}
        onCommit={asNumber((value) => setCount(Math.max(1, value)))}
      />
      <Field
        className="input number"
        label={`${title}: the sum`}
        value={typed ?? payable(count * costOf(rules.party, character, market, ware), rules.items)}
        onCommit={(text) => (text.trim() ? asSum(setTyped)(text) : setTyped(null))}
      />
      <Button compact aria-label={`${verb}: ${title}`} onClick={order}>
        {verb}
      </Button>
    </li>
  );
}

/** Soldiers, servants, mounts, ships and buildings, which go into the character's estate. */
export function Markets({ character }: { character: Character }): ReactElement | null {
  const { markets } = useRules().party;
  if (!markets) return null;
  return (
    <section className="town-location stack" aria-label="Hire, buy and build">
      <div className="row">
        <h3 className="caption">Hire, buy and build</h3>
        <p className="muted small">What, how many, and the sum to pay now.</p>
      </div>
      <ul>
        {markets.map((market) => (
          <Stall key={market.tableId + character.id} market={market} character={character} />
        ))}
      </ul>
    </section>
  );
}
