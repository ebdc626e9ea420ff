import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { monsterSchema, type Variant, type VariantChoice } from '@shared/model/content/monster';
import { Button, IconButton } from '../../../ui/Button';
import { bindFields, IntegerInput, TextInput } from '../../../ui/form-inputs';
import type { PartProps } from '../../../ui/form-parts';
import { unlessNone } from '../../../ui/lists';
import { ChangesForm } from './ChangesForm';
import type { MonsterDraft } from './draft';

const { shape } = monsterSchema.shape.variants.unwrap().element;
const BY_AGE: Variant = { name: 'Age', choices: [{ name: 'young' }, { name: 'old' }] };

function ChoiceForm({ value, change, onRemove }: PartProps<VariantChoice> & { onRemove: () => void }): ReactElement {
  const field = bindFields(shape.choices.element.shape, value, change);
  return (
    <div className="form-row ruled" role="group" aria-label={`Variant: ${value.name}`}>
      <div className="form-grid grow">
        <TextInput label="Called" {...field('name')} />
        <IntegerInput label="Share of the roll" placeholder="1" {...field('share')} />
        <ChangesForm isVariant value={value.changes} onValue={(changes) => change({ changes })} />
      </div>
      <IconButton icon={X} look="quiet" label={`Remove ${value.name}`} onClick={onRemove} />
    </div>
  );
}

function VariantForm({ value, change }: PartProps<Variant>): ReactElement {
  const { name, choices } = value;
  return (
    <div className="stack" role="group" aria-label={`Varies by ${name}`}>
      <div className="form-grid">
        <TextInput label="Varies by" span={2} {...bindFields(shape, value, change)('name')} />
      </div>
      {choices.map((choice, at) => (
        <ChoiceForm
          key={at}
          value={choice}
          change={(changes) => change({ choices: choices.with(at, { ...choice, ...changes }) })}
          onRemove={() => change({ choices: choices.toSpliced(at, 1) })}
        />
      ))}
      <div>
        <Button compact onClick={() => change({ choices: [...choices, { name: `kind ${choices.length + 1}` }] })}>
          Add a choice of {name.toLowerCase()}
        </Button>
      </div>
    </div>
  );
}

/** A variant goes when its last choice is removed. */
export function VariantsForm({ value: { variants = [] }, change }: PartProps<MonsterDraft>): ReactElement {
  const set = (all: readonly Variant[]): void =>
    change({ variants: unlessNone(all.filter(({ choices }) => choices.length > 0)) });
  return (
    <>
      {variants.map((variant, at) => (
        <VariantForm
          key={at}
          value={variant}
          change={(changes) => set(variants.with(at, { ...variant, ...changes }))}
        />
      ))}
      <div>
        <Button compact onClick={() => set([...variants, BY_AGE])}>
          Vary it by age, size or heads
        </Button>
      </div>
    </>
  );
}
