import { ChevronLeft, ChevronRight, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { capitalised } from '@shared/base/words';
import { hasEarnedLevel } from '@shared/engine/party/classes';
import { marchingOrder } from '@shared/engine/party/roster';
import type { Character } from '@shared/model/campaign/creature';
import { useCampaign, useRules } from '../../state/campaign-store';
import { showParty } from '../../state/party-view';
import { send } from '../../state/requests';
import { useView } from '../../state/view';
import { Button, IconButton } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { AddCharacter } from './AddCharacter';
import { CharacterCard } from './CharacterCard';
import { Experience } from './Experience';
import { Health } from './Health';
import { LevelUpButton } from './LevelUp';
import { editCharacter } from './actions';
import { describeTerms } from './describe';

function Member({ character, place, of }: { character: Character; place: number; of: number }): ReactElement {
  const rules = useRules();
  const { id, name, present, hireling } = character;
  const selected = useView((view) => view.selected.includes(id));
  return (
    <div className={classes('panel member', selected && 'selected', !present && 'absent')}>
      <div className="padded grow" style={{ flexBasis: 'auto' }}>
        <CharacterCard character={character}>
          <Health character={character}>
            {hasEarnedLevel(rules.party, character) && <LevelUpButton character={character} />}
          </Health>
          {hireling && (
            <p className="muted small">
              {capitalised(hireling.role)}: {describeTerms(rules, hireling)}
            </p>
          )}
        </CharacterCard>
      </div>
      <footer className="row">
        <IconButton
          icon={ChevronLeft}
          look="quiet"
          label={`Move ${name} forward`}
          disabled={place === 1}
          onClick={() => send({ type: 'party/march', id, place: place - 1 })}
        />
        <b title="Place in the marching order">{place}</b>
        <IconButton
          icon={ChevronRight}
          look="quiet"
          label={`Move ${name} back`}
          disabled={place === of}
          onClick={() => send({ type: 'party/march', id, place: place + 1 })}
        />
        <label className="row grow small" style={{ gap: 5 }}>
          <input
            type="checkbox"
            aria-label={`${name} is here tonight`}
            checked={present}
            onChange={({ target }) => void editCharacter(character, { present: target.checked })}
          />
          {present ? 'Here tonight' : 'Away'}
        </label>
        <Button compact aria-label={`Open ${name}’s sheet`} onClick={() => showParty('Sheet', id)}>
          Sheet
        </Button>
        <IconButton
          icon={Trash2}
          look="quiet"
          label={`Remove ${name}`}
          onClick={() => send({ type: 'party/remove', id })}
        />
      </footer>
    </div>
  );
}

export function Roster(): ReactElement {
  const party = marchingOrder(useCampaign(({ characters }) => characters));
  return (
    <>
      <div className="column">
        <AddCharacter isFirst={party.length === 0} />
        {party.length === 0 && (
          <p className="empty">
            Nobody yet. Type a character above and press Enter, roll one, or take a ready-made party.
          </p>
        )}
        <div className="party-cards scroll">
          {party.map((character, index) => (
            <Member key={character.id} character={character} place={index + 1} of={party.length} />
          ))}
        </div>
      </div>
      <Experience />
    </>
  );
}
