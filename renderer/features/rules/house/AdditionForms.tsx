import type { ReactElement } from 'react';
import { RULE_SCHEMAS } from '@shared/model/campaign/own-rules';
import type { Power } from '@shared/model/content/effect';
import type { ItemEntry } from '@shared/model/content/item-entry';
import { ownItemFields } from '@shared/rules/house/own-items';
import { spellLists } from '@shared/rules/house/faults';
import { useCampaign } from '../../../state/campaign-store';
import { Button } from '../../../ui/Button';
import { bindFields, IntegerInput, SelectInput } from '../../../ui/form-inputs';
import { unlessNone } from '../../../ui/lists';
import { PowerForm, SpellEffectsForm } from '../../effects';
import { ItemForm } from '../../items';
import type { FormProps } from './forms';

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
  const field = bindFields(RULE_SCHEMAS.spell.shape, value, change);
  return (
    <>
      <div className="form-grid">
        <SelectInput label="On the list of" span={2} options={lists.map((list) => [list, list])} {...field('list')} />
        <IntegerInput label="Spell level" {...field('level')} />
      </div>
      <SpellEffectsForm
        value={{ ...value.power, name: value.name }}
        change={(changes) => change({ power: { ...value.power, ...changes } })}
      />
    </>
  );
}

/** The form of a pack's item, over the fields of a house rule. */
export function OwnItemForm({ value, change, printed }: FormProps<'item'>): ReactElement {
  const { content } = printed.house;
  const entry = ownItemFields(value, content.items);
  const changeEntry = (changes: Partial<ItemEntry>): void => {
    const { base, ...fields } = { ...entry, ...changes };
    // The house rule itself holds the name and notes, and has no id.
    const item = Object.fromEntries(Object.entries(fields).filter(([key]) => !['id', 'name', 'notes'].includes(key)));
    change({ like: typeof base === 'string' ? base : undefined, item });
  };
  return <ItemForm value={entry} change={changeEntry} content={content} />;
}
