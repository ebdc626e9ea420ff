import './log.css';
import { Redo2 } from 'lucide-react';
import { memo, type ReactElement, useEffect, useRef, useState } from 'react';
import { formatClock } from '@shared/engine/time/clock';
import type { LogLine } from '@shared/model/campaign/log';
import { readEarlierLog, useOpen } from '../../state/campaign-store';
import { sendRoll } from '../../state/requests';
import { undoOrRedo } from '../../state/undo';
import { useView } from '../../state/view';
import { Button, IconButton } from '../../ui/Button';
import { DiceText } from '../../ui/DiceText';
import { UndoButton } from '../../ui/UndoButton';

const DICE = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20'];
/** Each new line moves every drawn line, so lines that cannot be in sight are not drawn until the log is scrolled. */
const LEAST_LINE_HEIGHT = 31;
const ROOM_AROUND = 140;

export const Line = memo(function Line({
  line: { who, did, what, harm, healed, why, warning, secret, at },
}: {
  line: LogLine;
}): ReactElement {
  const amount = harm ?? healed;
  return (
    <li title={formatClock(at)}>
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

export function LogPanel(): ReactElement {
  const log = useOpen((open) => open.log);
  const length = useOpen(({ logLength }) => logLength);
  const redo = useOpen(({ history }) => history.redo);
  const tableDice = useView((view) => view.tableDice);
  const list = useRef<HTMLDivElement>(null);
  // The log's length when it was last scrolled. A new line makes it stale, which returns the log to the top.
  const [scrolledAt, setScrolledAt] = useState<number | null>(null);
  useEffect(() => {
    // Scrolling forces a layout, and the list is mostly at its top already.
    if (scrolledAt !== null && scrolledAt !== length) list.current?.scrollTo(0, 0);
  }, [length, scrolledAt]);
  const shown =
    scrolledAt === length ? log : log.slice(-Math.ceil((window.innerHeight - ROOM_AROUND) / LEAST_LINE_HEIGHT));
  const first = length - shown.length;
  return (
    <section className="panel log" aria-label="Log">
      <div className="section-head" style={{ paddingRight: 6, gap: 0, minHeight: 36 }}>
        <h2 className="caption grow">Log</h2>
        <UndoButton />
        <IconButton
          icon={Redo2}
          look="quiet"
          label="Redo"
          disabled={redo === null}
          onClick={() => void undoOrRedo('redo')}
        />
      </div>
      <div
        className="scroll"
        ref={list}
        tabIndex={0}
        onScroll={({ currentTarget }) => setScrolledAt(currentTarget.scrollTop > 0 ? length : null)}
      >
        <ol reversed>{shown.map((line, index) => <Line key={first + index} line={line} />).reverse()}</ol>
        {length === 0 && <p className="empty">Every roll appears here, with how it came about.</p>}
        {first > 0 && (
          <Button
            look="quiet"
            style={{ width: '100%' }}
            onClick={() => (shown.length < log.length ? setScrolledAt(length) : void readEarlierLog())}
          >
            Show earlier
          </Button>
        )}
      </div>
      <footer>
        {DICE.map((dice) => (
          <Button key={dice} onClick={() => sendRoll({ type: 'roll/dice', dice })}>
            {dice}
          </Button>
        ))}
        <input
          id={TABLE_DICE_FIELD}
          className="input"
          aria-label="Real dice for the next roll"
          title="Faces typed here are used by the next roll (R)"
          placeholder="Real dice"
          value={tableDice}
          onChange={({ target }) => useView.setState({ tableDice: target.value })}
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
        />
      </footer>
    </section>
  );
}

export const TABLE_DICE_FIELD = 'table-dice-field';
