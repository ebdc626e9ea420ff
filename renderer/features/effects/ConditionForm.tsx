import type { ReactElement } from 'react';
import { type ConditionEntry, conditionEntrySchema } from '@shared/model/content/condition';
import { Button } from '../../ui/Button';
import { bindFields, IntegerInput, parseField, SelectInput, TextInput, TypedInput } from '../../ui/form-inputs';
import type { EntryFormProps } from '../../ui/form-parts';
import { unlessNone } from '../../ui/lists';
import { Effects } from './EffectForm';
import { PowerForm } from './PowersForm';
import { TraitsForm } from './TraitsForm';
import { EditedContent } from './known-words';
import { ConditionName, OtherNames } from './word-inputs';

const ENDINGS = [
  [undefined, 'Nothing'],
  ['attacking', 'Its bearer attacks'],
  ['harm', 'Its bearer is hurt'],
] as const;

const { shape } = conditionEntrySchema;

export function ConditionForm({ value, change, setting: { content } }: EntryFormProps<ConditionEntry>): ReactElement {
  const field = bindFields(shape, value, change);
  const { eachRound, next, wayOut, onHit = [], powers = [] } = value;
  const harms = content.tags.filter(({ group }) => group === 'harm').map(({ id, name }) => [id, name] as const);
  const after =
    next && bindFields(shape.next.unwrap().shape, next, (changes) => change({ next: { ...next, ...changes } }));
  return (
    <EditedContent value={content}>
      <div className="form-grid">
        <OtherNames {...field('aliases')} />
        <SelectInput
          label="Kept off by immunity to"
          span={3}
          options={[[undefined, 'Nothing'], ...harms]}
          {...field('kind')}
        />
        <TextInput label="Description" long span={6} {...field('summary')} />
        <SelectInput label="Ends early when" span={2} options={ENDINGS} {...field('endsOn')} />
        <TypedInput
          label="An action that ends it"
          placeholder="Put out the flames"
          span={2}
          value={wayOut?.name}
          onText={(name) => change({ wayOut: parseField(shape.wayOut, name ? { ...wayOut, name } : undefined) })}
        />
        <TextInput label="When it ends, its bearer" placeholder="recovers" span={2} {...field('ends')} />
      </div>
      <TraitsForm title="While it lasts" traits={value.traits} onTraits={(traits) => change({ traits })} />
      <div className="row">
        <h3 className="caption">Each round</h3>
        {!eachRound && (
          <Button compact onClick={() => change({ eachRound: { damage: '1d4' } })}>
            Add an effect
          </Button>
        )}
      </div>
      <Effects effects={eachRound ? [eachRound] : []} onEffects={([effect]) => change({ eachRound: effect })} />
      <div className="row">
        <h3 className="caption">It gives</h3>
        <Button compact onClick={() => change({ onHit: [...onHit, { damage: '1d6' }] })}>
          More to each hit
        </Button>
        <Button compact onClick={() => change({ powers: [...powers, { name: 'Power', targets: 'one', effects: [] }] })}>
          A power
        </Button>
      </div>
      <Effects effects={onHit} onEffects={(changed) => change({ onHit: unlessNone(changed) })} />
      {powers.map((power, at) => (
        <PowerForm
          key={`${at} of ${powers.length}`}
          value={power}
          change={(changes) => change({ powers: powers.with(at, { ...power, ...changes }) })}
          onRemove={() => change({ powers: unlessNone(powers.toSpliced(at, 1)) })}
        />
      ))}
      <div className="row">
        <h3 className="caption">When it runs out</h3>
        <Button compact onClick={() => change({ next: next ? undefined : { name: 'stunned', rounds: 1 } })}>
          {next ? 'Let nothing follow' : 'Let another condition follow'}
        </Button>
      </div>
      {next && after && (
        <div className="form-grid">
          <ConditionName label="It becomes" value={next.name} onValue={(name) => change({ next: { ...next, name } })} />
          <IntegerInput label="For rounds" {...after('rounds')} />
          <TextInput label="Damage a round" {...after('eachRound')} />
        </div>
      )}
    </EditedContent>
  );
}
