import type { Command } from '@shared/campaign/commands';
import type { Id } from '@shared/campaign/fields';
import { messageOf } from '@shared/errors';
import { readCoins } from '@shared/items/coins';
import type { Item } from '@shared/items/schema';
import type { ReactElement } from 'react';
import { useRules } from '../state/mirror';
import { warn } from '../state/notices';
import { run } from '../state/requests';
import { asNumber, Field, Labelled } from '../ui/Field';
import { Choice } from '../ui/Menu';
import { ProseField } from '../ui/ProseField';

type Changes = Extract<Command, { type: 'gear/edit' }>['changes'];
type Counted = 'count' | 'bonus' | 'protection' | 'charges' | 'usageDie' | 'weight';

const KINDS = {
  gear: 'Gear',
  valuable: 'Valuable',
  weapon: 'Weapon',
  armor: 'Armour',
  shield: 'Shield',
  food: 'Food',
} as const;

/** Everything about an item that can be typed over. */
export function ItemDetails({ holderId, item }: { holderId: Id; item: Item }): ReactElement {
  const { items, sheet } = useRules();
  const which = { id: holderId, itemId: item.id };
  const edit = (changes: Changes): Promise<unknown> => run({ type: 'gear/edit', ...which, changes });
  const number = (text: string, key: Counted, unset = 0): ReactElement => (
    <Labelled text={text}>
      <Field
        className="input number"
        label={text}
        value={item[key] ?? unset}
        onCommit={asNumber((value) => edit({ [key]: value }))}
      />
    </Labelled>
  );
  const revalue = (text: string): Promise<unknown> | undefined => {
    try {
      return edit({ value: readCoins(text, item.value ?? 0) });
    } catch (error) {
      warn(messageOf(error));
      return undefined;
    }
  };
  const protects = item.kind === 'armor' || item.kind === 'shield';
  const kinds = Object.keys(KINDS) as (keyof typeof KINDS)[];
  const ownKind =
    item.base === undefined && !item.powers && !item.traits ? kinds.find((kind) => kind === item.kind) : undefined;
  return (
    <div className="gear-details stack" role="group" aria-label={`About the ${item.name}`}>
      <ProseField label="Notes" placeholder="Notes" value={item.notes ?? ''} onCommit={(notes) => edit({ notes })} />
      {item.kind === 'scroll' &&
        item.powers?.map(({ name, summary }, index) => (
          <p key={index}>
            <b>{name}.</b> {summary}
          </p>
        ))}
      <div className="wrap">
        <label className="labelled grow">
          <span>It is</span>
          <Field label="True name" value={item.name} onCommit={(name) => edit({ name })} />
        </label>
        <label className="labelled grow">
          <span>Players know it as</span>
          <Field
            label="Players know it as"
            placeholder="what it is"
            value={item.face ?? ''}
            onCommit={(face) => run({ type: 'gear/disguise', ...which, face })}
          />
        </label>
      </div>
      <div className="wrap">
        {number('Count', 'count')}
        <Labelled text={`Each, ${items.coins[0].short}`}>
          <Field
            className="input number"
            label="Value"
            value={Number((item.value ?? 0).toFixed(3))}
            onCommit={revalue}
          />
        </Labelled>
        {sheet.armorIsDice && number('Weight', 'weight', 1)}
        {(protects || item.kind === 'weapon' || item.kind === 'ammunition') && number('Bonus', 'bonus')}
        {protects && number(sheet.armorIsDice && item.kind === 'armor' ? 'Die' : 'Protects', 'protection')}
        {item.kind === 'weapon' && !sheet.armorIsDice && (
          <Labelled text="Damage">
            <Field
              className="input number"
              label="Weapon damage"
              value={item.damage ?? ''}
              onCommit={(damage) => edit({ damage })}
            />
          </Labelled>
        )}
        {item.charges !== undefined && number('Charges', 'charges')}
        {item.usageDie !== undefined && number('Usage die', 'usageDie')}
        {ownKind && (
          <Choice
            compact
            text={KINDS[ownKind]}
            items={() =>
              kinds.map((kind) => ({ label: KINDS[kind], checked: kind === ownKind, act: () => void edit({ kind }) }))
            }
          />
        )}
      </div>
    </div>
  );
}
