import { type ReactElement, useState } from 'react';
import { tryParseDice } from '@shared/dice/parse';
import { useRules } from '../../state/campaign-store';
import { sendRoll } from '../../state/requests';
import { Button } from '../../ui/Button';
import { DiceOdds } from '../../ui/DiceOdds';

export function DicePanel(): ReactElement {
  const [text, setText] = useState('2d6');
  const dice = tryParseDice(text, useRules().advantage);
  return (
    <form
      className="stack"
      style={{ gap: 4, paddingTop: 2 }}
      onSubmit={(event) => {
        event.preventDefault();
        sendRoll({ type: 'roll/dice', dice: text });
      }}
    >
      <div className="row">
        <input
          className="input grow"
          aria-label="Dice to roll"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <Button type="submit">Roll</Button>
      </div>
      {dice ? <DiceOdds dice={dice} /> : <p className="muted small">3d6+2, 2-8, 1d4x10, d%, 4d6kh3 or d20 adv</p>}
    </form>
  );
}
