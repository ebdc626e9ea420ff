import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { type Effect, effectSchema } from '@shared/model/content/effect';
import { CREATURE_WORDS, HARM_WORDS } from '@shared/packs/presets';
import { IconButton } from '../../ui/Button';
import { Menu, type MenuItem } from '../../ui/Menu';
import { binder, fitting, Pick, Tick, Typed, Whole, WordList, Words } from '../../ui/form-inputs';
import type { PartProps } from '../../ui/form-parts';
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
  const field = binder(effectSchema.shape, effect, change);
  const { condition } = effect;
  return (
    <div className="stack grow">
      <div className="form-grid">
        <Words label="Called" {...field('name')} />
        <Tags label="Kind of harm" span={2} known={HARM_WORDS} {...field('tags')} />
        <Pick label="Save" options={SAVES} {...field('save')} />
        {'saveBonus' in effect && <Whole label="Save bonus" {...field('saveBonus')} />}
        {'damage' in effect && !effect.damageEquals && <Words label="Deals" {...field('damage')} />}
        {'damageEquals' in effect && <Pick label="Damage is" span={2} options={DAMAGES} {...field('damageEquals')} />}
        {'damageIfSaved' in effect && <Words label="If saved" {...field('damageIfSaved')} />}
        {'heal' in effect && <Words label="Heals" {...field('heal')} />}
        {'kills' in effect && <Tick label="Kills" {...field('kills')} />}
        {'corrodes' in effect && <Tick label="Eats metal" span={2} {...field('corrodes')} />}
        {'drainsLevels' in effect && <Whole label="Levels drained" {...field('drainsLevels')} />}
        {'chance' in effect && <Whole label="Chance, %" {...field('chance')} />}
        {'onFace' in effect && <Whole label="From d20 of" {...field('onFace')} />}
        {'afterHits' in effect && <Whole label="After hits" {...field('afterHits')} />}
        {'unless' in effect && <WordList label="Spares" span={2} {...field('unless')} />}
        {'onlyIf' in effect && <WordList label="Only affects" span={2} known={CREATURE_WORDS} {...field('onlyIf')} />}
        {'belowHitDice' in effect && (
          <Typed
            label="Under hit dice"
            value={effect.belowHitDice}
            onText={(text) =>
              change({ belowHitDice: fitting(effectSchema.shape.belowHitDice, text ? Number(text) : undefined) })
            }
          />
        )}
        {'on' in effect && <Pick label="Falls on" options={RECIPIENTS} {...field('on')} />}
        {'option' in effect && <Words label="Only when used as" span={2} {...field('option')} />}
        {'removes' in effect && <ConditionList label="Cures" span={2} {...field('removes')} />}
        {'dispels' in effect && <Whole label="Dispels, %" {...field('dispels')} />}
        {'attackRoll' in effect && <Tick label="Needs a hit" {...field('attackRoll')} />}
        {'changesSide' in effect && <Tick label="Changes sides" span={2} {...field('changesSide')} />}
        {'raises' in effect && <Tick label="Raises the dead" span={2} {...field('raises')} />}
        {'note' in effect && <Words label="Note" span={3} {...field('note')} />}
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
    const parts = (): MenuItem[] =>
      PARTS.map(([label, start]) => {
        const checked = Object.keys(start).every((key) => key in effect);
        const without = Object.fromEntries(Object.entries(effect).filter(([key]) => !(key in start)));
        return { label, checked, act: () => (checked ? onEffects(effects.with(at, without)) : change(start)) };
      });
    return (
      <div key={`${at} of ${effects.length}`} className="form-row effect" role="group" aria-label={`Effect ${at + 1}`}>
        <EffectForm value={effect} change={change} hasDuration={hasDuration} />
        <Menu items={parts}>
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
