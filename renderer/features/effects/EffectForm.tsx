import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { type Effect, effectSchema } from '@shared/model/content/effect';
import { CREATURE_WORDS, HARM_WORDS } from '@shared/packs/presets';
import { IconButton } from '../../ui/Button';
import { partItems, type PartProps } from '../../ui/form-parts';
import { Menu } from '../../ui/Menu';
import {
  bindFields,
  CheckboxInput,
  IntegerInput,
  parseField,
  SelectInput,
  TextInput,
  TypedInput,
  WordListInput,
} from '../../ui/form-inputs';
import { GivenCondition } from './GivenCondition';
import { ConditionList, Tags } from './word-inputs';

const SAVES = [
  [undefined, 'No save'],
  ['negates', 'Negates'],
  ['half', 'Halves'],
] as const;

const DAMAGES = [
  [undefined, 'Dice or a number'],
  ['current hit points', 'Its current hit points'],
  ['full hit points', 'Its full hit points'],
] as const;

const RECIPIENTS = [
  ['enemies', 'Foes'],
  ['allies', 'Friends'],
  ['self', 'Its user'],
] as const;

/** The parts that can be added, each with the value that it starts at. */
const PARTS: readonly (readonly [label: string, start: Effect])[] = [
  ['Damage', { damage: '1d6' }],
  ['Death', { kills: true }],
  ['A condition', { condition: { name: 'stunned', rounds: '1d4' } }],
  ['Level drain', { drainsLevels: 1 }],
  ['Healing', { heal: '1d6' }],
  ['A cure', { removes: ['poisoned'] }],
  ['Dispelling', { dispels: 50 }],
  ['A change of sides', { changesSide: true }],
  ['Raising the dead', { raises: true }],
  ['An attack roll', { attackRoll: true }],
  ['A bonus to the save', { saveBonus: 2 }],
  ['Only by chance', { chance: 50 }],
  ['Only on a high roll', { onFace: 18 }],
  ['Only after several hits', { afterHits: 2 }],
  ['Spares some creatures', { unless: ['elf'] }],
  ['Only some creatures', { onlyIf: ['person'] }],
  ['Only weak creatures', { belowHitDice: 5 }],
  ['Only friends, foes or its user', { on: 'enemies' }],
  ['One of several ways to use it', { option: 'The first way' }],
  ['A note for the log', { note: '' }],
];

function EffectForm({
  value: effect,
  change,
  hasDuration,
}: PartProps<Effect> & { hasDuration: boolean }): ReactElement {
  const field = bindFields(effectSchema.shape, effect, change);
  const { condition } = effect;
  return (
    <div className="stack grow">
      <div className="form-grid">
        <TextInput label="Called" {...field('name')} />
        <Tags label="Kind of harm" span={2} known={HARM_WORDS} {...field('tags')} />
        <SelectInput label="Save" options={SAVES} {...field('save')} />
        {'saveBonus' in effect && <IntegerInput label="Save bonus" {...field('saveBonus')} />}
        {'damage' in effect && !effect.damageEquals && <TextInput label="Deals" {...field('damage')} />}
        {'damageEquals' in effect && (
          <SelectInput label="Damage is" span={2} options={DAMAGES} {...field('damageEquals')} />
        )}
        {'damageIfSaved' in effect && <TextInput label="If saved" {...field('damageIfSaved')} />}
        {'heal' in effect && <TextInput label="Heals" {...field('heal')} />}
        {'kills' in effect && <CheckboxInput label="Kills" {...field('kills')} />}
        {'corrodes' in effect && <CheckboxInput label="Eats metal" span={2} {...field('corrodes')} />}
        {'drainsLevels' in effect && <IntegerInput label="Levels drained" {...field('drainsLevels')} />}
        {'chance' in effect && <IntegerInput label="Chance, %" {...field('chance')} />}
        {'onFace' in effect && <IntegerInput label="From d20 of" {...field('onFace')} />}
        {'afterHits' in effect && <IntegerInput label="After hits" {...field('afterHits')} />}
        {'unless' in effect && <WordListInput label="Spares" span={2} {...field('unless')} />}
        {'onlyIf' in effect && (
          <WordListInput label="Only affects" span={2} known={CREATURE_WORDS} {...field('onlyIf')} />
        )}
        {'belowHitDice' in effect && (
          <TypedInput
            label="Under hit dice"
            value={effect.belowHitDice}
            onText={(text) =>
              change({ belowHitDice: parseField(effectSchema.shape.belowHitDice, text ? Number(text) : undefined) })
            }
          />
        )}
        {'on' in effect && <SelectInput label="Falls on" options={RECIPIENTS} {...field('on')} />}
        {'option' in effect && <TextInput label="Only when used as" span={2} {...field('option')} />}
        {'removes' in effect && <ConditionList label="Cures" span={2} {...field('removes')} />}
        {'dispels' in effect && <IntegerInput label="Dispels, %" {...field('dispels')} />}
        {'attackRoll' in effect && <CheckboxInput label="Needs a hit" {...field('attackRoll')} />}
        {'changesSide' in effect && <CheckboxInput label="Changes sides" span={2} {...field('changesSide')} />}
        {'raises' in effect && <CheckboxInput label="Raises the dead" span={2} {...field('raises')} />}
        {'note' in effect && <TextInput label="Note" span={3} {...field('note')} />}
      </div>
      {condition && (
        <GivenCondition
          value={condition}
          change={(changes) => change({ condition: { ...condition, ...changes } })}
          hasDuration={hasDuration}
        />
      )}
    </div>
  );
}

interface Props {
  readonly effects: readonly Effect[];
  readonly onEffects: (effects: Effect[]) => void;
  /** Whether they belong to a power that has a duration. */
  readonly hasDuration?: boolean;
}

/** Shows the parts that each effect has. Those that have no input here are kept as they are. */
export function Effects({ effects, onEffects, hasDuration = false }: Props): ReactElement[] {
  return effects.map((effect, at) => {
    const change = (changes: Effect): void => onEffects(effects.with(at, { ...effect, ...changes }));

    return (
      <div key={`${at} of ${effects.length}`} className="form-row effect" role="group" aria-label={`Effect ${at + 1}`}>
        <EffectForm value={effect} change={change} hasDuration={hasDuration} />
        <Menu items={() => partItems(PARTS, effect, (changed) => onEffects(effects.with(at, changed)))}>
          <IconButton icon={Plus} look="quiet" label="Parts of this effect" />
        </Menu>
        <IconButton
          icon={X}
          look="quiet"
          label="Remove this effect"
          onClick={() => onEffects(effects.toSpliced(at, 1))}
        />
      </div>
    );
  });
}
