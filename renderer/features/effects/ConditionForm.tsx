import type { ReactElement } from 'react';
import { type ConditionEntry, conditionEntrySchema } from '@shared/model/content/condition';
import type { EntrySetting } from '@shared/packs/references';
import { Button } from '../../ui/Button';
import { binder, fitting, Pick, Typed, Whole, Words } from '../../ui/form-inputs';
import type { PartProps } from '../../ui/form-parts';
import { Effects } from './EffectForm';
import { TraitsForm } from './TraitsForm';
import { EditedContent } from './known-words';
import { ConditionName, OtherNames } from './word-inputs';

const ENDINGS = [
  [undefined, 'Nothing'],
  ['attacking', 'Its bearer attacks'],
  ['harm', 'Its bearer is hurt'],
] as const;

const { shape } = conditionEntrySchema;

export function ConditionForm({
  value,
  change,
  setting: { content },
}: PartProps<ConditionEntry> & { setting: EntrySetting }): ReactElement {
  const field = binder(shape, value, change);
  const { eachRound, next, wayOut } = value;
  const harms = content.tags.filter(({ group }) => group === 'harm').map(({ id, name }) => [id, name] as const);
  const after = next && binder(shape.next.unwrap().shape, next, (changes) => change({ next: { ...next, ...changes } }));
  return (
    <EditedContent value={content}>
      <div className="form-grid">
        <OtherNames {...field('aliases')} />
        <Pick
          label="Kept off by immunity to"
          span={3}
          options={[[undefined, 'Nothing'], ...harms]}
          {...field('kind')}
        />
        <Words label="Description" long span={6} {...field('summary')} />
        <Pick label="Ends early when" span={2} options={ENDINGS} {...field('endsOn')} />
        <Typed
          label="An action that ends it"
          placeholder="Put out the flames"
          span={2}
          value={wayOut?.name}
          onText={(name) => change({ wayOut: fitting(shape.wayOut, name ? { ...wayOut, name } : undefined) })}
        />
        <Words label="When it ends, its bearer" placeholder="recovers" span={2} {...field('ends')} />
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
        <h3 className="caption">When it runs out</h3>
        <Button compact onClick={() => change({ next: next ? undefined : { name: 'stunned', rounds: 1 } })}>
          {next ? 'Let nothing follow' : 'Let another condition follow'}
        </Button>
      </div>
      {next && after && (
        <div className="form-grid">
          <ConditionName label="It becomes" value={next.name} onValue={(name) => change({ next: { ...next, name } })} />
          <Whole label="For rounds" {...after('rounds')} />
          <Words label="Damage a round" {...after('eachRound')} />
        </div>
      )}
    </EditedContent>
  );
}
