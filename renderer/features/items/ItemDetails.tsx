import type { ReactElement } from 'react';
import { signed } from '@shared/base/words';
import type { Command } from '@shared/commands';
import { readCoins } from '@shared/engine/parsing/sums';
import type { Item } from '@shared/model/content/item';
import type { Id } from '@shared/model/fields';
import { useRules } from '../../state/campaign-store';
import { run } from '../../state/requests';
import { asNumber, commitWith, Field, Labelled, LabelledField } from '../../ui/Field';
import { OneOf } from '../../ui/Menu';
import { ProseField } from '../../ui/ProseField';
import { CountsAs } from './CountsAs';
import { MapDetails } from './MapDetails';
import { MindDetails } from './MindDetails';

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

const BONUSES = { attack: 'To hit', damage: 'Damage', armor: 'Armour', save: 'Saves' } as const;

/** The bonuses that an item always gives while worn. They let the referee make up magic items. */
function WornBonuses({ item: { traits }, edit }: { item: Item; edit: (changes: Changes) => unknown }): ReactElement {
  const all = traits?.modifiers ?? [];
  return (
    <div className="wrap">
      {(Object.keys(BONUSES) as (keyof typeof BONUSES)[]).map((on) => {
        const now = all.find((modifier) => modifier.on === on && !modifier.when && !modifier.edge);
        const set = (value: number): unknown =>
          edit({
            traits: {
              ...traits,
              modifiers: [...all.filter((other) => other !== now), ...(value ? [{ on, value }] : [])],
            },
          });
        return (
          <Labelled key={on} text={BONUSES[on]}>
            <Field
              className="input number"
              label={`${BONUSES[on]} while worn`}
              value={signed(now?.value ?? 0)}
              onCommit={asNumber(set)}
            />
          </Labelled>
        );
      })}
      <span className="muted small">while worn</span>
    </div>
  );
}

/** Everything about an item that can be typed over. */
export function ItemDetails({ holderId, item }: { holderId: Id; item: Item }): ReactElement {
  const { items, sheet } = useRules();
  const which = { id: holderId, itemId: item.id };
  const edit = (changes: Changes): Promise<unknown> => run({ type: 'gear/edit', ...which, changes });
  const number = (text: string, key: Counted, unset = 0): ReactElement => (
    <LabelledField
      className="input number"
      label={text}
      value={item[key] ?? unset}
      onCommit={asNumber((value) => edit({ [key]: value }))}
    />
  );
  const revalue = commitWith(
    (text) => readCoins(text, item.value ?? 0),
    (value) => edit({ value }),
  );
  const protects = item.kind === 'armor' || item.kind === 'shield';
  const kinds = Object.keys(KINDS) as (keyof typeof KINDS)[];
  const ownKind =
    !items.entryOf(item.base) && !item.powers && !item.traits ? kinds.find((kind) => kind === item.kind) : undefined;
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
          <OneOf
            compact
            options={kinds.map((kind) => [kind, KINDS[kind]])}
            value={ownKind}
            onValue={(kind) => edit({ kind })}
          />
        )}
      </div>
      {item.mind && <MindDetails which={which} mind={item.mind} />}
      {item.map && <MapDetails which={which} map={item.map} />}
      <CountsAs item={item} edit={edit} />
      {(item.kind === 'ring' || (item.kind === 'gear' && (item.traits ?? item.value === undefined))) && (
        <WornBonuses item={item} edit={edit} />
      )}
    </div>
  );
}
