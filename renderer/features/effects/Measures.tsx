import type { ReactElement } from 'react';
import { type Power, powerSchema } from '@shared/model/content/effect';
import { formatRange, formatSpan } from '@shared/model/content/measures';
import { fitting, Typed } from '../../ui/form-inputs';
import type { PartProps } from '../../ui/form-parts';

type Key = 'range' | 'duration' | 'casting';

/** Range, duration and casting time. They are typed in words and kept as numbers. */
export function Measures({ value, change }: PartProps<Pick<Power, Key>>): ReactElement {
  const { range, duration, casting } = value;
  const input = (key: Key, label: string, placeholder: string, words: string | undefined): ReactElement => (
    <Typed
      {...{ label, placeholder }}
      span={2}
      value={words}
      onText={(text) => change({ [key]: fitting<Power[Key]>(powerSchema.shape[key], text || undefined) })}
    />
  );
  return (
    <>
      {input('range', 'Range', '60 ft + 10 ft a level', range && formatRange(range))}
      {input('duration', 'Duration', '2 rounds a level', duration && formatSpan(duration))}
      {input('casting', 'Casting time', '3 segments', casting && formatSpan(casting))}
    </>
  );
}
