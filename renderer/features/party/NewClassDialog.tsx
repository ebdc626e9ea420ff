import { type ReactElement, useState } from 'react';
import { counted, grouped } from '@shared/base/words';
import { careersOf } from '@shared/engine/party/careers';
import { apprenticeshipLeft, classOf } from '@shared/engine/party/classes';
import type { Character } from '@shared/model/campaign/creature';
import { useRules } from '../../state/campaign-store';
import { closeOverlay } from '../../state/view';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Dialog } from '../../ui/Dialog';
import { editCharacter } from './actions';
import { Objections, OwnDice, runWithDice, Select } from './choices';

export function NewClassDialog({ character }: { character: Character }): ReactElement {
  const { party } = useRules();
  const { classes, careers: rules } = party;
  const careers = careersOf(classes, character);
  const open = classes.map(({ id }) => id).filter((id) => !careers.some(({ classId }) => classId === id));
  const objections = (id: string): string[] =>
    (id ? rules?.changeObjections(character, careers, classOf(classes, id)) : undefined) ?? [];
  const [classId, setClassId] = useState(
    character.apprenticeship?.classId ?? open.find((id) => objections(id).length === 0) ?? open[0] ?? '',
  );
  const [passesTime, setPassesTime] = useState(!character.apprenticeship);
  const [typed, setTyped] = useState('');
  const add = async (): Promise<void> => {
    if (await runWithDice({ type: 'party/add-class', id: character.id, classId, passesTime }, typed)) closeOverlay();
  };
  const apprentice = async (): Promise<void> => {
    if (await editCharacter(character, { apprenticeship: { classId, xp: 0 } })) closeOverlay();
  };
  const left = apprenticeshipLeft(party, character);
  return (
    <Dialog title={`A new class for ${character.name}`}>
      <p>{rules?.changing}</p>
      <Select
        label="The new class"
        value={classId}
        options={open.map((id) => ({ id, label: classOf(classes, id).name }))}
        onChange={setClassId}
      />
      {rules && rules.changeDays > 0 && (
        <Checkbox
          checked={passesTime}
          onChange={setPassesTime}
          label={`Move the clock on by ${counted(rules.changeDays, 'day')}`}
        />
      )}
      <OwnDice value={typed} onChange={setTyped} />
      <Objections of={[...objections(classId), left > 0 && `${grouped(left)} XP are still to be earned.`]} />
      <div className="actions">
        {rules?.apprentices && !character.apprenticeship && (
          <Button onClick={() => void apprentice()}>Earn it while adventuring</Button>
        )}
        <Button look="primary" onClick={() => void add()}>
          Take up the class
        </Button>
      </div>
    </Dialog>
  );
}
