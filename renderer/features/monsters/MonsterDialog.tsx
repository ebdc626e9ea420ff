import type { ReactElement } from 'react';
import { specimenOf } from '@shared/model/campaign/encounter';
import type { Monster } from '@shared/model/content/monster';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { MonsterActions } from './MonsterActions';
import { StatCard } from './StatCard';
import { useVariants } from './Variants';
import { copyAndChange } from './editor/MonsterEditor';

export function MonsterDialog({ monster }: { monster: Monster }): ReactElement {
  const { chosen, shown, menus } = useVariants(monster);
  return (
    <Dialog title={shown.name} bare>
      <div className="monster-page scroll" tabIndex={0}>
        <StatCard foe={specimenOf(shown)} />
      </div>
      <footer className="padded stack">
        <div className="actions">
          <Button compact onClick={() => copyAndChange(monster)}>
            Copy and change
          </Button>
        </div>
        <MonsterActions monster={chosen}>{menus}</MonsterActions>
      </footer>
    </Dialog>
  );
}
