import type { ReactElement } from 'react';
import { survivorsOf } from '@shared/engine/exploring/rooms';
import { presentParty } from '@shared/engine/party/roster';
import { describeGroups } from '@shared/model/campaign/encounter';
import { useCampaign } from '../../state/campaign-store';
import { runAtTable, createEncounter, goTo, runEncounter, showEncounter } from '../../state/navigation';
import { useView } from '../../state/view';
import { Button } from '../../ui/Button';
import { AimBar } from '../powers';
import { AftermathCard } from './AftermathCard';
import { CreatureRow } from './CreatureRow';
import { QuickCommandBar } from './QuickCommandBar';

/** The table between fights: what is paused, what is ready, and how the party stands. */
export function Lobby(): ReactElement {
  const { fights, encounters, characters, victories, rooms, aftermath } = useCampaign((campaign) => campaign);
  const selected = useView((view) => view.selected);
  const victory = victories[aftermath?.victoryId ?? ''];
  const paused = Object.values(fights);
  const party = presentParty(characters);
  const waiting = Object.values(victories).reduce((sum, { xp, awarded }) => sum + (awarded ? 0 : xp), 0);
  const prepared = Object.values(encounters).map((encounter) => {
    const room = Object.values(rooms).find(({ encounterId }) => encounterId === encounter.id);
    return { encounter, left: describeGroups((room && survivorsOf({ encounters, victories }, room)) ?? encounter) };
  });
  return (
    <section className="panel" aria-label="Between fights">
      {!victory && (
        <header className="fight-head stack">
          <h2 className="title">Between fights</h2>
          <p className="muted small">Run an encounter, or press Ctrl+K and type “6 orcs”.</p>
        </header>
      )}
      <div className="scroll">
        {aftermath && victory && <AftermathCard aftermath={aftermath} victory={victory} />}
        {paused.length > 0 && <h3 className="section-head caption">Paused</h3>}
        <ul>
          {paused.map(({ id, name, round }) => (
            <li key={id} className="list-row">
              <span className="grow clip">{name}</span>
              <span className="muted small">round {round}</span>
              <Button
                compact
                look="primary"
                aria-label={`Resume ${name}`}
                onClick={() => runAtTable({ type: 'fight/resume', id })}
              >
                Resume
              </Button>
            </li>
          ))}
        </ul>
        <div className="section-head">
          <h3 className="caption">Encounters</h3>
          <Button compact look="quiet" onClick={() => void createEncounter()}>
            New encounter
          </Button>
        </div>
        <ul>
          {prepared.map(({ encounter, left }) => (
            <li key={encounter.id} className="list-row combatant">
              <button type="button" className="grow" onClick={() => showEncounter(encounter.id)}>
                <div className="clip">{encounter.name}</div>
                <div className="detail clip">
                  {left || (encounter.groups.length > 0 ? 'Cleared' : 'No monsters yet')}
                </div>
              </button>
              {left && (
                <Button
                  compact
                  look={paused.length > 0 || victory ? undefined : 'primary'}
                  aria-label={`Run ${encounter.name}`}
                  onClick={() => runEncounter(encounter.id)}
                >
                  Run
                </Button>
              )}
            </li>
          ))}
        </ul>
        <div className="section-head">
          <h3 className="caption">Party</h3>
          <Button compact look="quiet" onClick={() => goTo('Party')}>
            {waiting > 0 ? `${waiting} XP to award` : 'Add a character'}
          </Button>
        </div>
        <ul>
          {party.map((character) => (
            <CreatureRow key={character.id} creature={character} selected={selected.includes(character.id)} />
          ))}
        </ul>
      </div>
      <AimBar />
      <QuickCommandBar />
    </section>
  );
}
