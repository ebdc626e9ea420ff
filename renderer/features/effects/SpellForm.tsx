import type { ReactElement } from 'react';
import type { Power } from '@shared/model/content/effect';
import { type SpellEntry, type SpellFormEntry, spellSchema, targetsOf } from '@shared/model/content/spell';
import { Button } from '../../ui/Button';
import { bindFields, IntegerInput, TextInput } from '../../ui/form-inputs';
import type { EntryFormProps, PartProps } from '../../ui/form-parts';
import { PowerForm } from './PowersForm';
import { EditedContent } from './known-words';
import { OneWord, OtherNames } from './word-inputs';

/** What a spell does, in a pack or in a house rule. */
export function SpellEffectsForm({ value, change }: PartProps<SpellFormEntry>): ReactElement {
  const power: Power = { ...value, targets: targetsOf(value), effects: value.effects ?? [] };
  return (
    <>
      <PowerForm value={power} change={change} />
      <p className="muted small">
        In dice, {'{L}'} stands for the caster’s level. A spell needs no effect: casting it is still logged and counted.
      </p>
    </>
  );
}

export function SpellForm({ value, change, setting: { content } }: EntryFormProps<SpellEntry>): ReactElement {
  const field = bindFields(spellSchema.shape, value, change);
  const lists = [...new Set(content.spells.map(({ list }) => list))];
  const { reversed, range, duration, casting, area } = value;
  const changeReversed = (changes: Partial<SpellFormEntry>): void =>
    change({ reversed: reversed && { ...reversed, ...changes } });
  const reversedField = reversed && bindFields(spellSchema.shape.reversed.unwrap().shape, reversed, changeReversed);
  return (
    <EditedContent value={content}>
      <div className="form-grid">
        <OneWord label="On the list of" known={lists} value={value.list} onValue={(list) => change({ list })} />
        <IntegerInput label="Spell level" {...field('level')} />
        <OtherNames {...field('aliases')} />
        <TextInput label="Description" long span={6} {...field('summary')} />
      </div>
      <SpellEffectsForm value={value} change={change} />
      <div className="row">
        {reversed && <h3 className="caption">Reversed</h3>}
        <Button
          compact
          onClick={() => change({ reversed: reversed ? undefined : { name: `${value.name}, reversed` } })}
        >
          {reversed ? 'Remove the reversed form' : 'Add a reversed form'}
        </Button>
      </div>
      {reversed && reversedField && (
        <>
          <div className="form-grid">
            <TextInput label="Name when reversed" span={3} {...reversedField('name')} />
            <TextInput label="Description when reversed" long span={6} {...reversedField('summary')} />
          </div>
          <PowerForm
            value={{ range, duration, casting, area, targets: targetsOf(value), effects: [], ...reversed }}
            change={changeReversed}
          />
        </>
      )}
    </EditedContent>
  );
}
