import { ChevronDown, ChevronRight } from 'lucide-react';
import { memo, type ReactElement, useState } from 'react';
import { formatClock } from '@shared/engine/time/clock';
import type { LogLine } from '@shared/model/campaign/log';
import { headingOf, totalsOf } from '@shared/model/campaign/log-entries';
import { DiceText } from '../../ui/DiceText';
import { Line } from './Line';
import { detailsOf, manoeuvresIn, shortNames, withFacesOnce } from './entry-words';

const MOST_WARNINGS = 3;

/** Those who fared alike share a line. */
function Totals({ lines }: { lines: readonly LogLine[] }): ReactElement[] {
  const alike = Map.groupBy(totalsOf(lines), (total) =>
    [total.slain, total.harm, total.healed, detailsOf(total)].join(),
  );
  return [...alike].flatMap(([key, totals]) => {
    const [total] = totals;
    if (!total) return [];
    const { slain, harm, healed } = total;
    return (
      <p key={key} className="log-total">
        <span>{shortNames(totals.map(({ name }) => name))}</span>
        <span>
          <span className="muted">{detailsOf(total)}</span> {harm > 0 && <b className="harm">−{harm}</b>}{' '}
          {healed > 0 && <b className="health">+{healed}</b>} {slain && <b className="harm">slain</b>}
        </span>
      </p>
    );
  });
}

/** One action of many lines: what it did to each creature, which opens to every roll. */
export const Entry = memo(
  function Entry({ lines }: { lines: readonly [LogLine, ...LogLine[]] }): ReactElement {
    const [open, setOpen] = useState(false);
    const [head] = lines;
    const { who, did, what, why } = head.kind === 'power' ? head : { what: undefined, ...headingOf(lines) };
    const warnings = [...new Set(lines.flatMap(({ warning }) => warning ?? []))];
    const Chevron = open ? ChevronDown : ChevronRight;
    return (
      <>
        <li title={formatClock(head.at)}>
          <button
            type="button"
            className="log-heading"
            aria-expanded={open}
            title={open ? 'Hide the rolls' : 'Show every roll'}
            onClick={() => setOpen(!open)}
          >
            <span className="grow">
              {who} <b>{did}</b> {what} <span className="muted small">{why}</span>
            </span>
            <Chevron size={14} className="muted" aria-hidden />
          </button>
          {manoeuvresIn(lines).map((words) => (
            <p key={words} className="muted small">
              {words}
            </p>
          ))}
          <Totals lines={lines} />
          {!open &&
            warnings.slice(0, MOST_WARNINGS).map((warning) => (
              <p key={warning} className="next small">
                <DiceText text={warning} />
              </p>
            ))}
          {!open && warnings.length > MOST_WARNINGS && (
            <p className="next small">Open it for {warnings.length - MOST_WARNINGS} more to see to.</p>
          )}
        </li>
        {open &&
          withFacesOnce(lines.toReversed()).map((line, index) => <Line key={index} line={line} className="log-part" />)}
      </>
    );
  },
  (a, b) => a.lines[0] === b.lines[0] && a.lines.length === b.lines.length,
);
