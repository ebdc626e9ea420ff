import type { ReactElement } from 'react';
import { grouped } from '@shared/base/words';
import { distributionOf } from '@shared/dice/distribution';
import { allTerms, boundsOf, type DiceExpression, formatDice } from '@shared/dice/expression';
import { Bars } from './charts';

const MOST_BARS = 150;

/** The exact spread of a roll, where there are few enough totals to draw. */
export function DiceOdds({ dice }: { dice: DiceExpression }): ReactElement {
  const { min, max } = boundsOf(dice);
  const range = `${formatDice(dice)}: ${grouped(min)} to ${grouped(max)}`;
  const terms = allTerms(dice);
  const totals = terms.reduce((sum, { count, sides }) => sum + count * sides, 0);
  if (totals > MOST_BARS || terms.length > 3 || (terms.length > dice.terms.length && max - min > MOST_BARS)) {
    return <p className="muted small">{range}</p>;
  }
  const { mean, outcomes } = distributionOf(dice);
  return (
    <div>
      <p className="muted small">
        {range}, mean {Number(mean.toFixed(2))}
      </p>
      <Bars
        colour="var(--next-fill)"
        points={outcomes.map(({ total, probability }) => ({ label: String(total), percent: probability * 100 }))}
      />
    </div>
  );
}
