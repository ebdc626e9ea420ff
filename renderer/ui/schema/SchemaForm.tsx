import '../forms.css';
import './schema.css';
import { Plus, X } from 'lucide-react';
import { type ReactElement, type ReactNode, use, useState } from 'react';
import { z } from 'zod';
import { isRecord } from '@shared/base/is-record';
import { optionFor, type Schema, unwrapped } from '@shared/base/schema-parts';
import { Button, IconButton } from '../Button';
import { SearchField } from '../Field';
import { classes } from '../classes';
import { SelectInput } from '../form-inputs';
import { type FieldProps, SchemaContext } from './context';
import {
  blankOf,
  fieldsOf,
  hintOf,
  isOptional,
  isProse,
  isSameSchema,
  isSingle,
  itemLabel,
  labelOf,
  nameOfOption,
} from './reading';
import { ChosenInput, LineInput, SingleInput, useOptions } from './single-inputs';

/** An object with no more fields than this shows them all from the start. */
const FEW_FIELDS = 4;
const MANY_FIELDS = 12;

function Group({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <fieldset className="schema-group stack">
      <legend>{label}</legend>
      {children}
    </fieldset>
  );
}

function Removable(props: { label: string; onRemove?: () => void; children: ReactNode }): ReactElement {
  const { label, onRemove, children } = props;
  return (
    <div className="schema-row">
      {children}
      {onRemove && <IconButton icon={X} look="quiet" label={`Remove ${label}`} onClick={onRemove} />}
    </div>
  );
}

function AddButton({ text, onClick }: { text: string; onClick: () => void }): ReactElement {
  return (
    <Button compact className="schema-add" onClick={onClick}>
      <Plus size={13} aria-hidden />
      {text}
    </Button>
  );
}

/** `schema` is that of each item. */
function ListInput(props: FieldProps<readonly unknown[]>): ReactElement {
  const { label, schema, value, onValue } = props;
  if (useOptions(schema)) return <ChosenInput {...props} />;
  const hasCommas = value.some((item) => typeof item === 'string' && item.includes(','));
  if (isSingle(schema) && !isProse(schema) && !hasCommas) return <LineInput {...props} />;
  return (
    <Group label={label}>
      {value.map((item, at) => (
        <Removable key={at} label={itemLabel(label, at)} onRemove={() => onValue(value.toSpliced(at, 1))}>
          <SchemaInput
            label={itemLabel(label, at)}
            schema={schema}
            value={item ?? undefined}
            onValue={(changed) => onValue(value.with(at, changed))}
          />
        </Removable>
      ))}
      <AddButton text={`Add to ${label.toLowerCase()}`} onClick={() => onValue([...value, blankOf(schema)])} />
    </Group>
  );
}

function RecordInput({ label, schema, value, onValue }: FieldProps<object> & { schema: z.ZodRecord }): ReactElement {
  const pairs: [string, unknown][] = Object.entries(value);
  const set = (changed: [string, unknown][]): void => onValue(Object.fromEntries(changed));
  const rename = (at: number, key: string): void => {
    if (!(key in value)) set(pairs.with(at, [key, pairs[at]?.[1]]));
  };
  return (
    <Group label={label}>
      {pairs.map(([key, item], at) => (
        <Removable key={at} label={key || itemLabel(label, at)} onRemove={() => set(pairs.toSpliced(at, 1))}>
          <div className="schema-pair">
            <SingleInput
              label="For"
              schema={schema.keyType}
              value={key || undefined}
              onValue={(name) => rename(at, typeof name === 'string' ? name : '')}
            />
            <SchemaInput
              label="Value"
              schema={schema.valueType}
              value={item ?? undefined}
              onValue={(changed) => set(pairs.with(at, [key, changed ?? null]))}
            />
          </div>
        </Removable>
      ))}
      <AddButton
        text={`Add to ${label.toLowerCase()}`}
        onClick={() => set([...pairs, ['', blankOf(schema.valueType) ?? null]])}
      />
    </Group>
  );
}

/** A value that can take one of several forms. */
function UnionInput({ label, schema, value, onValue }: FieldProps & { schema: z.ZodUnion }): ReactElement {
  const [picked, setPicked] = useState(schema.options[0]);
  const option = (value === undefined ? undefined : optionFor(schema, value)) ?? picked;
  return (
    <div className="schema-pair">
      <SelectInput
        label={`${label}, as`}
        value={option}
        options={schema.options.map((each) => [each, nameOfOption(each)])}
        onValue={(each) => {
          setPicked(each);
          onValue(each && blankOf(each));
        }}
      />
      {option && !(option instanceof z.ZodLiteral) && <SchemaInput {...{ label, value, onValue }} schema={option} />}
    </div>
  );
}

