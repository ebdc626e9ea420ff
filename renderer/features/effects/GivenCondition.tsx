import type { ReactElement } from 'react';
import { didYouMean } from '@shared/base/unknown-keys';
import { describeTraits } from '@shared/engine/effects/describe';
import { type Effect, effectSchema } from '@shared/model/content/effect';
import { unknownWordsIn } from '@shared/packs/vocabulary';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Menu';
import { bindFields, SelectInput, TextInput } from '../../ui/form-inputs';
import { partItems } from '../../ui/form-parts';
import { OtherParts } from './OtherParts';
import { TraitsForm } from './TraitsForm';
import { useKnownWords } from './known-words';
import { ConditionName } from './word-inputs';

type Given = NonNullable<Effect['condition']>;

const LENGTHS = [
  [undefined, 'Some rounds'],
  [true, 'The duration'],
] as const;

const PARTS: readonly (readonly [label: string, start: Partial<Given>])[] = [
  ['Its bearer can cut free', { breaksAt: 10 }],
  ['A check ends it', { escape: { check: 'str' } }],
  ['It kills when it runs out', { fatal: true }],
  ['A fresh save now and then', { savesEvery: '1' }],
  ['It soaks up damage', { pool: 'absorb', points: '10' }],
  ['A second one adds to it', { stacks: true }],
];

const WITH_INPUTS = ['name', 'reminder', 'forDuration', 'rounds', 'eachRound', 'atEnd', 'traits'] as const;
const givenSchema = effectSchema.shape.condition.unwrap();

interface Props {
  readonly value: Given;
  readonly onValue: (value: Given) => void;
  /** Whether it belongs to a power whose duration it can share. */
  readonly hasDuration: boolean;
}

/** The condition that an effect gives. */
export function GivenCondition({ value, onValue, hasDuration }: Props): ReactElement {
  const change = (changes: Partial<Given>): void => onValue({ ...value, ...changes });
  const { conditions, vocabulary } = useKnownWords();
  const field = bindFields(givenSchema.shape, value, change);
  const declared = conditions.find(({ id }) => id === value.name);
  const isUnknown = unknownWordsIn({ condition: value }, vocabulary).some(
    ({ path }) => path.join() === 'condition,name',
  );
  const already = describeTraits(declared?.traits ?? {}).join(', ');
  return (
    <>
      <div className="form-grid">
        <ConditionName label="Condition" value={value.name} onValue={(name) => change({ name, reminder: undefined })} />
        {(hasDuration || value.forDuration) && (
          <SelectInput label="Lasts" options={LENGTHS} {...field('forDuration')} />
        )}
        {!value.forDuration && <TextInput label="For rounds" placeholder="till cured" {...field('rounds')} />}
        <TextInput label="Damage a round" {...field('eachRound')} />
        <TextInput label="Damage at its end" {...field('atEnd')} />
      </div>
      <div className="row">
        <span className={isUnknown ? 'next small grow' : 'muted small grow'}>
          {isUnknown
            ? `The game has no such condition, so it changes no roll.${didYouMean(value.name, vocabulary.conditions.keys())}`
            : already && `In this game: ${already}.`}
        </span>
        {isUnknown && (
          <Button compact onClick={() => change({ reminder: true })}>
            It is only a reminder
          </Button>
        )}
        {!value.traits && (
          <Button compact onClick={() => change({ traits: { modifiers: [{ on: 'armor', value: 1 }] } })}>
            {already ? 'Add to what it does' : 'Say what it does'}
          </Button>
        )}
        <Choice
          compact
          text="More"
          items={() => partItems<Partial<Given>>(PARTS, value, (changed) => onValue({ ...changed, name: value.name }))}
        />
      </div>
      <OtherParts schema={givenSchema} value={value} change={change} omit={WITH_INPUTS} />
      {value.traits && (
        <TraitsForm title={`While ${value.name}`} traits={value.traits} onTraits={(traits) => change({ traits })} />
      )}
    </>
  );
}
