import type { ReactElement } from 'react';
import { InputError } from '@shared/base/errors';
import { describeSaveClasses } from '@shared/engine/monsters/rule-fields';
import { type Attack, attackSchema, BY_HIT_DICE, monsterSchema, SIZE_CLASSES } from '@shared/model/content/monster';
import { TURNED_AS } from '@shared/packs/guess/name';
import { guessAgain } from '@shared/packs/guess/revise';
import { readSaveClasses } from '@shared/packs/guess/stat-block';
import { CREATURE_WORDS } from '@shared/packs/presets';
import { Button } from '../../../ui/Button';
import {
  bindFields,
  CheckboxInput,
  IntegerInput,
  parseField,
  SelectInput,
  TypedInput,
  WordListInput,
} from '../../../ui/form-inputs';
import type { PartProps } from '../../../ui/form-parts';
import { type MonsterDraft, ruleFieldsIn } from './draft';

const { shape } = monsterSchema;
const SIZES = SIZE_CLASSES.map((size) => [size, size] as const);
const CREATURE_TAGS = [...CREATURE_WORDS.filter((word) => word !== 'large'), 'lawful', 'neutral', 'chaotic'];
const BLOW_TAGS = ['slashing', 'piercing', 'blunt', 'metal', 'silver', 'magic'];

function labeller<Field>(guessed: readonly Field[] = []): (label: string, field: Field) => string {
  return (label, field) => (guessed.includes(field) ? `${label} (guessed)` : label);
}

function numbersIn(text: string): number[] {
  if (/[^\d\s,/]/.test(text)) throw new InputError('Numbers with commas between them.');
  return (text.match(/\d+/g) ?? []).map(Number);
}

/** What the rules go by. Each field follows the monster's name and words until the referee sets it. */
export function RuleFieldsForm({ value: draft, change }: PartProps<MonsterDraft>): ReactElement {
  const { tags, turnedAs, speeds, saves } = draft;
  const field = bindFields(shape, draft, change);
  const label = labeller(draft.guessed);
  const speed = bindFields(shape.speeds.unwrap().partial().shape, { ...speeds }, (changes) => {
    const { usual, ...others } = { usual: 120, ...speeds, ...changes } as Partial<NonNullable<typeof speeds>>;
    change({ speeds: usual === undefined ? undefined : { usual, ...others } });
  });
  const readClasses = (text: string): void => {
    const saveClasses = text ? readSaveClasses(text) : [];
    if (!saveClasses) throw new InputError('Such as Fighter 4, or Cleric 5, Thief 4.');
    change({ saveClasses });
  };
  const rows = new Set([...TURNED_AS, turnedAs ?? BY_HIT_DICE, BY_HIT_DICE]);
  return (
    <>
      <div className="form-grid">
        <WordListInput
          label={label('Counts as', 'tags')}
          span={4}
          known={CREATURE_TAGS}
          {...field('tags')}
          onValue={(words = []) => change({ tags: words })}
        />
        <SelectInput
          label={label('Size class', 'sizeClass')}
          span={2}
          options={SIZES}
          {...field('sizeClass')}
          value={draft.sizeClass ?? 'medium'}
        />
        <IntegerInput label={label('Speed, ft', 'speeds')} span={2} placeholder="120" {...speed('usual')} />
        <IntegerInput label="Flying" {...speed('fly')} />
        <IntegerInput label="Swimming" {...speed('swim')} />
        <CheckboxInput label="A round, in every game" span={2} {...speed('perRound')} />
        <TypedInput
          label={label('Saving class', 'saveClasses')}
          span={2}
          placeholder="by hit dice"
          value={describeSaveClasses(draft)}
          onText={readClasses}
        />
        {saves && (
          <TypedInput
            label={label('Five saves', 'saves')}
            span={2}
            value={saves.join(', ')}
            onText={(text) => change({ saves: parseField(shape.saves, numbersIn(text)) })}
          />
        )}
        {tags?.includes('undead') && (
          <SelectInput
            label={label('Turned as', 'turnedAs')}
            span={2}
            options={[...rows].map((row) => [row, row === BY_HIT_DICE ? 'its hit dice' : row])}
            {...field('turnedAs')}
          />
        )}
      </div>
      <div className="row">
        <Button compact onClick={() => change(ruleFieldsIn(guessAgain({ ...draft, routines: [] })))}>
          Guess again
        </Button>
        <span className="muted small">The rules read these fields, and never a name or the words below.</span>
      </div>
    </>
  );
}

/** What kind of blow an attack is, and how far it goes. */
export function BlowFields({ value: attack, change }: PartProps<Attack>): ReactElement {
  const field = bindFields(attackSchema.shape, attack, change);
  const label = labeller(attack.guessed);
  return (
    <>
      <WordListInput
        label={label('Kind of blow', 'tags')}
        span={2}
        known={BLOW_TAGS}
        {...field('tags')}
        onValue={(tags = []) => change({ tags })}
      />
      <TypedInput
        label={attack.base ? label('Weapon', 'base') : 'Weapon'}
        span={2}
        placeholder="none"
        value={attack.base}
        onText={(text) => change({ base: parseField(attackSchema.shape.base, text.toLowerCase()) })}
      />
      {attack.ranged ? (
        <TypedInput
          label={label('Ranges, ft', 'ranges')}
          span={2}
          placeholder="50, 100, 150"
          value={attack.ranges?.join(', ')}
          onText={(text) => change({ ranges: parseField(attackSchema.shape.ranges, numbersIn(text)) })}
        />
      ) : (
        <IntegerInput label={label('Reach, ft', 'reachFeet')} span={2} {...field('reachFeet')} />
      )}
    </>
  );
}
