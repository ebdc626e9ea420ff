import './items.css';
import { type ReactElement, useState } from 'react';
import { capitalised } from '@shared/base/words';
import { shownName, withCount } from '@shared/engine/items/carrying';
import { cashOf, formatCoins, formatMoney } from '@shared/engine/items/coins';
import { offerFor } from '@shared/engine/items/store';
import type { Character } from '@shared/model/campaign/creature';
import type { Item } from '@shared/model/content/item';
import type { Id } from '@shared/model/fields';
import { useCampaign, useRules } from '../../state/campaign-store';
import { useChosenCharacter, usePartyView } from '../../state/party-view';
import { send } from '../../state/requests';
import { Button } from '../../ui/Button';
import { SearchField } from '../../ui/Field';
import { Choice } from '../../ui/Menu';
import { Purse } from './Purse';
import { Shelves } from './Shelves';

function ForSale({ id, item }: { id: Id; item: Item }): ReactElement {
  const { items } = useRules();
  const repair = items.repairCost(item);
  const which = { id, itemId: item.id };
  const offer = offerFor(item, items);
  return (
    <li className="gear-row">
      <span className="grow clip" title={item.face && `Known as: ${shownName(item)}`}>
        {capitalised(withCount(item.name, item.count))}{' '}
        <span className="muted small">{item.broken ?? (item.worn && 'in use')}</span>
      </span>
      {item.count > 1 && item.kind === 'valuable' && (
        <Button
          compact
          look="quiet"
          aria-label={`Sell one ${item.name}`}
          onClick={() => send({ type: 'store/sell', ...which, count: 1 })}
        >
          Sell one
        </Button>
      )}
      {repair !== null && (
        <Button compact aria-label={`Mend ${item.name}`} onClick={() => send({ type: 'store/repair', ...which })}>
          Mend {formatMoney(repair, items)}
        </Button>
      )}
      {offer > 0 && (
        <Button compact aria-label={`Sell ${item.name}`} onClick={() => send({ type: 'store/sell', ...which })}>
          Sell {formatMoney(offer, items)}
        </Button>
      )}
    </li>
  );
}

function Customer({ buyer }: { buyer: Character }): ReactElement {
  const { items } = useRules();
  const load = items.loadOf(buyer);
  const tidy = formatCoins(buyer, items) === formatMoney(cashOf(buyer, items), items);
  return (
    <>
      <Purse holder={buyer}>
        {load && (
          <span className="gear-fact">{`Carries ${load.carried} of ${load.free} ${load.unit ?? ''}`.trim()}</span>
        )}
      </Purse>
      {!tidy && (
        <Button onClick={() => send({ type: 'store/change', id: buyer.id })}>
          Change coins into {formatMoney(cashOf(buyer, items), items)}
        </Button>
      )}
      {items.warnings(buyer).map((warning) => (
        <p key={warning} className="next small">
          {warning}
        </p>
      ))}
      <ul className="gear-list scroll" style={{ flexShrink: 1 }}>
        {buyer.gear.map((item) => (
          <ForSale key={item.id} id={buyer.id} item={item} />
        ))}
      </ul>
      <p className="muted small">
        Gear sells for {items.resale * 100}% of its price, and valuables
        {items.magicExperience !== undefined && ' and magic items'} for their full worth.
      </p>
    </>
  );
}

export function Store(): ReactElement {
  const { items } = useRules();
  const party = Object.values(useCampaign(({ characters }) => characters));

  const [search, setSearch] = useState('');
  const buyer = useChosenCharacter();
  return (
    <div className="store">
      <section className="panel" aria-label="Price list">
        <div className="padded stack" style={{ paddingBottom: 0 }}>
          <SearchField label="Search the price list" value={search} onChange={setSearch} />
        </div>
        <Shelves search={search} buyerId={buyer?.id} cash={buyer ? cashOf(buyer, items) : 0} />
      </section>
      <section className="panel padded stack" aria-label="Customer">
        {buyer ? (
          <>
            <div className="row">
              <span className="caption">Customer</span>
              <div className="grow">
                <Choice
                  text={buyer.name}
                  items={() =>
                    party.map((character) => ({
                      label: character.name,
                      hint: formatMoney(cashOf(character, items), items),
                      checked: character === buyer,
                      act: () => usePartyView.setState({ characterId: character.id }),
                    }))
                  }
                />
              </div>
            </div>
            <Customer buyer={buyer} />
          </>
        ) : (
          <p className="empty">Add a character to go shopping.</p>
        )}
      </section>
    </div>
  );
}
