import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Content } from '@shared/model/content/content';
import { type ItemPowerEntry, itemPowerSchema } from '@shared/model/content/item-entry';
import { Button, IconButton } from '../../ui/Button';
import { bindFields, IntegerInput, SelectInput } from '../../ui/form-inputs';
import { unlessNone } from '../../ui/lists';
import { PowerForm } from '../effects';

interface Props {
  readonly itemName: string;
  readonly powers?: readonly ItemPowerEntry[];
  readonly spells: Content['spells'];
  readonly onPowers: (powers: ItemPowerEntry[] | undefined) => void;
}

/** What an item does when it is used: spells of the game, and powers of its own. */
export function ItemPowers({ itemName, powers = [], spells, onPowers }: Props): ReactElement {
  const options = spells.map(({ id, name, list, level }) => [id, `${name} (${list} ${level})`] as const);
  options.sort(([, a], [, b]) => a.localeCompare(b));
  const add = (power: ItemPowerEntry): void => onPowers([...powers, power]);
  return (
    <section className="stack" aria-label="When it is used">
      <div className="row">
        <h3 className="caption">When it is used</h3>
        <Button compact disabled={options.length === 0} onClick={() => add({ spell: options[0]?.[0] })}>
          Cast a spell
        </Button>
        <Button compact onClick={() => add({ name: `power ${powers.length + 1}`, targets: 'one', effects: [] })}>
          Add a power
        </Button>
      </div>
      {powers.map((power, at) => {
        const key = `${at} of ${powers.length}`;
        const change = (changes: ItemPowerEntry): void => onPowers(powers.with(at, { ...power, ...changes }));
        const remove = (): void => onPowers(unlessNone(powers.toSpliced(at, 1)));
        const { spell, name = itemName, targets = 'one', effects = [] } = power;
        if (spell === undefined)
          return <PowerForm key={key} value={{ ...power, name, targets, effects }} change={change} onRemove={remove} />;
        const field = bindFields(itemPowerSchema.shape, power, change);
        return (
          <div key={key} className="form-row">
            <div className="form-grid grow">
              <SelectInput label="It casts" span={3} options={options} {...field('spell')} />
              <IntegerInput label="At level" placeholder="its user’s" {...field('level')} />
              <IntegerInput label="Charges spent" placeholder="1" {...field('charges')} />
              <IntegerInput label="Times a day" placeholder="any" {...field('perDay')} />
            </div>
            <IconButton icon={X} look="quiet" label="Remove this spell" onClick={remove} />
          </div>
        );
      })}
    </section>
  );
}
