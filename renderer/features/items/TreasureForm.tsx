import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { capitalised } from '@shared/base/words';
import type { Content } from '@shared/model/content/content';
import {
  type TreasureEntry,
  type TreasureFind,
  type TreasureLine,
  treasureLineSchema,
  type TreasureRow,
  treasureRowSchema,
  treasureSchema,
  USUAL_COINS,
} from '@shared/model/content/treasure';
import { Button, IconButton } from '../../ui/Button';
import { bindFields, CheckboxInput, IntegerInput, SelectInput, TextInput } from '../../ui/form-inputs';
import type { EntryFormProps, PartProps } from '../../ui/form-parts';
import { unlessNone } from '../../ui/lists';
import { OtherNames } from '../effects';
import { Amount } from './entry-inputs';

type Options = (readonly [string, string])[];

const SORTS = [
  [true, 'A treasure type: every line is rolled'],
  [false, 'A table: one row is rolled'],
] as const;

/** Coins, then tables and types, then items. Where two share a name, the later is shown by its id. */
function findsOf({ treasure, items }: Content, ownId: string): Options {
  const named = [
    ...[...USUAL_COINS.keys()].map((id) => ({ id, name: `${id} pieces` })),
    ...treasure.filter(({ lines }) => !lines).map(({ id, name }) => ({ id, name: `${name} (table)` })),
    ...treasure.filter(({ lines }) => lines).map(({ id, name }) => ({ id, name: `treasure type ${name}` })),
    ...items.toSorted((a, b) => a.name.localeCompare(b.name)),
  ].filter(({ id }) => id !== ownId);
  const firstIds = new Map(named.toReversed().map(({ id, name }) => [name, id]));
  return named.map(({ id, name }) => [id, capitalised(firstIds.get(name) === id ? name : id)]);
}

interface FindProps extends PartProps<TreasureFind> {
  readonly options: Options;
  readonly onRemove: () => void;
  /** The input for its chance, which stands first. */
  readonly children: ReactElement;
}

function FindRow({ value, change, options, onRemove, children }: FindProps): ReactElement {
  const field = bindFields(treasureLineSchema.shape, value, change);
  const odd: Options = options.some(([id]) => id === value.of) ? [] : [[value.of, value.of]];
  return (
    <div className="form-row">
      <div className="form-grid grow">
        {children}
        <Amount label="How many" placeholder="1, or dice" span={2} {...field('count')} />
        <SelectInput label="Of" span={3} options={[...odd, ...options]} {...field('of')} />
      </div>
      <IconButton icon={X} look="quiet" label="Remove this line" onClick={onRemove} />
    </div>
  );
}

function Line({
  value,
  change,
  options,
  onRemove,
}: PartProps<TreasureLine> & Omit<FindProps, 'children'>): ReactElement {
  const { and = [] } = value;
  return (
    <>
      <FindRow {...{ value, change, options, onRemove }}>
        <IntegerInput
          label="Chance, %"
          placeholder="100"
          {...bindFields(treasureLineSchema.shape, value, change)('chance')}
        />
      </FindRow>
      {and.map((find, at) => (
        <FindRow
          key={`${at} of ${and.length}`}
          value={find}
          options={options}
          change={(changes) => change({ and: and.with(at, { ...find, ...changes }) })}
          onRemove={() => change({ and: unlessNone(and.toSpliced(at, 1)) })}
        >
          <span className="row beside muted">and with it</span>
        </FindRow>
      ))}
    </>
  );
}

export function TreasureForm(props: EntryFormProps<TreasureEntry>): ReactElement {
  const { value, change, setting } = props;
  const { lines, rows = [], rolledOn } = value;
  const field = bindFields(treasureSchema.shape, value, change);
  const options = findsOf(setting.content, value.id);
  const joined = setting.content.items.filter(({ table }) => table !== undefined && table === value.id);
  const faces = [...rows, ...joined].reduce((sum, { share = 1 }) => sum + share, 0);
  const bare = ({ count, of }: TreasureFind): TreasureFind => ({ count, of });
  const last = lines?.at(-1);
  return (
    <>
      <div className="form-grid">
        <SelectInput
          label="It is"
          span={3}
          options={SORTS}
          value={lines !== undefined}
          onValue={(isType) =>
            change(
              isType
                ? { lines: rows.map(bare), rows: undefined }
                : { rows: unlessNone(lines?.map(bare) ?? []), lines: undefined, perCreature: undefined },
            )
          }
        />
        <OtherNames {...field('aliases')} />
      </div>
      {lines?.map((line, at) => (
        <Line
          key={`${at} of ${lines.length}`}
          value={line}
          options={options}
          change={(changes) => change({ lines: lines.with(at, { ...line, ...changes }) })}
          onRemove={() => change({ lines: lines.toSpliced(at, 1) })}
        />
      ))}
      {rows.map((row, at) => {
        const changeRow = (changes: Partial<TreasureRow>): void =>
          change({ rows: rows.with(at, { ...row, ...changes }) });
        return (
          <FindRow
            key={`${at} of ${rows.length}`}
            value={row}
            options={options}
            change={changeRow}
            onRemove={() => change({ rows: unlessNone(rows.toSpliced(at, 1)) })}
          >
            <IntegerInput
              label={`Chances in ${faces}`}
              placeholder="1"
              {...bindFields(treasureRowSchema.shape, row, changeRow)('share')}
            />
          </FindRow>
        );
      })}
      <div className="row">
        {lines ? (
          <Button compact onClick={() => change({ lines: [...lines, { of: 'gold' }] })}>
            Add a line
          </Button>
        ) : (
          <Button compact disabled={rolledOn !== undefined} onClick={() => change({ rows: [...rows, { of: 'gold' }] })}>
            Add a row
          </Button>
        )}
        {lines && last?.chance !== undefined && (
          <Button
            compact
            onClick={() => change({ lines: lines.with(-1, { ...last, and: [...(last.and ?? []), { of: 'gold' }] }) })}
          >
            Add to the last chance
          </Button>
        )}
        {rolledOn !== undefined && <span className="muted small">Its rows are those of the table “{rolledOn}”.</span>}
      </div>
      {joined.length > 0 && (
        <p className="muted small">These items put themselves on it: {joined.map(({ name }) => name).join(', ')}.</p>
      )}
      {lines && (
        <div className="form-grid">
          <CheckboxInput label="Rolled for each creature of a band" span={4} {...field('perCreature')} />
        </div>
      )}
      <div className="form-grid">
        <TextInput label="Notes" long span={6} {...field('notes')} />
      </div>
    </>
  );
}
