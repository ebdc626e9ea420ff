import type { ReactElement } from 'react';
import { createLimitOf } from '@shared/engine/party/class-rules';
import { inheritClasses, inheritRaces } from '@shared/model/content/inherit';
import { type RaceEntry, raceSchema } from '@shared/model/content/race';
import { bindFields, IntegerInput, parseField, TypedInput } from '../../ui/form-inputs';
import type { EntryFormProps } from '../../ui/form-parts';
import { FeatureList } from './FeatureList';
import { LikePicker, LimitFields, ScoreFields } from './shared-fields';

const FIELDS = raceSchema.shape;

export function RaceEntryForm({ value, change, setting: { content } }: EntryFormProps<RaceEntry>): ReactElement {
  const races = inheritRaces([...content.races.filter(({ id }) => id !== value.id), value]);
  const whole = races.at(-1) ?? value;
  const classes = inheritClasses(content.classes);
  const limitOf = createLimitOf(classes, races.find(({ common }) => common)?.id ?? '');
  const field = bindFields(FIELDS, value, change);
  const listField = (key: 'languages' | 'names', label: string): ReactElement => (
    <TypedInput
      label={label}
      span={6}
      placeholder={whole[key]?.join(', ')}
      value={value[key]?.join(', ')}
      onText={(text) =>
        change({ [key]: parseField(FIELDS[key], text ? text.split(/\s*,\s*/).filter(Boolean) : undefined) })
      }
    />
  );
  return (
    <>
      <div className="form-grid">
        <LikePicker among={content.races} value={value} change={change} />
        <IntegerInput
          label="Infravision, in feet"
          span={2}
          placeholder={String(whole.infravision ?? 'none')}
          {...field('infravision')}
        />
        <IntegerInput
          label="Feet a round"
          span={2}
          placeholder={String(whole.movement ?? 'the usual')}
          {...field('movement')}
        />
        {listField('languages', 'Languages')}
        {listField('names', 'Names for new characters')}
      </div>
      <ScoreFields label="Add to" {...field('adjustments')} value={whole.adjustments} />
      <ScoreFields label="Least" {...field('minimums')} value={whole.minimums} />
      <ScoreFields label="Most" {...field('maximums')} value={whole.maximums} />
      <LimitFields
        title="Classes"
        among={classes}
        limitOf={(id) => classes.filter((entry) => entry.id === id).map((entry) => limitOf(whole, entry))[0]}
        onValue={(limits) => change({ classes: limits })}
      />
      <FeatureList value={value} parent={races.find(({ id }) => id === whole.like)} change={change} />
    </>
  );
}
