import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { modifierSchema, type Traits, traitsSchema } from '@shared/model/content/effect';
import { CREATURE_WORDS, HARM_WORDS, WEAPON_WORDS } from '@shared/packs/presets';
import { Button, IconButton } from '../../ui/Button';
import { Choice } from '../../ui/Menu';
import { bindFields, CheckboxInput, IntegerInput, SelectInput, WordListInput } from '../../ui/form-inputs';
import { partItems, unlessEmpty } from '../../ui/form-parts';
import { OtherParts } from './OtherParts';
import { Tags } from './word-inputs';

const ROLLS = [
  ['attack', 'attack rolls'],
  ['damage', 'damage'],
  ['armor', 'armour'],
  ['save', 'saves'],
  ['check', 'checks'],
  ['initiative', 'initiative'],
  ['skill', 'skills, in percent'],
  ['potency', 'how hard its spells are to resist'],
] as const;

const EDGES = [
  [undefined, 'One die'],
  ['advantage', 'Advantage'],
  ['disadvantage', 'Disadvantage'],
] as const;

const SPEEDS = [
  [0, 'Cannot move'],
  [0.5, 'Half speed'],
  [2, 'Double speed'],
] as const;

const RATES = [
  [0.5, 'Every other round'],
  [2, 'Twice over'],
] as const;

const FLAGS = {
  helpless: 'Cannot act',
  cannotAttack: 'Cannot attack',
  cannotCast: 'Cannot cast spells',
  cannotHeal: 'Magic does not heal it',
  hitWithoutRoll: 'Is hit without a roll',
  berserk: 'Attacks friend or foe',
  endsWithFight: 'Ends with the fight',
} as const;

const FLAG_KEYS = Object.keys(FLAGS) as (keyof typeof FLAGS)[];

/** The defences that a monster, an item or a condition can have, beyond those that always have an input. */
export const DEFENCES: readonly (readonly [label: string, start: Traits])[] = [
  ['Double damage from some things', { doubles: ['fire'] }],
  ['Double damage on a failed save', { doublesIfFailed: ['cold'] }],
  ['Healed by some harm', { healedBy: { tags: ['fire'] } }],
  ['No damage on a save', { noneIfSaved: ['fire'] }],
  ['Needs a better weapon', { needsPlus: 2 }],
  ['Immune to low spells', { immuneToSpellsUpTo: 3 }],
  ['Turns spells or gazes back', { reflects: { tags: ['spell'] } }],
  ['Rusts metal', { rusts: 'wholly' }],
  ['Regenerates', { regenerates: { points: 1 } }],
];

/** The traits that can be added, each with the value that it starts at. */
const PARTS: readonly (readonly [label: string, start: Traits])[] = [
  ...FLAG_KEYS.map((key) => [FLAGS[key], { [key]: true }] as const),
  ['Faster or slower', { speed: 0.5 }],
  ['More or fewer attacks', { attackRate: 0.5 }],
  ['Hurt only by some things', { hurtOnlyBy: ['magic'] }],
  ['Magic resistance', { magicResistance: 25 }],
  ['Sheds light', { light: 30 }],
  ['Infravision', { infravision: 60 }],
  ['Sets or changes a score', { abilities: { str: { set: 18 } } }],
  ['Bars some creatures', { bars: ['undead'] }],
  ['Its blows count as magic', { blowsCountAs: ['magic'] }],
  ['Loses some of its attacks', { cannotAttackWith: ['slashing'] }],
  ['Shares its bonuses with friends', { aura: { feet: 10, condition: 'in an aura' } }],
  ...DEFENCES,
];

const WITH_INPUTS: readonly (keyof Traits)[] = [
  ...FLAG_KEYS,
  ...([
    'modifiers',
    'immune',
    'halves',
    'hurtOnlyBy',
    'speed',
    'attackRate',
    'magicResistance',
    'light',
    'infravision',
  ] as const),
];

interface Props {
  readonly title: string;
  readonly traits?: Traits;
  readonly onTraits: (traits: Traits | undefined) => void;
}

/** What an item gives while it is worn, or a condition while it lasts. */
export function TraitsForm({ traits = {}, onTraits, title }: Props): ReactElement {
  const change = (changes: Traits): void => onTraits(unlessEmpty({ ...traits, ...changes }));
  const trait = bindFields(traitsSchema.shape, traits, change);
  const { modifiers = [], speed } = traits;

  const oddSpeed = SPEEDS.some(([each]) => each === speed) ? [] : [[speed, `× ${speed}`] as const];
  return (
    <section className="stack" aria-label={title}>
      <div className="row">
        <h3 className="caption">{title}</h3>
        <Button compact onClick={() => change({ modifiers: [...modifiers, { on: 'armor', value: 1 }] })}>
          Add a bonus
        </Button>
        <Choice
          compact
          text="Something else"
          items={() => partItems(PARTS, traits, (changed) => onTraits(unlessEmpty(changed)))}
        />
      </div>
      {modifiers.map((modifier, at) => {
        const field = bindFields(modifierSchema.shape, modifier, (changes) =>
          change({ modifiers: modifiers.with(at, { ...modifier, ...changes }) }),
        );
        return (
          <div key={`${at} of ${modifiers.length}`} className="form-row">
            <div className="form-grid grow">
              <IntegerInput label="Bonus" {...field('value')} />
              <SelectInput label="To" span={2} options={ROLLS} {...field('on')} />
              <WordListInput
                label="Only with or against"
                span={2}
                known={[...CREATURE_WORDS, ...HARM_WORDS]}
                {...field('when')}
              />
              <SelectInput label="Rolls with" options={EDGES} {...field('edge')} />
            </div>
            <IconButton
              icon={X}
              look="quiet"
              label="Remove this bonus"
              onClick={() => change({ modifiers: modifiers.length > 1 ? modifiers.toSpliced(at, 1) : undefined })}
            />
          </div>
        );
      })}
      <div className="form-grid">
        <Tags label="Immune to" span={3} known={HARM_WORDS} {...trait('immune')} />
        <Tags label="Half damage from" span={3} known={HARM_WORDS} {...trait('halves')} />
        {'hurtOnlyBy' in traits && <Tags label="Hurt only by" span={2} known={WEAPON_WORDS} {...trait('hurtOnlyBy')} />}
        {speed !== undefined && (
          <SelectInput label="Movement" span={2} options={[...SPEEDS, ...oddSpeed]} {...trait('speed')} />
        )}
        {traits.attackRate && <SelectInput label="Attacks" span={2} options={RATES} {...trait('attackRate')} />}
        {'magicResistance' in traits && (
          <IntegerInput label="Magic resistance, %" span={2} {...trait('magicResistance')} />
        )}
        {'light' in traits && <IntegerInput label="Light, in feet" span={2} {...trait('light')} />}
        {'infravision' in traits && <IntegerInput label="Infravision, in feet" span={2} {...trait('infravision')} />}
        {FLAG_KEYS.map((key) => traits[key] && <CheckboxInput key={key} label={FLAGS[key]} span={2} {...trait(key)} />)}
      </div>
      <OtherParts schema={traitsSchema} value={traits} change={change} omit={WITH_INPUTS} />
    </section>
  );
}
