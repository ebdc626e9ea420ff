import { Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { capitalised } from '@shared/base/words';
import { isEmpty } from '@shared/engine/items/hoards';
import { AVERAGE_DICE } from '@shared/engine/items/variants';
import { doubtsAbout } from '@shared/engine/parsing/item-lists';
import { readNamedItems } from '@shared/engine/parsing/treasure-types';
import { useCampaign, useRules } from '../../state/campaign-store';
import { useDraftState } from '../../state/drafts';
import { send } from '../../state/requests';
import { Button, IconButton } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Doubts } from '../../ui/Doubts';
import { Choice } from '../../ui/Menu';
import { HoardCard } from './HoardCard';
import './items.css';
import { rollTreasure } from './RollTreasure';

export function Treasure(): ReactElement {
  const rules = useRules();
  const { treasureTypes, treasureTables, coins } = rules.items;
  const hoards = Object.values(useCampaign((campaign) => campaign.hoards)).toReversed();
  const { value: types, set: setTypes } = useDraftState({ name: 'treasure to roll' }, '');
  const [showTaken, setShowTaken] = useState(false);
  const [doubts, setDoubts] = useState<string[]>([]);
  const roll = (text: string): void =>
    void rollTreasure(text, undefined, () => {
      setTypes('');
      setDoubts(doubtsAbout(readNamedItems(rules, text, AVERAGE_DICE).named));
    });
  // The newest stays in sight, so that sharing it out does not make it vanish.
  const taken = hoards.slice(1).filter((hoard) => isEmpty(hoard) && (hoard.taken > 0 || hoard.types !== ''));
  return (
    <div className="treasure column">
      <form
        className="panel padded wrap"
        style={{ flex: 'none', flexDirection: 'row' }}
        onSubmit={(event) => {
          event.preventDefault();
          roll(types);
        }}
      >
        <input
          className="input grow"
          style={{ minWidth: 220 }}
          aria-label="Treasure types"
          placeholder={`O, R or Hx10 or C + 2d6x10 ${coins[0].short}`}
          maxLength={200}
          value={types}
          onChange={({ target }) => setTypes(target.value)}
        />
        <Button look="primary" type="submit">
          {types.trim() ? 'Roll treasure' : 'New hoard'}
        </Button>
        <span className="muted small" style={{ marginLeft: 8 }}>
          Roll type
        </span>
        {treasureTypes.map((type) => (
          <Button
            key={type}
            className={type.length > 1 ? undefined : 'square'}
            aria-label={`Roll type ${type}`}
            onClick={() => roll(type)}
          >
            {type}
          </Button>
        ))}
        <Choice
          text="Roll on a table"
          items={() =>
            treasureTables.map(({ id, name }) => ({
              label: capitalised(name),
              act: () => roll(name.includes(',') ? id : name),
            }))
          }
        />
      </form>
      {doubts.length > 0 && (
        <div className="panel padded" style={{ flex: 'none' }}>
          <Doubts title="Added. Check this" doubts={doubts} onDismiss={() => setDoubts([])} />
        </div>
      )}
      {hoards.length === 0 && (
        <div className="empty">
          <h2 className="title">No treasure yet</h2>
          <p>Roll a monster’s treasure type, or start a hoard and fill it by hand.</p>
        </div>
      )}
      <div className="hoards scroll">
        {hoards
          .filter((hoard) => showTaken || !taken.includes(hoard))
          .map(({ id, name }) => (
            <div key={id} className="panel padded">
              <HoardCard id={id}>
                <IconButton
                  icon={Trash2}
                  look="quiet"
                  label={`Remove ${name}`}
                  onClick={() => send({ type: 'treasure/remove', id })}
                />
              </HoardCard>
            </div>
          ))}
      </div>
      {taken.length > 0 && (
        <Checkbox
          className="muted"
          label={`Show empty hoards (${taken.length})`}
          checked={showTaken}
          onChange={() => setShowTaken(!showTaken)}
        />
      )}
    </div>
  );
}
