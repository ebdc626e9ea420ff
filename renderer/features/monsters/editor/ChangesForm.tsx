import type { ReactElement } from 'react';
import { InputError } from '@shared/base/errors';
import { describeRoutine } from '@shared/engine/combat/routines';
import { readAttacks } from '@shared/import/monsters/fields/attacks';
import { readHitDice } from '@shared/import/monsters/fields/hit-dice';
import { tidyValue } from '@shared/import/monsters/tidy';
import { formatHitDice } from '@shared/model/content/hit-dice';
import { type MonsterChanges, monsterSchema } from '@shared/model/content/monster';
import { guessAttack } from '@shared/packs/guess/attack';
import { bindFields, IntegerInput, TextInput, TypedInput } from '../../../ui/form-inputs';
import { unlessEmpty } from '../../../ui/form-parts';

const { shape } = monsterSchema;

interface Props {
  readonly value: MonsterChanges | undefined;
  readonly onValue: (changes: MonsterChanges | undefined) => void;
  /** With the numbers that only a variant sets. */
  readonly isVariant?: boolean;
}

/** The numbers in which a leader or a variant differs from its kind. */
export function ChangesForm({ value = {}, onValue, isVariant }: Props): ReactElement {
  const change = (changes: MonsterChanges): void => onValue(unlessEmpty({ ...value, ...changes }));
  const field = bindFields(shape, value, change);
  const readDice = (text: string): void => {
    const read = text ? readHitDice(tidyValue(text)) : undefined;
    if (read === null) throw new InputError('Such as 3, 1-1, 4+1* or 1/2.');
    change({ hitDice: read?.hitDice });
  };
  const readRoutines = (text: string): void => {
    const routines = text ? readAttacks(tidyValue(text), '').routines : undefined;
    if (routines?.length === 0) throw new InputError('Such as 2 × claw 1d4, bite 2d8.');
    change({ routines: routines?.map((routine) => routine.map(guessAttack)) });
  };
  return (
    <>
      <TypedInput
        label="Hit dice"
        placeholder="same"
        value={value.hitDice && formatHitDice(value.hitDice)}
        onText={readDice}
      />
      {isVariant ? (
        <>
          <IntegerInput label="Hit points a die" placeholder="same" {...field('hitPointsPerDie')} />
          <IntegerInput label="Heads" placeholder="same" {...field('heads')} />
        </>
      ) : (
        <TextInput label="Hit points" placeholder="by hit dice" {...field('hitPoints')} />
      )}
      <IntegerInput
        label="Armour class"
        placeholder="same"
        schema={shape.armorClass.unwrap().shape.descending}
        value={value.armorClass?.descending}
        onValue={(descending) => change({ armorClass: descending === undefined ? undefined : { descending } })}
      />
      <TypedInput
        label="Attacks"
        span={isVariant ? 5 : 3}
        placeholder="same"
        value={value.routines?.map(describeRoutine).join(' or ')}
        onText={readRoutines}
      />
      {isVariant && <IntegerInput label="Experience" placeholder="derived" {...field('xp')} />}
    </>
  );
}
