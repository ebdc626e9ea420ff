import { specimenOf } from '@shared/campaign/encounter';
import type { Monster } from '@shared/packs/monster';
import type { ReactElement } from 'react';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { copyAndChange } from './editor/MonsterEditor';
import { MonsterActions } from './MonsterActions';
import { StatCard } from './StatCard';

export function MonsterDialog({ monster }: { monster: Monster }): ReactElement {
  return (
    <Dialog title={monster.name} bare>
      <div className="monster-page scroll" tabIndex={0}>
        <StatCard foe={specimenOf(monster)} />
      </div>
      <footer className="padded stack">
        <div className="actions">
          <Button compact onClick={() => copyAndChange(monster)}>
            Copy and change
          </Button>
        </div>
        <MonsterActions monster={monster} />
      </footer>
    </Dialog>
  );
}
