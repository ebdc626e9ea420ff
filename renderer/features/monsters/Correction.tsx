import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { Review } from '@shared/import/monsters/account/review';
import { specimenOf } from '@shared/model/campaign/encounter';
import type { Monster } from '@shared/model/content/monster';
import { dropFieldDraftsIn } from '../../state/field-drafts';
import { Button } from '../../ui/Button';
import { isControlEnter } from '../../ui/editor';
import { MonsterProblems, MarkedSource } from './MarkedSource';
import { StatCard } from './StatCard';
import { correct } from './actions';
import { isComplete, MonsterForm } from './editor/MonsterForm';
import { applyChanges, draftOf, monsterOf } from './editor/draft';

export interface CorrectionTarget {
  readonly row: number;
  readonly monster: Monster;
  readonly review: Review;
}

/** The editor's form for one monster of an import, beside its problems and its source. */
export function Correction({ row, monster, review, onDone }: CorrectionTarget & { onDone: () => void }): ReactElement {
  const [draft, setDraft] = useState(() => draftOf(monster));
  const form = useRef<HTMLDivElement>(null);
  useEffect(() => form.current?.querySelector('input')?.focus(), []);
  const leave = (): void => {
    dropFieldDraftsIn(form.current);
    onDone();
  };
  const keep = async (): Promise<void> => {
    if (isComplete(form.current, draft) && (await correct(row, monsterOf(draft)))) leave();
  };
  // Escape would otherwise close the whole import, with every correction made so far.
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || document.querySelector('[role=menu]')) return;
      event.stopPropagation();
      leave();
    };
    window.addEventListener('keydown', onKey, true);
    return () => window.removeEventListener('keydown', onKey, true);
  });
  return (
    <>
      <div
        className="workbench form-editor import-correction"
        onKeyDown={(event) => isControlEnter(event) && void keep()}
      >
        <div className="stack scroll" ref={form}>
          <MonsterForm value={draft} change={(changes) => setDraft((old) => applyChanges(old, changes))} />
        </div>
        <section className="stack scroll import-beside" aria-label="Source and live card" tabIndex={0}>
          <MonsterProblems problems={review.problems} />
          {review.source && <MarkedSource review={review} />}
          <StatCard foe={specimenOf(monsterOf({ ...draft, name: draft.name || 'Nameless' }))} />
        </section>
      </div>
      <div className="actions">
        <span className="grow muted">Correcting {monster.name}. Nothing is stored until you import.</span>
        <Button onClick={leave}>Back to the list</Button>
        <Button look="primary" keys="Ctrl Enter" onClick={() => void keep()}>
          Keep the correction
        </Button>
      </div>
    </>
  );
}
