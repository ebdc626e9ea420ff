import './party.css';
import { Dices } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { seededDice } from '@shared/dice/source';
import { activeFight } from '@shared/engine/combat/lineup';
import { makeNpc } from '@shared/engine/party/npc';
import { specimenOf } from '@shared/model/campaign/encounter';
import type { Id, Side } from '@shared/model/fields';
import { useCampaign, useRules } from '../../state/campaign-store';
import { addMonsters, currentEncounter } from '../../state/navigation';
import { run } from '../../state/requests';
import { closeOverlay, useView } from '../../state/view';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { StatCard } from '../monsters';
import { freshSeed, Select } from './choices';

const SIDES = [
  { id: 'monsters', label: 'Villain' },
  { id: 'party', label: 'Ally' },
];

/** Opens with somebody already made. Without an `encounterId`, the encounter is the one in the builder. */
export function NpcDialog({
  encounterId,
  side: firstSide = 'monsters',
}: {
  encounterId?: Id;
  side?: Side;
}): ReactElement {
  const rules = useRules();
  const { classes, races, npcs } = rules.party;
  const fight = useCampaign(activeFight);
  const inBuilder = useView((view) => view.encounterId);
  const encounter = useCampaign((campaign) => currentEncounter(campaign, encounterId ?? inBuilder));
  const [seed, setSeed] = useState(freshSeed);
  const [side, setSide] = useState(firstSide);
  const [classId, setClassId] = useState('');
  const [race, setRace] = useState('');
  const [level, setLevel] = useState(3);
  const monster = makeNpc(rules, seededDice(seed), {
    level,
    side,
    classId: classId || undefined,
    race: race || undefined,
  });
  const toEncounter = (id: Id | null): void => {
    closeOverlay();
    void addMonsters(id, monster, '1');
  };
  const toFight = async (): Promise<void> => {
    if (!(await run({ type: 'fight/reinforce', monster, count: '1', side }))) return;
    closeOverlay();
    useView.setState({ place: 'Table' });
  };
  return (
    <Dialog title="A non-player character">
      <div className="field-row">
        <Select label="Side" value={side} options={SIDES} onChange={(value) => setSide(value as Side)} />
        <Select
          label="Class"
          value={classId}
          none="Any"
          options={classes.map(({ id, name }) => ({ id, label: name }))}
          onChange={setClassId}
        />
        <Select
          label="Race"
          value={race}
          none="Any"
          options={races.map(({ id, name }) => ({ id, label: name }))}
          onChange={setRace}
        />
        <Select
          label="Level"
          value={String(level)}
          options={Array.from({ length: npcs.topLevel }, (_, index) => String(index + 1))}
          onChange={(value) => setLevel(Number(value))}
        />
      </div>
      <div className="wrap">
        <Button onClick={() => setSeed(freshSeed())}>
          <Dices size={15} aria-hidden /> Another
        </Button>
        <span className="grow" />
        {side === 'monsters' && (
          <Button look={fight ? undefined : 'primary'} onClick={() => toEncounter(encounter?.id ?? null)}>
            <span className="clip" style={{ maxWidth: 180 }}>
              {encounter ? `Add to ${encounter.name}` : 'Start an encounter'}
            </span>
          </Button>
        )}
        {(fight !== null || side === 'party') && (
          <Button look="primary" disabled={!fight} onClick={() => void toFight()}>
            Join the fight
          </Button>
        )}
      </div>
      {side === 'party' && !fight && (
        <p className="next small">An ally joins a fight that is running. For a lasting companion, use Hire in Party.</p>
      )}
      <StatCard foe={specimenOf(monster)} />
    </Dialog>
  );
}
