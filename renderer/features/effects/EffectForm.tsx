import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { type Effect, effectSchema } from '@shared/model/content/effect';
import { HARM_WORDS } from '@shared/packs/presets';
import { IconButton } from '../../ui/Button';
import { Menu, type MenuItem } from '../../ui/Menu';
import { binder, Pick, Tick, Whole, WordList, Words } from '../../ui/form-inputs';
import type { PartProps } from '../../ui/form-parts';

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

/** The parts that can be added, each with the value that it starts at. */
const PARTS: readonly (readonly [label: string, start: Effect])[] = [
  ['Damage', { damage: '1d6' }],
  ['Death', { kills: true }],
  ['A condition', { condition: { name: 'stunned', rounds: '1d4' } }],
  ['Level drain', { drainsLevels: 1 }],
  ['Healing', { heal: '1d6' }],
  ['A bonus to the save', { saveBonus: 2 }],
  ['Only by chance', { chance: 50 }],
  ['Only on a high roll', { onFace: 18 }],
  ['Only after several hits', { afterHits: 2 }],
  ['Spares some creatures', { unless: ['elf'] }],
  ['A note for the log', { note: '' }],
];

function EffectForm({ value: effect, change }: PartProps<Effect>): ReactElement {
  const field = binder(effectSchema.shape, effect, change);
  const { condition } = effect;
  const state =
    condition &&
    binder(effectSchema.shape.condition.unwrap().shape, condition, (changes) => {
      change({ condition: { ...condition, ...changes } });
    });
  return (
    <div className="form-grid grow">
      <Words label="Called" {...field('name')} />
      <WordList label="Kind of harm" span={2} known={HARM_WORDS} {...field('tags')} />
      <Pick label="Save" options={SAVES} {...field('save')} />
      {'saveBonus' in effect && <Whole label="Save bonus" {...field('saveBonus')} />}
      {'damage' in effect && !effect.damageEquals && <Words label="Deals" {...field('damage')} />}
      {'damageEquals' in effect && <Pick label="Damage is" span={2} options={DAMAGES} {...field('damageEquals')} />}
      {'damageIfSaved' in effect && <Words label="If saved" {...field('damageIfSaved')} />}
      {'heal' in effect && <Words label="Heals" {...field('heal')} />}
      {'kills' in effect && <Tick label="Kills" {...field('kills')} />}
      {'corrodes' in effect && <Tick label="Eats metal" span={2} {...field('corrodes')} />}
      {'drainsLevels' in effect && <Whole label="Levels drained" {...field('drainsLevels')} />}
      {state && (
        <>
          <Words label="Leaves it" {...state('name')} />
          <Words label="For rounds" placeholder="till cured" {...state('rounds')} />
          <Words label="Hurt a round" {...state('eachRound')} />
          <Words label="Hurt at its end" {...state('atEnd')} />
        </>
      )}
      {'chance' in effect && <Whole label="Chance, %" {...field('chance')} />}
      {'onFace' in effect && <Whole label="From d20 of" {...field('onFace')} />}
      {'afterHits' in effect && <Whole label="After hits" {...field('afterHits')} />}
      {'unless' in effect && <WordList label="Spares" span={2} {...field('unless')} />}
      {'note' in effect && <Words label="Note" span={3} {...field('note')} />}
    </div>
  );
}

interface Props {
  readonly effects: readonly Effect[];
  readonly onEffects: (effects: Effect[]) => void;
}

/** Shows the parts that each effect has. Those that have no input here are kept as they are. */
export function Effects({ effects, onEffects }: Props): ReactElement[] {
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
        <EffectForm value={effect} change={change} />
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
