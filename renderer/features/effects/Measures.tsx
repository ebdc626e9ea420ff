import type { ReactElement } from 'react';
import type { z } from 'zod';
import type { Power } from '@shared/model/content/effect';
import { formatRange, formatSpan, rangeSchema, spanSchema } from '@shared/model/content/measures';
import { parseField, TypedInput } from '../../ui/form-inputs';
import type { PartProps } from '../../ui/form-parts';

interface Props<Measure> {
  readonly label: string;
  readonly placeholder: string;
  readonly value: Measure | undefined;
  readonly onValue: (value: Measure | undefined) => void;
  readonly schema: z.ZodType<Measure>;
  readonly format: (measure: Measure) => string;
}

function MeasureInput<Measure extends { text?: string }>(props: Props<Measure>): ReactElement {
  const { label, placeholder, value, onValue, schema, format } = props;

  const isOnlyWords = value && Object.keys(value).join() === 'text';
  return (
    <TypedInput
      {...{ label, placeholder }}
      span={2}
      value={value && format(value)}
      note={isOnlyWords ? `Shown, but not counted. For that, write as in “${placeholder}”.` : undefined}
      onText={(text) => onValue(text ? parseField(schema, text) : undefined)}
    />
  );
}

/** Range, duration and casting time. They are typed in words and kept as numbers. */
export function Measures({ value, change }: PartProps<Pick<Power, 'range' | 'duration' | 'casting'>>): ReactElement {
  const time = { schema: spanSchema, format: formatSpan };
  return (
    <>
      <MeasureInput
        label="Range"
        placeholder="60 ft + 10 ft a level"
        schema={rangeSchema}
        format={formatRange}
        value={value.range}
        onValue={(range) => change({ range })}
      />
      <MeasureInput
        label="Duration"
        placeholder="2 rounds a level"
        {...time}
        value={value.duration}
        onValue={(duration) => change({ duration })}
      />
      <MeasureInput
        label="Casting time"
        placeholder="3 segments"
        {...time}
        value={value.casting}
        onValue={(casting) => change({ casting })}
      />
    </>
  );
}