/** The input for a value of any schema. */
function SchemaInput(props: FieldProps): ReactElement {
  const { label, value, onValue } = props;
  const schema = unwrapped(props.schema);
  const known = use(SchemaContext).parts.find((part) => isSameSchema(schema, part.schema));
  const Known = known?.Input;
  const list = Array.isArray(value) ? value : [];
  if (Known) return <Known {...props} />;
  if (value === null) return <p className="muted">{label}: none.</p>;
  if (isSingle(schema)) return <SingleInput {...props} />;
  if (schema instanceof z.ZodUnion) return <UnionInput {...props} schema={schema} />;
  if (schema instanceof z.ZodArray) return <ListInput {...props} schema={schema.element} value={list} />;
  if (schema instanceof z.ZodTuple) return <LineInput {...props} schema={z.union(schema.def.items)} value={list} />;
  const record = isRecord(value) ? value : {};
  if (schema instanceof z.ZodRecord && !fieldsOf(schema))
    return <RecordInput {...props} schema={schema} value={record} />;
  return (
    <Group label={label}>
      <SchemaForm
        schema={schema}
        usual={known?.usual}
        value={record}
        change={(changes) => onValue({ ...record, ...changes })}
      />
    </Group>
  );
}

/** The fields that are not yet in use, each with what it is for. */
function MoreFields({
  fields,
  onAdd,
}: {
  fields: [string, Schema][];
  onAdd: (key: string, field: Schema) => void;
}): ReactElement {
  const [typed, setTyped] = useState('');
  const found = fields.filter(([key, field]) =>
    `${labelOf(key, field)} ${hintOf(field) ?? ''}`.toLowerCase().includes(typed.trim().toLowerCase()),
  );
  return (
    <div className="schema-more stack">
      {fields.length > MANY_FIELDS && <SearchField label="Find a field" value={typed} onChange={setTyped} />}
      <ul aria-label="More fields">
        {found.map(([key, field]) => (
          <li key={key}>
            <button type="button" aria-label={labelOf(key, field)} onClick={() => onAdd(key, field)}>
              <b>{labelOf(key, field)}</b> <span className="muted small">{hintOf(field)}</span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

interface FormProps {
  readonly schema: Schema;
  readonly value: Readonly<Record<string, unknown>>;
  readonly change: (changes: Record<string, unknown>) => void;
  /** Optional fields to show from the start. */
  readonly usual?: readonly string[];
  /** Fields that something else edits. */
  readonly omit?: readonly string[];
}

/** A form made from an object's schema. It shows the fields that are needed or in use, and offers the rest. */
export function SchemaForm({ schema, value, change, usual = [], omit = [] }: FormProps): ReactElement {
  const [added, setAdded] = useState<readonly string[]>([]);
  const { parts } = use(SchemaContext);
  const isNarrow = (field: Schema): boolean =>
    parts.find((part) => isSameSchema(field, part.schema))?.isNarrow ?? (isSingle(field) && !isProse(field));
  const [isOffering, setOffering] = useState(false);
  // The needed fields come first, then the usual ones in their order, then the rest in the schema's.
  const rankOf = ([key, field]: [string, Schema]): number =>
    !isOptional(field) ? -1 : usual.includes(key) ? usual.indexOf(key) : usual.length;
  const fields = (fieldsOf(schema) ?? []).filter(([key]) => !omit.includes(key));
  if (usual.length > 0) fields.sort((a, b) => rankOf(a) - rankOf(b));
  const isFixed = (key: string, field: Schema): boolean =>
    !isOptional(field) || usual.includes(key) || (fields.length <= FEW_FIELDS && isSingle(field));
  const isShown = ([key, field]: [string, Schema]): boolean =>
    isFixed(key, field) || value[key] !== undefined || added.includes(key);
  const set = (key: string, part: unknown): void => {
    // A field that is emptied stays where it is.
    if (!added.includes(key)) setAdded([...added, key]);
    change({ [key]: part });
  };
  const remove = (key: string): void => {
    setAdded(added.filter((each) => each !== key));
    change({ [key]: undefined });
  };
  const unused = fields.filter((each) => !isShown(each));
  return (
    <div className="schema-form">
      {fields.filter(isShown).map(([key, field]) => {
        const label = labelOf(key, field);
        const canGo = !isFixed(key, field) || (isOptional(field) && !isSingle(field) && value[key] !== undefined);
        return (
          <div key={key} className={classes('schema-field', isNarrow(field) && 'narrow')}>
            <Removable label={label} onRemove={canGo ? () => remove(key) : undefined}>
              <SchemaInput label={label} schema={field} value={value[key]} onValue={(part) => set(key, part)} />
            </Removable>
            {hintOf(field) && <p className="muted small">{hintOf(field)}</p>}
          </div>
        );
      })}
      {unused.length > 0 && (
        <div className="schema-field stack">
          <Button
            compact
            look="quiet"
            className="schema-add"
            aria-expanded={isOffering}
            onClick={() => setOffering(!isOffering)}
          >
            <Plus size={13} aria-hidden />
            More fields
          </Button>
          {isOffering && (
            <MoreFields
              fields={unused}
              onAdd={(key, field) => {
                set(key, blankOf(field));
                setOffering(false);
              }}
            />
          )}
        </div>
      )}
    </div>
  );
}
