import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { capitalised } from '@shared/base/words';
import { type FeatureEntry, featureSchema } from '@shared/model/content/feature';
import { useRules } from '../../state/campaign-store';
import { IconButton } from '../../ui/Button';
import { bindFields, CheckboxInput, IntegerInput, SelectInput, TextInput } from '../../ui/form-inputs';
import { unlessNone } from '../../ui/lists';
import { Choice } from '../../ui/Menu';
import { SchemaForm } from '../../ui/schema/SchemaForm';

const STARTS: Readonly<Record<string, FeatureEntry>> = {
  'Words for the sheet, or a rule of the game': {},
  'A bonus or an immunity': { traits: { modifiers: [{ on: 'save', value: 1 }] } },
  'A power': { powers: [{ name: 'New power', targets: 'one', perDay: 1, effects: [{ heal: '1d6' }] }] },
  'A skill': { skill: { id: 'new-skill', label: 'New skill' }, value: 50 },
};

/** The fields that a procedure reads are those that its description names between quotes. */
const PROCEDURE_FIELDS = ['value', 'tags', 'column'];

const titleOf = (procedure: string): string => capitalised(procedure.replaceAll('-', ' '));

interface FeatureProps {
  readonly value: FeatureEntry;
  readonly change: (changes: FeatureEntry) => void;
  readonly onRemove: () => void;
}

function FeatureForm({ value, change, onRemove }: FeatureProps): ReactElement {
  const { procedures } = useRules().party;
  const field = bindFields(featureSchema.shape, value, change);
  const does = procedures[value.procedure ?? ''];
  const options = Object.keys(procedures).map((id) => [id, titleOf(id)] as const);
  return (
    <fieldset className="schema-group stack" aria-label={`Feature: ${value.name ?? value.procedure ?? 'new'}`}>
      <div className="form-row">
        <div className="form-grid grow">
          <TextInput label="Feature" span={3} {...field('name')} />
          <IntegerInput label="From level" placeholder="1" {...field('level')} />
          <SelectInput
            label="Rule of the game"
            span={2}
            options={[[undefined, 'None'], ...options]}
            {...field('procedure')}
          />
          {does && <p className="muted small form-note">{does}</p>}
          <TextInput label="On the sheet" span={6} {...field('text')} />
        </div>
        <IconButton icon={X} look="quiet" label={`Remove ${value.name ?? 'the feature'}`} onClick={onRemove} />
      </div>
      <SchemaForm
        schema={featureSchema}
        value={value}
        change={change}
        usual={PROCEDURE_FIELDS.filter((key) => does?.includes(`"${key}"`))}
        omit={['name', 'level', 'procedure', 'text']}
      />
    </fieldset>
  );
}

interface WithFeatures {
  readonly features?: FeatureEntry[];
  readonly without?: string[];
}

interface ListProps {
  readonly value: WithFeatures;
  /** The class or race that it is like. */
  readonly parent: (WithFeatures & { readonly name: string }) | undefined;
  readonly change: (changes: WithFeatures) => void;
}

/** The features that it keeps of its parent's, and its own. */
export function FeatureList({ value: { features = [], without = [] }, parent, change }: ListProps): ReactElement {
  const set = (changed: FeatureEntry[]): void => change({ features: unlessNone(changed) });
  const inherited = new Set(parent?.features?.flatMap(({ id, procedure }) => procedure ?? id ?? []));
  const keep = (key: string, isKept = false): void => {
    const dropped = isKept ? without.filter((each) => each !== key) : [...without, key];
    change({ without: unlessNone(dropped) });
  };
  return (
    <>
      {parent && inherited.size > 0 && (
        <div className="form-grid" role="group" aria-label="Inherited features">
          <p className="muted small form-note">It keeps these features of the {parent.name.toLowerCase()}:</p>
          {[...inherited].map((key) => (
            <CheckboxInput
              key={key}
              label={titleOf(key)}
              span={2}
              value={!without.includes(key)}
              onValue={(on) => keep(key, on)}
            />
          ))}
        </div>
      )}
      {features.map((feature, at) => (
        <FeatureForm
          key={`${at} of ${features.length}`}
          value={feature}
          change={(changes) => set(features.with(at, { ...feature, ...changes }))}
          onRemove={() => set(features.toSpliced(at, 1))}
        />
      ))}
      <div className="row">
        <Choice
          compact
          text="Add a feature"
          items={() =>
            Object.entries(STARTS).map(([label, start]) => ({ label, act: () => set([...features, start]) }))
          }
        />
      </div>
    </>
  );
}
