import type { ReactElement } from 'react';
import { fateOf } from '@shared/engine/combat/lineup';
import { marchingOrder } from '@shared/engine/party/roster';
import { useCampaign, useRules } from '../../state/campaign-store';
import { useChosenCharacter, usePartyView } from '../../state/party-view';
import { Portrait } from '../../ui/Icon';
import { classes } from '../../ui/classes';
import { describeClass } from './describe';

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
                {fateOf(rules, character) ?? (character.present ? describeClass(rules, character) : 'away')}
              </div>
            </button>
          </li>
        ))}
      </ul>
    </nav>
  );
}
