import { type ReactElement, useState } from 'react';
import { marchingOrder } from '@shared/engine/party/roster';
import { ABILITIES, type Ability, type Character } from '@shared/model/campaign/creature';
import { useCampaign } from '../../state/campaign-store';
import { sendRoll } from '../../state/requests';
import { closeOverlay } from '../../state/view';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { asNumber, LabelledField } from '../../ui/Field';
import { Select } from './choices';

const OPTIONS = ABILITIES.map((id) => ({ id, label: id.toUpperCase() }));

export function ContestDialog({ character }: { character: Character }): ReactElement {
  const others = marchingOrder(useCampaign(({ characters }) => characters)).filter(({ id }) => id !== character.id);
  const [ability, setAbility] = useState<Ability>('str');
  const [rivalId, setRivalId] = useState('');
  const [theirs, setTheirs] = useState<Ability>('str');
  const [score, setScore] = useState(10);
  const roll = (): void => {
    const second = rivalId ? { id: rivalId, ability: theirs } : { name: 'The opponent', score };
    closeOverlay();
    sendRoll({ type: 'party/contest', first: { id: character.id, ability }, second });
  };
  return (
    <Dialog title={`An opposed check for ${character.name}`}>
      <div className="field-row">
        <Select label="With" value={ability} options={OPTIONS} onChange={(value) => setAbility(value as Ability)} />
        <Select
          label="Against"
          value={rivalId}
          none="Somebody else"
          options={others.map(({ id, name }) => ({ id, label: name }))}
          onChange={setRivalId}
        />
        {rivalId ? (
          <Select label="Who uses" value={theirs} options={OPTIONS} onChange={(value) => setTheirs(value as Ability)} />
        ) : (
          <LabelledField label="Whose score is" value={score} onCommit={asNumber(setScore)} />
        )}
      </div>
      <div className="actions">
        <Button look="primary" onClick={roll}>
          Roll for both
        </Button>
      </div>
    </Dialog>
  );
}
