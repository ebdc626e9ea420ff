import type { ReactElement } from 'react';
import { capitalised } from '@shared/base/words';
import { withCount } from '@shared/engine/items/carrying';
import { formatCoins, formatMoney, treasureValue, wealthOf } from '@shared/engine/items/coins';
import { type Carriers, thingKey } from '@shared/engine/items/sharing';
import type { Character } from '@shared/model/campaign/creature';
import type { Hoard } from '@shared/model/content/item';
import type { Id } from '@shared/model/fields';
import { useRules } from '../../state/campaign-store';
import { Checkbox } from '../../ui/Checkbox';
import { OneOf } from '../../ui/Menu';
import { toggled } from '../../ui/lists';
import { useChoices } from './aftermath-choices';

interface Props {
  readonly hoard: Hoard;
  readonly title: string;
  readonly sharers: readonly Character[];
  readonly carriers: Carriers;
}

/** One lot of treasure on the card: whether it is taken, and who gets each thing that cannot be divided. */
export function SpoilsPile({ hoard, title, sharers, carriers }: Props): ReactElement {
  const { items } = useRules();
  const taken = useChoices(({ left }) => !left.includes(hoard.id));
  const worth = wealthOf(hoard, items);
  const options: [Id | null, string][] = [...sharers.map(({ id, name }): [Id, string] => [id, name]), [null, 'Nobody']];
  return (
    <div className="stack pile" role="group" aria-label={title}>
      <div className="row">
        <Checkbox
          className="grow"
          label={<b className="clip">{title}</b>}
          title="Untick what the party leaves or does not find"
          checked={taken}
          onChange={() => useChoices.setState(({ left }) => ({ left: toggled(left, hoard.id) }))}
        />
        {worth > 0 && <span>{formatMoney(worth, items)}</span>}
      </div>
      <ul className={taken ? undefined : 'muted'}>
        {Object.values(hoard.coins).some(Boolean) && <li>{formatCoins(hoard, items)}</li>}
        {hoard.gear.map((item) => {
          const key = thingKey(hoard, item);
          return (
            <li key={item.id} className="row">
              <span className="grow">{capitalised(withCount(item.name, item.count))}</span>
              {item.kind === 'valuable' ? (
                <span className="muted">{formatMoney(treasureValue(item), items)}</span>
              ) : (
                taken && (
                  <>
                    <span className="muted">to</span>
                    <OneOf
                      compact
                      options={options}
                      value={carriers[key] ?? null}
                      onValue={(id) => useChoices.setState((now) => ({ carriers: { ...now.carriers, [key]: id } }))}
                    />
                  </>
                )
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
