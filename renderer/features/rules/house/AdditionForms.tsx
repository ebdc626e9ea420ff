import type { ReactElement } from 'react';
import { RULE_SCHEMAS } from '@shared/model/campaign/own-rules';
import type { Power } from '@shared/model/content/effect';
import { type Item, itemSchema } from '@shared/model/content/item';
import { HIT_PRESETS } from '@shared/packs/presets';
import { spellLists } from '@shared/rules/house/faults';
import { useCampaign } from '../../../state/campaign-store';
import { Button } from '../../../ui/Button';
import { Choice } from '../../../ui/Menu';
import { binder, fitting, Pick, Typed, Whole, WordList, Words } from '../../../ui/form-inputs';
import { Effects, PowerForm, SpellWorkings, TraitsForm } from '../../effects';
import type { FormProps } from './forms';

const ITEM_FIELDS = RULE_SCHEMAS.item.shape.item.unwrap().shape;
const KINDS = [
  [undefined, 'The same'] as const,
  ...ITEM_FIELDS.kind.unwrap().options.map((kind) => [kind, kind.replace('armor', 'armour')] as const),
];

const unlessNone = <Item,>(list: Item[]): Item[] | undefined => (list.length > 0 ? list : undefined);

export function Powers({
  powers = [],
  onPowers,
}: {
  powers?: readonly Power[];
  onPowers: (powers: Power[] | undefined) => void;
}): ReactElement {
  return (
    <>
      {powers.map((power, at) => (
        <PowerForm
          key={`${at} of ${powers.length}`}
          value={power}
          change={(changes) => onPowers(powers.with(at, { ...power, ...changes }))}
          onRemove={() => onPowers(unlessNone(powers.toSpliced(at, 1)))}
        />
      ))}
      <div className="row">
        <Button
          compact
          onClick={() => onPowers([...powers, { name: `power ${powers.length + 1}`, targets: 'one', effects: [] }])}
        >
          Add a power
        </Button>
        <span className="muted small">Used as an action. In dice, {'{L}'} stands for its user’s level.</span>
      </div>
    </>
  );
}

export function SpellForm({ value, change, printed }: FormProps<'spell'>): ReactElement {
  const lists = spellLists(
    printed,
    useCampaign(({ ownRules }) => ownRules.rules),
  );
  const field = binder(RULE_SCHEMAS.spell.shape, value, change);
  return (
    <>
      <div className="form-grid">
        <Pick label="On the list of" span={2} options={lists.map((list) => [list, list])} {...field('list')} />
        <Whole label="Spell level" {...field('level')} />
      </div>
      <SpellWorkings
        value={{ ...value.power, name: value.name }}
        change={(changes) => change({ power: { ...value.power, ...changes } })}
      />
    </>
  );
}

export function ItemForm({ value, change, printed }: FormProps<'item'>): ReactElement {
  const { item, like } = value;
  const changeItem = (changes: Partial<typeof item>): void => change({ item: { ...item, ...changes } });
  const field = binder(ITEM_FIELDS, item, changeItem);
  const kind = item.kind ?? (like ? printed.items.make(like).kind : undefined);
  const whole = binder(itemSchema.shape, item as Partial<Item>, changeItem);
  const { onHit = [] } = item;
  const amount = (key: 'value' | 'weight', label: string, placeholder: string): ReactElement => (
    <Typed
      {...{ label, placeholder }}
      value={item[key]}
      onText={(text) =>
        changeItem({ [key]: fitting(ITEM_FIELDS[key], text ? Number(text.replace(/,(?=\d{3})/g, '')) : undefined) })
      }
    />
  );
  return (
    <>
      <div className="form-grid">
        <Words
          label="Like the game’s"
          placeholder={printed.sheet.weapons[0]?.name}
          span={2}
          {...binder(RULE_SCHEMAS.item.shape, value, change)('like')}
        />
        <Pick label="Kind" options={KINDS} {...field('kind')} />
        {amount('value', `Price, ${printed.items.coins[0].short}`, 'not sold')}
        {amount('weight', 'Weight', '')}
        <Whole label="Charges" {...whole('charges')} />
        {kind && ['weapon', 'armor', 'shield', 'ammunition'].includes(kind) && (
          <Whole label="Enchantment" {...whole('bonus')} />
        )}
        {kind === 'weapon' && <Words label="Damage" {...field('damage')} />}
        {(kind === 'armor' || kind === 'shield') && <Whole label="Protection" {...field('protection')} />}
        <WordList
          label="Counts as"
          span={2}
          known={['magic', 'silver', 'metal', 'two-handed', 'single-use', 'pocket']}
          {...field('tags')}
        />
        <WordList
          label="Only for"
          placeholder="any class"
          span={2}
          known={printed.party.classes.map(({ id }) => id)}
          {...field('usedBy')}
        />
      </div>
      {kind === 'weapon' && (
        <>
          <Effects effects={onHit} onEffects={(effects) => changeItem({ onHit: unlessNone(effects) })} />
          <div className="row">
            <Choice
              compact
              text="On a hit"
              items={() =>
                Object.entries(HIT_PRESETS).map(([label, effect]) => ({
                  label,
                  act: () => changeItem({ onHit: [...onHit, effect] }),
                }))
              }
            />
          </div>
        </>
      )}
      <TraitsForm title="While worn or wielded" traits={item.traits} onTraits={(traits) => changeItem({ traits })} />
      <Powers powers={item.powers as Power[] | undefined} onPowers={(powers) => changeItem({ powers })} />
    </>
  );
}
