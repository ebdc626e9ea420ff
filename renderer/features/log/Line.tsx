import { memo, type ReactElement } from 'react';
import { formatClock } from '@shared/engine/time/clock';
import type { LogLine } from '@shared/model/campaign/log';
import { DiceText } from '../../ui/DiceText';

export const Line = memo(function Line({
  line: { who, did, what, harm, healed, why, warning, secret, at },
  className,
}: {
  line: LogLine;
  className?: string;
}): ReactElement {
  const amount = harm ?? healed;
  return (
    <li className={className} title={formatClock(at)}>
      <p>
        {who} <b>{did}</b> {what}
        {amount !== undefined && (
          <>
            {' '}
            for <b className={harm === undefined ? 'health' : 'harm'}>{amount}</b>
          </>
        )}
        {secret && (
          <>
            {' '}
            <span className="chip">secret</span>
          </>
        )}
      </p>
      {why && <p className="muted small">{why}</p>}
      {warning && (
        <p className="next small">
          <DiceText text={warning} />
        </p>
      )}
    </li>
  );
});

