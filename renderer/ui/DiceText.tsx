import type { ReactElement } from 'react';
import { splitAtDice } from '@shared/dice/find';
import { sendRoll } from '../state/requests';
import { Rollable } from './Button';

function RollButton({ dice, label }: { dice: string; label?: string }): ReactElement {
  return (
    <Rollable
      title={`Roll ${dice}`}
      onClick={(event) => {
        event.stopPropagation();
        sendRoll({ type: 'roll/dice', dice, label });
      }}
    >
      {dice}
    </Rollable>
  );
}

/** Plain text in which every die is a button. `label` names its rolls in the log. */
export function DiceText({ text, label }: { text: string; label?: string }): ReactElement {
  return (
    <>
      {splitAtDice(text).map((part, index) =>
        part.isDice ? <RollButton key={index} dice={part.text} label={label} /> : part.text,
      )}
    </>
  );
}
