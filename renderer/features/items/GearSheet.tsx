import './items.css';
import type { ReactElement } from 'react';
import { counted } from '@shared/base/words';
import { overriddenStats } from '@shared/engine/items/arms';
import { formatMoney, wealthOf } from '@shared/engine/items/coins';
import type { Character } from '@shared/model/campaign/creature';
import type { Item } from '@shared/model/content/item';
import { useRules } from '../../state/campaign-store';
import { send } from '../../state/requests';
import { Button } from '../../ui/Button';
import { AddItem } from './AddItem';
import { ItemRow } from './ItemRow';
import { Purse } from './Purse';

const ORDER: readonly Item['kind'][] = [
  'weapon',
  'ammunition',
  'armor',
  'shield',
  'ring',
  'potion',
  'scroll',
  'gear',
  'food',
  'valuable',
];

export function GearSheet({ character }: { character: Character }): ReactElement {
  const { items } = useRules();
  const load = items.loadOf(character);
  const overridden = character.gear.filter((item) => item.worn && overriddenStats(character, item, items).length > 0);
  return (
    <section className="stack" aria-label={`${character.name}’s gear`}>
      <h3 className="caption">Belongings</h3>
      <Purse holder={character}>
        <span className="gear-fact">
          Worth {formatMoney(wealthOf(character, items), items)}
          {load && ` · carries ${load.carried} of ${load.free} ${load.unit ?? ''}`.trimEnd()}
        </span>
      </Purse>
      {character.daysUnfed ? <p className="next small">No food for {counted(character.daysUnfed, 'day')}.</p> : null}
      {overridden.length > 0 && (
        <p className="row next small">
          <span className="grow">
            A typed number stands in place of the {overridden.map(({ name }) => name).join(' and ')}.
          </span>
          <Button compact onClick={() => send({ type: 'gear/trust', id: character.id })}>
            Work it out from the gear
          </Button>
        </p>
      )}
      <ul className="gear-list">
        {character.gear
          .toSorted((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind))
          .map((item) => (
            <ItemRow key={`${character.id}/${item.id}`} holder={character} item={item} />
          ))}
      </ul>
      <AddItem holderId={character.id} />
    </section>
  );
}
