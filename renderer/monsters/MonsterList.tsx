import './monsters.css';
import { specimenOf } from '@shared/campaign/encounter';
import { formatHitDice } from '@shared/packs/hit-dice';
import { describeRoutine } from '@shared/rules/core/attacks';
import { grouped } from '@shared/words';
import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import type { Entry } from '../cache/catalogue';
import { useRules } from '../state/mirror';
import { classes } from '../ui/classes';
import { Portrait } from '../ui/Icon';

const ROW_HEIGHT = 38;

interface Props {
  readonly entries: readonly Entry[];
  readonly current: Entry | undefined;
  /** With every column, where there is room. */
  readonly full?: boolean;
  readonly onChoose: (entry: Entry) => void;
  readonly extra?: (entry: Entry) => ReactNode;
}

function Cells({ entry: { monster, pack }, full }: { entry: Entry; full?: boolean }): ReactElement {
  const { sheet, experience } = useRules();
  const foe = specimenOf(monster);
  return (
    <>
      <Portrait creature={foe} />
      <span className="clip" title={`${monster.name} (${pack.name})`}>
        {monster.name}
      </span>
      <span className="muted">HD {formatHitDice({ ...monster.hitDice, stars: undefined })}</span>
      <span className="muted">{sheet.armorLabel(foe)}</span>
      {full && (
        <>
          <span className="muted clip">{describeRoutine(sheet.attacksOf(foe))}</span>
          <span className="muted">{experience.forMonster(foe) > 0 ? grouped(experience.forMonster(foe)) : '–'}</span>
          <span className="muted clip">{monster.kind}</span>
          <span className="muted clip">{pack.name}</span>
        </>
      )}
    </>
  );
}

/** Draws only the rows in sight, so that its length does not matter. */
export function MonsterList({ entries, current, full, onChoose, extra }: Props): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: entries.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
  });
  useEffect(() => rows.scrollToIndex(current ? Math.max(0, entries.indexOf(current)) : 0), [rows, entries, current]);
  return (
    <div className="scroll" ref={scroller}>
      <ul className="monster-rows" aria-label="Monsters" style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => {
          const entry = entries[index];
          return (
            entry && (
              <li
                key={entry.key}
                className={classes('list-row', entry === current && 'selected')}
                style={{ top: start, gap: 6 }}
              >
                <button
                  type="button"
                  className={classes('grow monster-cells', full && 'full')}
                  onClick={() => onChoose(entry)}
                >
                  <Cells entry={entry} full={full} />
                </button>
                {extra?.(entry)}
              </li>
            )
          );
        })}
      </ul>
      {entries.length === 0 && <p className="empty">No monster matches. Try fewer words, or clear a filter.</p>}
    </div>
  );
}
