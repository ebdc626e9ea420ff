import type { ReactElement, ReactNode } from 'react';
import type { Stats } from '@shared/model/campaign/creature';
import type { Figure } from '@shared/rules/api/ruleset';
import { Field } from './Field';

interface Props {
  readonly figures: readonly Figure[];
  /** Left out where the numbers are only to be read. */
  readonly onTypeOver?: (stat: keyof Stats, text: string) => unknown;
  readonly onCheck?: (check: string) => void;
  readonly children?: ReactNode;
}

function Strip({ figures, onTypeOver, onCheck, children }: Props): ReactElement {
  return (
    <div className="figures">
      {figures.map(({ label, value, stat, check, origin }) => {
        return (
          <div key={label} title={origin && `${label} is ${origin}`}>
            {stat && onTypeOver ? (
              <Field
                className="inline snug value"
                label={label}
                value={value}
                onCommit={(text) => onTypeOver(stat, text)}
              />
            ) : (
              <span className="value">{value}</span>
            )}
            {check && onCheck ? (
              <button type="button" className="roll label" aria-label={`Roll ${label}`} onClick={() => onCheck(check)}>
                {label}
              </button>
            ) : (
              <span className="label">{label}</span>
            )}
          </div>
        );
      })}
      {children}
    </div>
  );
}

/** More figures than this do not fit side by side on a card. */
const MOST_IN_STRIP = 6;

/**
 * A creature's numbers in a strip, with a second for its saves where it has many. The tooltip of one that its
 * source does not state says where it comes from.
 */
export function Figures({ figures, children, ...handlers }: Props): ReactElement {
  const saves = figures.length > MOST_IN_STRIP ? figures.filter(({ check }) => check) : [];
  return (
    <>
      <Strip figures={figures.filter((figure) => !saves.includes(figure))} {...handlers}>
        {children}
      </Strip>
      {saves.length > 0 && <Strip figures={saves} {...handlers} />}
    </>
  );
}
