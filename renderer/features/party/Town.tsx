import { type ReactElement, useState } from 'react';
import { fateOf } from '@shared/engine/combat/lineup';
import { conditionName } from '@shared/engine/effects/conditions';
import { barterable, moneyText, partyFunds } from '@shared/engine/party/paying';
import { marchingOrder } from '@shared/engine/party/roster';
import type { Character } from '@shared/model/campaign/creature';
import type { Service, TownLocation } from '@shared/rules/api/party';
import { useCampaign, useRules } from '../../state/campaign-store';
import { useChosenCharacter, usePartyView } from '../../state/party-view';
import { sendRoll } from '../../state/requests';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Menu } from '../../ui/Menu';
import { Store } from '../items';
import { LogPanel } from '../log';
import { Markets } from './Markets';
import { asSum, Select } from './choices';

interface OfferProps {
  readonly service: Service;
  readonly character: Character;
  /** The magical item that is offered in place of money. */
  readonly itemId: string | null;
}

function Offer({ service, character, itemId }: OfferProps): ReactElement {
  const campaign = useCampaign((whole) => whole);
  const [typed, setTyped] = useState<number | null>(null);
  const price = typed ?? service.price?.(character) ?? null;
  const subjects = service.subjects?.(campaign, character);
  const objection = service.objection?.(character);
  const order = (subject: string | null): void => {
    const overrule = Boolean(objection);
    sendRoll({ type: 'party/service', id: character.id, serviceId: service.id, subject, price, itemId, overrule });
    setTyped(null);
  };
  const choices = subjects ?? (objection ? [{ id: null, label: 'Do it anyway' }] : null);
  const button = (
    <Button
      compact
      look={service.needed?.(character) && !objection ? 'primary' : undefined}
      disabled={choices?.length === 0}
      onClick={choices ? undefined : () => order(null)}
    >
      {service.label}
    </Button>
  );
  return (
    <li className="offer">
      {choices ? (
        <Menu items={() => choices.map(({ id, label }) => ({ label, act: () => order(id) }))}>{button}</Menu>
      ) : (
        button
      )}
      <span className={objection ? 'next small' : 'muted small'}>{objection ?? service.summary}</span>
      {(service.price ?? service.unnamedSum) !== undefined && (
        <Field
          className="input number"
          label={`${service.label}: the sum`}
          placeholder={service.unnamedSum}
          value={price ?? ''}
          onCommit={(text) => (text.trim() ? asSum(setTyped)(text) : setTyped(null))}
        />
      )}
    </li>
  );
}

function Visit({ location, character }: { location: TownLocation; character: Character }): ReactElement {
  const items = barterable(useCampaign(({ characters }) => characters));
  const [offered, setOffered] = useState('');
  const itemId = items.find(({ id }) => id === offered)?.id ?? null;
  return (
    <section className="town-location stack" aria-label={location.name}>
      <div className="row">
        <h3 className="caption">{location.name}</h3>
        <p className="muted small">{location.note}</p>
      </div>
      <ul>
        {location.services.map((service) => (
          <Offer key={service.id + character.id} service={service} character={character} itemId={itemId} />
        ))}
      </ul>
      {location.barters && items.length > 0 && (
        <Select label="Pay with" value={itemId ?? ''} none="Money" options={items} onChange={setOffered} />
      )}
    </section>
  );
}

function Services({ character }: { character: Character }): ReactElement {
  const rules = useRules();
  const characters = useCampaign((campaign) => campaign.characters);
  const customers = marchingOrder(characters).map((each) => ({
    id: each.id,
    label: [
      each.name,
      fateOf(rules, each) ?? `${each.hp}/${each.maxHp} hp`,
      ...each.conditions.map(({ name }) => conditionName(rules, name)),
    ].join(' · '),
  }));
  return (
    <div className="scroll">
      <div className="town-location stack">
        {rules.party.rests.map(({ id, label, summary }) => (
          <div key={id} className="offer">
            <Button onClick={() => sendRoll({ type: 'party/respite', respiteId: id })}>{label}</Button>
            <span className="muted small">{summary}</span>
          </div>
        ))}
      </div>
      <div className="town-location wrap">
        <Select
          label="For"
          value={character.id}
          options={customers}
          onChange={(characterId) => usePartyView.setState({ characterId })}
        />
        <p className="muted small">
          {character.name} has {moneyText(rules, partyFunds(rules, [character]))}, and the whole party{' '}
          {moneyText(rules, partyFunds(rules, Object.values(characters)))}.
        </p>
      </div>
      {rules.party.locations.map((location) => (
        <Visit key={location.name} location={location} character={character} />
      ))}
      <Markets character={character} />
    </div>
  );
}

export function Town(): ReactElement {
  const character = useChosenCharacter();
  return (
    <>
      <section className="panel" aria-label="Services">
        {character ? <Services character={character} /> : <p className="empty">Add a character, and the town opens.</p>}
      </section>
      <LogPanel />
      <div className="town-store">
        <Store />
      </div>
    </>
  );
}
