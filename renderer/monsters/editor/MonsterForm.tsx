import './editor.css';
import { monsterSchema } from '@shared/packs/monster';
import type { ReactElement } from 'react';
import { warn } from '../../state/notices';
import { AttacksForm } from './AttacksForm';
import type { Draft, PartProps } from './draft';
import { binder, Words } from './inputs';
import { DetailsForm, NumbersForm } from './NumbersForm';
import { PictureForm } from './PictureForm';
import { NatureForm, PowersForm } from './PowersForm';

const SECTIONS = [
  ['Numbers', NumbersForm],
  ['Attacks', AttacksForm],
  ['Powers', PowersForm],
  ['Nature', NatureForm],
  ['In words', DetailsForm],
] as const;

/** Whether the form can be kept. If not, says why and goes to the field. */
export function isComplete(form: HTMLElement | null, { name }: Draft): boolean {
  const wrong = form?.querySelector<HTMLInputElement>(name ? '[aria-invalid=true]' : 'input');
  if (!wrong) return true;
  wrong.focus();
  warn(name ? `${wrong.labels?.[0]?.textContent ?? 'A field'} cannot be read yet.` : 'Give it a name.');
  return false;
}

export function MonsterForm({ value: draft, change }: PartProps<Draft>): ReactElement {
  const field = binder(monsterSchema.shape, draft, change);
  return (
    <>
      <div className="form-grid">
        <Words label="Name" span={3} {...field('name')} />
        <Words label="Kind" {...field('kind')} />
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
