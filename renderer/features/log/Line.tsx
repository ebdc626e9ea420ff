import { memo, type ReactElement } from 'react';
import { formatClock } from '@shared/engine/time/clock';
import { amountOf, type LogLine } from '@shared/model/campaign/log';
import { DiceText } from '../../ui/DiceText';

export const Line = memo(function Line({ line, className }: { line: LogLine; className?: string }): ReactElement {
  const { who, did, what, harm, why, warning, secret, at, source } = line;
  const [before, amount, after] = amountOf(line);
  return (
    <li className={className} title={formatClock(at)}>
      <p>
        {who} <b>{did}</b>
        {what && ` ${what}`}
        {before}
        {amount !== undefined && <b className={harm === undefined ? 'health' : 'harm'}>{amount}</b>}
        {after}
        {secret && (
          <>
            {' '}
            <span className="chip">secret</span>
          </>
        )}
      </p>
      {(why ?? source) && <p className="muted small">{[source, why].filter(Boolean).join(' · ')}</p>}
      {warning && (
        <p className="next small">
          <DiceText text={warning} />
        </p>
      )}
    </li>
  );
});
