import './log.css';
import { Redo2 } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { LogLine } from '@shared/model/campaign/log';
import { startOfEntry } from '@shared/model/campaign/log-entries';
import { readEarlierLog, useOpen } from '../../state/campaign-store';
import { sendRoll } from '../../state/requests';
import { undoOrRedo } from '../../state/undo';
import { useView } from '../../state/view';
import { Button, IconButton } from '../../ui/Button';
import { UndoButton } from '../../ui/UndoButton';
import { Entry } from './Entry';
import { Line } from './Line';

const DICE = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20'];
/** Each new line moves every drawn line, so lines that cannot be in sight are not drawn until the log is scrolled. */
const LEAST_LINE_HEIGHT = 31;
const ROOM_AROUND = 140;

interface Shown {
  /** The place of its first line in `log`. */
  readonly start: number;
  readonly lines: [LogLine, ...LogLine[]];
}

/** The latest entries, newest first. */
function entriesOf(log: readonly LogLine[], most: number): Shown[] {
  const entries: Shown[] = [];
  for (let end = log.length, room = most; end > 0 && room > 0;) {
    const start = startOfEntry(log, end - 1);
    const [head, ...rest] = log.slice(start, end);
    if (head) entries.push({ start, lines: [head, ...rest] });
    room -= rest.length > 0 ? 2 : 1;
    end = start;
  }
  return entries;
}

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
  const shown = entriesOf(
    log,
    scrolledAt === length ? Infinity : (window.innerHeight - ROOM_AROUND) / LEAST_LINE_HEIGHT,
  );
  const firstHeld = length - log.length;
  const firstShown = shown.at(-1)?.start ?? 0;
  // An entry's totals need all its lines.
  const isCut = firstHeld > 0 && log[firstShown]?.follows === true;
  useEffect(() => {
    if (isCut) void readEarlierLog();
  }, [isCut, firstHeld]);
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
        <ol reversed>
          {shown.map(({ start, lines }) =>
            lines.length > 1 ? (
              <Entry key={firstHeld + start} lines={lines} />
            ) : (
              <Line key={firstHeld + start} line={lines[0]} />
            ),
          )}
        </ol>
        {length === 0 && <p className="empty">Every roll appears here, with how it came about.</p>}
        {firstHeld + firstShown > 0 && (
          <Button
            look="quiet"
            style={{ width: '100%' }}
            onClick={() => (firstShown > 0 ? setScrolledAt(length) : void readEarlierLog())}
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
