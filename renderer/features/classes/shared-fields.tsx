import type { ReactElement } from 'react';
import type { z } from 'zod';
import { InputError } from '@shared/base/errors';
import { readWholeNumber } from '@shared/engine/combat/stat-overrides';
import { ABILITIES, type Ability } from '@shared/model/content/effect';
import { type LevelLimit, limitSchema } from '@shared/model/content/feature';
import { parseField, SelectInput, TypedInput } from '../../ui/form-inputs';
import { numbersIn } from './level-fields';

interface Named {
  readonly id: string;
  readonly name: string;
}

/** The same record with one key set or taken out. Undefined once it is empty. */
export function withKey<Value>(
  record: Partial<Record<string, Value>> | undefined,
  key: string,
  value: Value | undefined,
): Record<string, Value> | undefined {
  const kept = Object.entries({ ...record, [key]: value }).flatMap(([each, part]) =>
    part === undefined ? [] : [[each, part] as const],
  );
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

interface LikeProps {
  readonly among: readonly Named[];
  readonly value: { readonly id?: string; readonly like?: string };
  readonly change: (changes: { like?: string; without?: undefined }) => void;
}

export function LikePicker({ among, value, change }: LikeProps): ReactElement {
  const others = among.filter(({ id }) => id !== value.id).map(({ id, name }) => [id, name] as const);
  return (
    <SelectInput
      label="Like"
      span={2}
      options={[[undefined, 'No other'], ...others]}
      value={value.like}
      onValue={(like) => change({ like, without: undefined })}
    />
  );
}

type Scores = Partial<Record<Ability, number>>;

interface ScoresProps {
  readonly label: string;
  readonly schema: z.ZodType<Scores | undefined>;
  /** Its own scores, or else those that it inherits. */
  readonly value: Scores | undefined;
  readonly onValue: (value: Scores) => void;
}

/** A number for each ability, in one row of the form. */
export function ScoreFields({ label, schema, value, onValue }: ScoresProps): ReactElement {
  return (
    <div className="form-grid" role="group" aria-label={label}>
      {ABILITIES.map((ability) => (
        <TypedInput
          key={ability}
          label={`${label} ${ability.toUpperCase()}`}
          value={value?.[ability]}
          onText={(text) =>
            onValue(parseField(schema, withKey(value, ability, text ? readWholeNumber(text) : undefined)) ?? {})
          }
        />
      ))}
    </div>
  );
}

const UNLIMITED = 'any';

function readLimit(text: string): LevelLimit | undefined {
  if (text === '') return undefined;
  if (/^(?:a(?:ny?)?|u|yes)$/i.test(text)) return true;
  if (!/^\d+(?:\/\d+\/\d+)?$/.test(text)) throw new InputError(`Write a level, or “${UNLIMITED}”.`);
  const levels = numbersIn(text, /\//);
  return parseField(limitSchema, levels.length === 1 ? levels[0] : levels);
}

interface LimitsProps {
  readonly title: string;
  readonly among: readonly Named[];
  readonly limitOf: (id: string) => LevelLimit | undefined;
  readonly onValue: (limits: Record<string, LevelLimit>) => void;
}

/** The highest level with each race or class. A change writes down all that are shown, the inherited ones too. */
export function LimitFields({ title, among, limitOf, onValue }: LimitsProps): ReactElement {
  const limits = Object.fromEntries(among.map(({ id }) => [id, limitOf(id)]));
  const shown = (limit?: LevelLimit): string => (limit === true ? UNLIMITED : [limit ?? []].flat().join('/'));
  return (
    <div className="form-grid" role="group" aria-label={title}>
      <p className="muted small form-note">
        {title}: write the highest level, or “{UNLIMITED}”. Empty means barred.
      </p>
      {among.map(({ id, name }) => (
        <TypedInput
          key={id}
          label={name}
          placeholder="barred"
          value={shown(limits[id])}
          onText={(text) => onValue(withKey(limits, id, readLimit(text)) ?? {})}
        />
      ))}
    </div>
  );
}
