import './cards.css';
import { type ReactElement, useLayoutEffect } from 'react';
import { InputError } from '@shared/base/errors';
import type { RefereeSheet } from '@shared/ipc/printing';
import { rulesOf } from '@shared/rules/registry';
import { Boxes } from '../KindBlock';
import { byName, MonsterBlock } from '../MonsterBlock';
import { addRenderTask } from '../render-tasks';
import { monstersMet } from '../wandering';

const TYPE_SIZES = ['9pt', '8.5pt', '8pt', '7.5pt', '7pt', '6.5pt'];
const BOXES_TO_TICK = 20;

/** Tries smaller type, then drops the description, and at last makes the card taller, so that no rule is cut off. */
function fit(card: HTMLElement): void {
  const fitsAt = (fontSize: string): boolean => {
    card.style.fontSize = fontSize;
    return card.scrollHeight <= card.clientHeight;
  };
  if (TYPE_SIZES.some(fitsAt)) return;
  card.classList.add('terse');
  if (!TYPE_SIZES.some(fitsAt)) card.classList.add('tall');
}

export default function Cards({ sheet }: { sheet: RefereeSheet }): ReactElement {
  useLayoutEffect(
    () => addRenderTask('Fitting the cards', () => document.querySelectorAll<HTMLElement>('.card').forEach(fit)),
    [],
  );
  const rules = rulesOf(sheet.campaign);
  const monsters = byName(monstersMet(sheet));
  if (monsters.length === 0) throw new InputError('there are no monsters to put on cards. Add some to an encounter');
  return (
    <div className="cards">
      {monsters.map((monster, index) => (
        <div key={index} className="card">
          <MonsterBlock rules={rules} monster={monster} />
          <Boxes count={BOXES_TO_TICK} />
        </div>
      ))}
    </div>
  );
}
