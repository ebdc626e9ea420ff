import { Settings2, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { type Area, areaSchema, type Power, powerSchema } from '@shared/model/content/effect';
import { type Monster, monsterSchema } from '@shared/model/content/monster';
import { guessPowerFields } from '@shared/packs/guess/power';
import { POWER_PRESETS } from '@shared/packs/presets';
import { IconButton } from '../../ui/Button';
import { unlessNone } from '../../ui/lists';
import { Choice, Menu, type MenuItem } from '../../ui/Menu';
import {
  bindFields,
  CheckboxInput,
  IntegerInput,
  parseField,
  SelectInput,
  TextInput,
  TypedInput,
} from '../../ui/form-inputs';
import type { PartProps } from '../../ui/form-parts';
import { Effects } from './EffectForm';
import { Measures } from './Measures';
import { OtherParts } from './OtherParts';
import { SpellList } from './SpellList';

const TARGETS = [
  ['one', 'One'],
  ['many', 'Several'],
  ['self', 'Itself'],
  ['none', 'Nobody'],
] as const;
const PURPOSES = [
  [undefined, 'As its effects suggest'],
  ['attack', 'Attacks enemies'],
  ['heal', 'Heals'],
  ['protect', 'Protects friends'],
  ['summon', 'Summons help'],
  ['ruling', 'Needs a ruling'],
  ['none', 'Not for fights'],
] as const;
const USUAL_AREA: Area = { shape: 'circle', feet: 30 };
const SHAPES = [[undefined, 'None'] as const, ...areaSchema.shape.shape.options.map((s) => [s, s] as const)];

/** The rarer ways in which a power can work, each with the value that it starts at. */
const WAYS: readonly (readonly [label: string, key: keyof Power, start: unknown])[] = [
  ['Goes off by itself', 'trigger', { on: 'struck', by: ['melee'] }],
  ['Takes no action', 'free', true],
  ['Its area stays', 'lingers', true],
  ['Is a wall', 'wall', { solid: true }],
  ['Needs concentration', 'concentration', true],
  ['Used in only some rounds', 'useChance', 50],
  ['Takes so many hit dice', 'hitDicePool', '2d8'],
  ['Counts creatures by points', 'hitDiceCosts', [{ belowHitDice: 2, cost: 1 }]],
  ['Takes so many hit points', 'hitPointLimit', 100],
];
const NOT_WAYS = (Object.keys(powerSchema.shape) as (keyof Power)[]).filter(
  (key) => !WAYS.some(([, way]) => way === key),
);

/** Without `onRemove` it is a spell's, whose name and uses a day are settled elsewhere. */
export function PowerForm({
  value: power,
  change,
  onRemove,
}: PartProps<Power> & { onRemove?: () => void }): ReactElement {
  const field = bindFields(powerSchema.shape, power, change);
  const { area, effects, duration } = power;
  const size = bindFields(areaSchema.shape, area ?? USUAL_AREA, (changes) =>
    change({ area: area && { ...area, ...changes } }),
  );
  return (
    <div className="stack" role="group" aria-label={`Power: ${power.name}`}>
      <div className="form-row">
        <div className="form-grid grow">
          {onRemove && (
            <TextInput
              label="Power"
              {...field('name')}
              onValue={(name = '') => change(guessPowerFields({ ...power, name }))}
            />
          )}
          {!onRemove && <Measures value={power} change={change} />}
          <SelectInput label="In a fight" span={2} options={PURPOSES} {...field('purpose')} />
          <SelectInput label="Targets" options={TARGETS} {...field('targets')} />
          {power.targets === 'many' && (
            <IntegerInput label="How many" placeholder={area ? 'by area' : 'half'} {...field('takes')} />
          )}
          <SelectInput
            label="Area"
            options={SHAPES}
            value={area?.shape}
            onValue={(shape) => change({ area: shape && { ...USUAL_AREA, ...area, shape } })}
          />
          {area && <IntegerInput label="Feet" {...size('feet')} />}
          {area?.shape === 'line' && <IntegerInput label="Feet wide" {...size('widthFeet')} />}
          {power.targets === 'many' && <TextInput label="At most" placeholder="any" {...field('most')} />}
          {onRemove && <IntegerInput label="Times a day" placeholder="any" {...field('perDay')} />}
          {onRemove && <IntegerInput label="Rounds apart" {...field('recharge')} />}
          {onRemove && (
            <CheckboxInput
              label="Saved against as breath"
              span={2}
              value={power.isBreath ?? power.tags?.includes('breath')}
              onValue={(on) => change({ isBreath: on ?? false, tags: power.tags?.filter((tag) => tag !== 'breath') })}
            />
          )}
          {onRemove && <Measures value={power} change={change} />}
        </div>
        <Choice
          compact
          text="Effect"
          items={() => [
            { label: 'Damage', act: () => change({ effects: [...effects, { damage: '2d6' }] }) },
            {
              label: 'A condition',
              act: () =>
                change({
                  effects: [...effects, { condition: { name: 'stunned', ...(duration && { forDuration: true }) } }],
                }),
            },
            { label: 'Healing', act: () => change({ effects: [...effects, { heal: '1d6' }] }) },
          ]}
        />
        <Menu
          items={() =>
            WAYS.map(([label, key, start]) => ({
              label,
              checked: power[key] !== undefined,
              act: () => change({ [key]: power[key] === undefined ? start : undefined }),
            }))
          }
        >
          <IconButton icon={Settings2} look="quiet" label="How it works" />
        </Menu>
        {onRemove && <IconButton icon={X} look="quiet" label={`Remove ${power.name}`} onClick={onRemove} />}
      </div>
      <OtherParts schema={powerSchema} value={power} change={change} omit={NOT_WAYS} />
      <Effects
        effects={effects}
        hasDuration={duration !== undefined}
        onEffects={(changed) => change({ effects: changed })}
      />
    </div>
  );
}

export function PowersForm({
  value: { powers = [], spells, hitDice, notApplied },
  change,
}: PartProps<Omit<Monster, 'routines'>>): ReactElement {
  const set = (changed: Power[]): void => change({ powers: unlessNone(changed) });
  const presets = (): MenuItem[] =>
    Object.entries(POWER_PRESETS).map(([label, power]) => ({ label, act: () => set([...powers, power]) }));
  const casting = spells ?? { level: Math.min(99, Math.ceil(hitDice.count)), once: [], atWill: [] };
  const spell = bindFields(monsterSchema.shape.spells.unwrap().shape, casting, (changes) => {
    const { level = casting.level, once = [], atWill = [] } = { ...casting, ...changes } as Partial<typeof casting>;
    change({ spells: once.length + atWill.length > 0 ? { level, once, atWill } : undefined });
  });
  return (
    <>
      {powers.map((power, at) => (
        <PowerForm
          key={`${at} of ${powers.length}`}
          value={power}
          change={(changes) => set(powers.with(at, { ...power, ...changes }))}
          onRemove={() => set(powers.toSpliced(at, 1))}
        />
      ))}
      <div className="row">
        <Choice compact text="Add a power" items={presets} />
        <span className="muted small">Used in place of attacking. In dice, {'{L}'} stands for its hit dice.</span>
      </div>
      <div className="form-grid">
        <SpellList label="Spells, once a day each" span={3} {...spell('once')} />
        <SpellList label="Spells at will" span={2} {...spell('atWill')} />
        {spells && <IntegerInput label="Casts as level" {...spell('level')} />}
        {notApplied && (
          <TypedInput
            label="Not applied: delete each as you add it"
            span={6}
            value={notApplied.join('; ')}
            onText={(text) =>
              change({ notApplied: parseField(monsterSchema.shape.notApplied, text.split(/\s*;\s*/).filter(Boolean)) })
            }
          />
        )}
      </div>
    </>
  );
}
