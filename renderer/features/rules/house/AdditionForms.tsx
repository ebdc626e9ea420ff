import { type Item, itemSchema } from '@shared/model/content/item';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { RULE_SCHEMAS } from '@shared/model/campaign/own-rules';
import { modifierSchema, type Power, type Traits, traitsSchema } from '@shared/model/content/effect';
import { CREATURE_WORDS, HARM_WORDS, HIT_PRESETS } from '@shared/packs/presets';
import { ROLL_NAMES } from '@shared/rules/house/describe';
import { spellLists } from '@shared/rules/house/faults';
import { useCampaign } from '../../../state/campaign-store';
import { Button, IconButton } from '../../../ui/Button';
import { Choice } from '../../../ui/Menu';
import { binder, fitting, Pick, Typed, Whole, WordList, Words } from '../../../ui/form-inputs';
import { unlessEmpty } from '../../../ui/form-parts';
import { Effects, Measures, PowerForm } from '../../effects';
import { type FormProps, optionsOf } from './forms';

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

/** Modifiers and immunities, as a thing gives them while worn, or a condition while it lasts. */
function TraitsForm({
  traits = {},
  onTraits,
  title,
}: {
  traits?: Traits;
  onTraits: (traits: Traits | undefined) => void;
  title: string;
}): ReactElement {
  const change = (changes: Traits): void => onTraits(unlessEmpty({ ...traits, ...changes }));
  const trait = binder(traitsSchema.shape, traits, change);
  const { modifiers = [] } = traits;
  return (
    <section className="stack" aria-label={title}>
      <div className="row">
        <h3 className="caption">{title}</h3>
        <Button compact onClick={() => change({ modifiers: [...modifiers, { on: 'armor', value: 1 }] })}>
          Add a bonus
        </Button>
      </div>
      {modifiers.map((modifier, at) => {
        const field = binder(modifierSchema.shape, modifier, (changes) =>
          change({ modifiers: modifiers.with(at, { ...modifier, ...changes }) }),
        );
        return (
          <div key={`${at} of ${modifiers.length}`} className="form-row">
            <div className="form-grid grow">
              <Whole label="Bonus" {...field('value')} />
              <Pick label="To" span={2} options={optionsOf(ROLL_NAMES)} {...field('on')} />
              <WordList
                label="Only with or against"
                span={3}
                known={[...CREATURE_WORDS, ...HARM_WORDS]}
                {...field('when')}
              />
            </div>
            <IconButton
              icon={X}
              look="quiet"
              label="Remove this bonus"
              onClick={() => change({ modifiers: unlessNone(modifiers.toSpliced(at, 1)) })}
            />
          </div>
        );
      })}
      <div className="form-grid">
        <WordList label="Immune to" span={3} known={HARM_WORDS} {...trait('immune')} />
        <WordList label="Half damage from" span={3} known={HARM_WORDS} {...trait('halves')} />
      </div>
    </section>
  );
}

export function SpellForm({ value, change, printed }: FormProps<'spell'>): ReactElement {
  const lists = spellLists(
    printed,
    useCampaign(({ ownRules }) => ownRules.rules),
  );
  const field = binder(RULE_SCHEMAS.spell.shape, value, change);
  const power = { ...value.power, name: value.name };
  const changePower = (changes: Partial<Power>): void => change({ power: { ...value.power, ...changes } });
  return (
    <>
      <div className="form-grid">
        <Pick label="On the list of" span={2} options={lists.map((list) => [list, list])} {...field('list')} />
        <Whole label="Spell level" {...field('level')} />
        <Measures value={power} change={changePower} />
      </div>
      <PowerForm value={power} change={changePower} />
      <p className="muted small">
        In dice, {'{L}'} stands for the caster’s level. A spell needs no effect: casting it is still logged and counted.
      </p>
      {power.effects.map(
        ({ condition, ...effect }, at) =>
          condition && (
            <TraitsForm
              key={at}
              title={`While ${condition.name}`}
              traits={condition.traits}
              onTraits={(traits) =>
                changePower({ effects: power.effects.with(at, { ...effect, condition: { ...condition, traits } }) })
              }
            />
          ),
      )}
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
