import './odds.css';
import { type ReactElement, useMemo, useState } from 'react';
import { capitalised, counted } from '@shared/base/words';
import { seededDice } from '@shared/dice/source';
import type { Monster } from '@shared/model/content/monster';
import { type Danger, DANGER_NAMES, DANGERS } from '@shared/simulator/danger';
import { withoutProse } from '@shared/simulator/encounter-setup';
import { afflictionsIn, percent, summaryOf } from '@shared/simulator/summary';
import { showEncounter } from '../../state/navigation';
import { run } from '../../state/requests';
import { closeOverlay } from '../../state/view';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Failure } from './Figures';
import { useAnswer } from './odds-client';
import { usePartySetup } from './party-setup';

const MOST_TRIED = 60;

function sampleMonsters(monsters: readonly Monster[], seed: number): Monster[] {
  const dice = seededDice(seed);
  const left = [...monsters];
  return Array.from({ length: Math.min(MOST_TRIED, left.length) }, () =>
    left.splice(dice.roll(left.length) - 1, 1),
  ).flat();
}

async function createEncounterFrom(monsters: Monster[], counts: readonly number[]): Promise<void> {
  const done = await run({ type: 'encounter/adopt', monsters, counts: [...counts] });
  if (!done?.created) return;
  closeOverlay();
  showEncounter(done.created);
}

export function SuggestDialog({ monsters }: { monsters: readonly Monster[] }): ReactElement {
  const partySetup = usePartySetup();
  const [danger, setDanger] = useState<Danger>('Risky');
  const [seed, setSeed] = useState(1);
  const tried = useMemo(() => sampleMonsters(monsters, seed), [monsters, seed]);
  const asked = partySetup.party.length > 0 ? { partySetup, monsters: tried.map(withoutProse), danger } : null;
  const { answer, done, stale, error } = useAnswer('suggest', asked);
  const found = stale ? [] : (answer ?? []);
  const nothing = `None of the ${counted(tried.length, 'monster')} tried makes such a fight. Widen the filters, or try others.`;
  return (
    <Dialog wide title={`Suggestions from ${counted(monsters.length, 'monster')}`}>
      <div className="row">
        <div className="row dangers" role="group" aria-label="Danger">
          {DANGER_NAMES.map((name) => (
            <Button key={name} aria-pressed={name === danger} onClick={() => setDanger(name)}>
              {name}
            </Button>
          ))}
        </div>
        <span className="muted small grow">{DANGERS[danger].means}</span>
        <Button onClick={() => setSeed(seed + 1)}>Try others</Button>
      </div>
      <Failure error={error} />
      <ul className="suggestions" aria-label="Suggestions">
        {found.map(({ kinds, counts, tally }) => {
          const chosen = kinds.flatMap((kind) => tried[kind] ?? []);
          const name = chosen.map((monster, at) => counted(counts[at] ?? 1, monster.name)).join(', ');
          const odds = summaryOf(tally);
          const { partyWins, anyDown, anyDeath } = odds;
          const besides = afflictionsIn(odds).map(({ chance, what }) => `${percent(chance)} someone ${what}`);
          return (
            <li key={name} className="list-row">
              <span className="grow clip">{capitalised(name)}</span>
              <span className="muted" title={besides.join(' · ') || undefined}>
                wins {percent(partyWins)} · someone down {percent(anyDown)} · a death {percent(anyDeath)}
              </span>
              <Button compact aria-label={`Use ${name}`} onClick={() => void createEncounterFrom(chosen, counts)}>
                Use
              </Button>
            </li>
          );
        })}
      </ul>
      <p className="muted" role="status">
        {!asked && 'Nobody is here to fight. Add characters in Party.'}
        {asked && !done && 'Fighting them out…'}
        {done && (found.length === 0 ? nothing : 'The search and filters beside the monster list narrow the choice.')}
      </p>
    </Dialog>
  );
}
