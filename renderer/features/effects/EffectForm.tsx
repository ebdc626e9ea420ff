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
import { OtherParts } from './OtherParts';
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
  ['A drained level restored', { restoresLevelWithin: '1440x{L}' }],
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

const RARER_PARTS: typeof PARTS = [
  ['Another form', { transforms: { monsterId: 'lion' } }],
  ['Summoning', { summons: { monsterId: 'skeleton', count: '1d4' } }],
  ['Pushing or pulling', { moves: { way: 'away', feet: '10' } }],
  ['Splitting in two', { splits: true }],
  ['A share of its hit points', { takesShare: 0.5 }],
  ['All but a few hit points', { leaves: '1d4' }],
  ['The blow’s damage again', { repeatsBlow: 1 }],
  ['Feeding on the damage', { feeds: 1 }],
  ['Healing all but a few points', { healsAllBut: '1d4' }],
  ['A lasting change of a score', { changesScore: { ability: 'str', loses: '1' } }],
  ['A condition on a save', { conditionIfSaved: { name: 'stunned', rounds: '1' } }],
  ['A row of a random table', { onRoll: { dice: '1d6', from: 1, to: 3 } }],
  ['Only strong creatures', { fromHitDice: 5 }],
  ['Only at some hit points', { hitPoints: [1, 30] }],
  ['Only so many creatures', { most: '1d6' }],
  ['Only so many hit points in all', { hitPointLimit: 60 }],
  ['Only on a hit to spare', { byMargin: 4 }],
  ['Only after heavy wounds', { afterShare: 0.5 }],
  ['Only as a fight opens', { onlyWhen: 'first round' }],
];

const WITH_INPUTS: readonly (keyof Effect)[] = [
  ...PARTS.flatMap(([, start]) => Object.keys(start) as (keyof Effect)[]),
  ...(['name', 'tags', 'save', 'damageEquals', 'damageIfSaved', 'corrodes'] as const),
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
        {'restoresLevelWithin' in effect && (
          <TextInput label="Level lost within, rounds" span={2} {...field('restoresLevelWithin')} />
        )}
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
      <OtherParts schema={effectSchema} value={effect} change={change} omit={WITH_INPUTS} />
      {condition && (
        <GivenCondition
          value={condition}
          onValue={(changed) => change({ condition: changed })}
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

/** Shows the parts that each effect has. */
export function Effects({ effects, onEffects, hasDuration = false }: Props): ReactElement[] {
  return effects.map((effect, at) => {
    const change = (changes: Effect): void => onEffects(effects.with(at, { ...effect, ...changes }));

    return (
      <div key={`${at} of ${effects.length}`} className="form-row effect" role="group" aria-label={`Effect ${at + 1}`}>
        <EffectForm value={effect} change={change} hasDuration={hasDuration} />
        <Menu
          items={() => partItems([...PARTS, ...RARER_PARTS], effect, (changed) => onEffects(effects.with(at, changed)))}
        >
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
