import type { ReactElement } from 'react';
import { monsterSchema } from '@shared/model/content/monster';
import { showError } from '../../../state/notices';
import { focusInvalidField } from '../../../ui/editor';
import { bindFields, TextInput } from '../../../ui/form-inputs';
import type { PartProps } from '../../../ui/form-parts';
import { NatureForm, PowersForm } from '../../effects';
import { AttacksForm } from './AttacksForm';
import { LairForm } from './LairForm';
import { DetailsForm, NumbersForm } from './NumbersForm';
import { PictureForm } from './PictureForm';
import { RuleFieldsForm } from './RuleFieldsForm';
import { VariantsForm } from './VariantsForm';
import type { MonsterDraft } from './draft';

const SECTIONS = [
  ['Numbers', NumbersForm],
  ['Attacks', AttacksForm],
  ['Powers', PowersForm],
  ['Nature', NatureForm],
  ['Bands and lairs', LairForm],
  ['Variants', VariantsForm],
  ['What the rules go by', RuleFieldsForm],
  ['In words', DetailsForm],
] as const;

/** Whether the form can be kept. If not, says why and goes to the field. */
export function isComplete(form: HTMLElement | null, { name }: MonsterDraft): boolean {
  const wrong = focusInvalidField(form, name);
  if (!wrong) return true;
  showError(name ? `${wrong.labels?.[0]?.textContent ?? 'A field'} cannot be read yet.` : 'Give it a name.');
  return false;
}

export function MonsterForm({ value: draft, change }: PartProps<MonsterDraft>): ReactElement {
  const field = bindFields(monsterSchema.shape, draft, change);
  return (
    <>
      <div className="form-grid">
        <TextInput label="Name" span={3} {...field('name')} />
        <TextInput label="Kind" {...field('kind')} />
        <PictureForm value={draft} change={change} />
      </div>
      {SECTIONS.map(([title, Form]) => (
        <section key={title} className="stack" aria-label={title}>
          <h3 className="caption">{title}</h3>
          <Form value={draft} change={change} />
        </section>
      ))}
    </>
  );
}
