import './monsters.css';
import type { ReactElement, ReactNode } from 'react';
import { describeRoutine } from '@shared/engine/combat/routines';
import { describeExperience } from '@shared/engine/monsters/facts';
import { specimenOf } from '@shared/model/campaign/encounter';
import { formatHitDice } from '@shared/model/content/hit-dice';
import type { CatalogueEntry } from '../../cache/catalogue';
import { useRules } from '../../state/campaign-store';
import { Portrait } from '../../ui/Icon';
import { VirtualList } from '../../ui/VirtualList';
import { classes } from '../../ui/classes';

interface Props {
  readonly entries: readonly CatalogueEntry[];
  readonly current: CatalogueEntry | undefined;
  /** With every column, where there is room. */
  readonly full?: boolean;
  readonly onChoose: (entry: CatalogueEntry) => void;
  readonly extra?: (entry: CatalogueEntry) => ReactNode;
}

function Cells({ entry, full, namesake }: { entry: CatalogueEntry; full?: boolean; namesake: boolean }): ReactElement {
  const { monster, pack } = entry;
  const { sheet, experience } = useRules();
  const foe = specimenOf(monster);
  const worth = full ? describeExperience(experience.forMonster(foe), monster) : undefined;
  return (
    <>
      <Portrait creature={foe} />
      <span className="clip" title={`${monster.name} (${pack.name})`}>
        {monster.name}
        {monster.convertedFrom && <span className="muted small"> · {monster.convertedFrom}</span>}
        {namesake && !full && <span className="muted small"> · {pack.name}</span>}
      </span>
      <span className="muted">HD {formatHitDice({ ...monster.hitDice, stars: undefined })}</span>
      <span className="muted">{sheet.armorLabel(foe)}</span>
      {full && (
        <>
          <span className="muted clip">{describeRoutine(sheet.attacksOf(foe))}</span>
          <span className="muted" title={worth}>
            {worth?.replace(/ \(.*/, '') ?? '–'}
          </span>
          <span className="muted clip">{monster.kind}</span>
          <span className="muted clip">{pack.name}</span>
        </>
      )}
    </>
  );
}

export function MonsterList({ entries, current, full, onChoose, extra }: Props): ReactElement {
  return (
    <VirtualList items={entries} current={current} empty="No monster matches. Try fewer words, or clear a filter.">
      {(entry, at) => (
        <>
          <button
            type="button"
            className={classes('grow monster-cells', full && 'full')}
            onClick={() => onChoose(entry)}
          >
            <Cells
              entry={entry}
              full={full}
              namesake={[at - 1, at + 1].some((next) => entries[next]?.monster.name === entry.monster.name)}
            />
          </button>
          {extra?.(entry)}
        </>
      )}
    </VirtualList>
  );
}
