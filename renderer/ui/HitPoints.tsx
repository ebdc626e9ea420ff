import type { ReactElement } from 'react';
import type { Creature } from '@shared/model/campaign/creature';
import { classes } from './classes';

export function HitPoints({ creature: { hp, maxHp } }: { creature: Creature }): ReactElement {
  const share = Math.max(0, Math.min(1, hp / maxHp));
  return (
    <div className={classes('hit-points', share <= 0.5 && 'low')} title="Hit points">
      <b>{hp}</b>
      <span className="muted">/{maxHp}</span>
      <div className="bar">
        <div style={{ width: `${share * 100}%` }} />
      </div>
    </div>
  );
}
