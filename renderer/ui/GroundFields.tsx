import type { ReactElement, ReactNode } from 'react';
import { InputError } from '@shared/base/errors';
import { readWholeNumber } from '@shared/engine/combat/stat-overrides';
import { MOST_CREATURES, MOST_FEET } from '@shared/model/campaign/encounter';
import { commitWith, Field } from './Field';
import type { Commit } from './typing';

interface Props {
  readonly feet: number;
  readonly frontage: number | undefined;
  /** Each is given nothing when its field is emptied. */
  readonly onFeet: (feet: number | undefined) => unknown;
  readonly onFrontage: (abreast: number | undefined) => unknown;
  readonly children?: ReactNode;
}

const NARROW = { width: 42, height: 22, padding: '0 4px', textAlign: 'center' } as const;

function between(least: number, most: number, take: Props['onFeet']): Commit {
  return commitWith((text) => {
    const number = text.trim() === '' ? undefined : readWholeNumber(text);
    if (number !== undefined && (number < least || number > most))
      throw new InputError(`Type a number from ${least} to ${most}, or leave it empty.`);
    return number;
  }, take);
}

/** How far apart two sides are, and how many of each can fight abreast. */
export function GroundFields({ feet, frontage, onFeet, onFrontage, children }: Props): ReactElement {
  return (
    <div className="row small muted" role="group" aria-label="The ground" style={{ gap: 4, whiteSpace: 'nowrap' }}>
      <Field label="Feet apart" style={NARROW} value={feet} onCommit={between(0, MOST_FEET, onFeet)} />
      <span>ft apart,</span>
      <Field
        label="How many fight abreast"
        style={NARROW}
        placeholder="all"
        value={frontage ?? ''}
        onCommit={between(1, MOST_CREATURES, onFrontage)}
      />
      <span>fight at once</span>
      {children}
    </div>
  );
}
