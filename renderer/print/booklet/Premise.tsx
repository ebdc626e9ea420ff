import type { ReactElement } from 'react';
import type { Campaign } from '@shared/model/campaign/campaign';
import { Part } from '../Part';

/** What the adventure is about, and the referee's notes on it as a whole. */
export function Premise({ campaign: { premise = '', panels } }: { campaign: Campaign }): ReactElement | null {
  const notes = panels.flatMap(({ content }) => (content.kind === 'notes' ? content.text : []));
  if ([premise, ...notes].join('').trim() === '') return null;
  return (
    <div className="premise">
      <header>
        <h1>The adventure</h1>
      </header>
      {premise && <p className="prose">{premise}</p>}
      <Part title="Notes from the DM screen" texts={notes} />
    </div>
  );
}
