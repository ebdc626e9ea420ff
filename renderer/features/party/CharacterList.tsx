import type { ReactElement } from 'react';
import { fateOf } from '@shared/engine/combat/lineup';
import { marchingOrder } from '@shared/engine/party/roster';
import type { Character } from '@shared/model/campaign/creature';
import { useCampaign, useRules } from '../../state/campaign-store';
import { Portrait } from '../../ui/Icon';
import { classes } from '../../ui/classes';
import { usePartyView } from './actions';
import { describeClass } from './describe';

/** The one that was picked, or else the first in the marching order. */
export function useChosenCharacter(): Character | undefined {
  const characters = useCampaign((campaign) => campaign.characters);
  return characters[usePartyView((view) => view.characterId) ?? ''] ?? marchingOrder(characters)[0];
}

export function CharacterList(): ReactElement {
  const rules = useRules();
  const chosen = useChosenCharacter();
  const party = marchingOrder(useCampaign(({ characters }) => characters));
  return (
    <nav className="panel" aria-label="Marching order">
      <h2 className="section-head caption">Marching order</h2>
      <ul className="scroll">
        {party.map((character) => (
          <li key={character.id} className={classes('list-row', character === chosen && 'selected')}>
            <Portrait creature={character} />
            <button
              type="button"
              className="grow"
              style={{ paddingBlock: 4 }}
              aria-current={character === chosen}
              onClick={() => usePartyView.setState({ characterId: character.id })}
            >
              <div className="clip">{character.name}</div>
              <div className="clip muted small">
                {fateOf(rules, character) ?? (character.present ? describeClass(character) : 'away')}
              </div>
            </button>
          </li>
        ))}
      </ul>
    </nav>
  );
}
