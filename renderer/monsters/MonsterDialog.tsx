import { specimenOf } from '@shared/campaign/encounter';
import type { Monster } from '@shared/packs/monster';
import type { ReactElement } from 'react';
import { Dialog } from '../ui/Dialog';
import { MonsterActions } from './MonsterActions';
import { StatCard } from './StatCard';

export function MonsterDialog({ monster }: { monster: Monster }): ReactElement {
  return (
    <Dialog title={monster.name} bare>
      <div className="monster-page scroll" tabIndex={0}>
        <StatCard foe={specimenOf(monster)} />
      </div>
      <footer className="padded">
        <MonsterActions monster={monster} />
      </footer>
    </Dialog>
  );
}
