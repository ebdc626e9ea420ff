import { X } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import { z } from 'zod';
import { attackSchema, monsterSchema } from '@shared/model/content/monster';
import { guessAttack } from '@shared/packs/guess/attack';
import { reviseAttack } from '@shared/packs/guess/revise';
import { HIT_PRESETS } from '@shared/packs/presets';
import { Button, IconButton } from '../../../ui/Button';
import { unlessNone } from '../../../ui/lists';
import { Choice, type MenuItem } from '../../../ui/Menu';
import { bindFields, CheckboxInput, IntegerInput, TextInput } from '../../../ui/form-inputs';
import type { PartProps } from '../../../ui/form-parts';
import { Effects } from '../../effects';
import { BlowFields } from './RuleFieldsForm';
import { type AttackRow, type MonsterDraft, NEW_ATTACK } from './draft';

const BITE = guessAttack({ name: 'bite', damage: '1d6' });
const ROW_SHAPE = { times: z.int().min(1).max(100) };

function AttackForm({ value: row, change, onRemove }: PartProps<AttackRow> & { onRemove: () => void }): ReactElement {
  const { attack } = row;
  const edit = (changes: Partial<typeof attack>): void =>
    change({ attack: reviseAttack(attack, { ...attack, ...changes }) });
  const field = bindFields(attackSchema.shape, attack, edit);
  const { onHit = [] } = attack;
  const presets = (): MenuItem[] =>
    Object.entries(HIT_PRESETS).map(([label, effect]) => ({ label, act: () => edit({ onHit: [...onHit, effect] }) }));
  return (
    <div className="stack" role="group" aria-label={`Attack: ${attack.name}`}>
      <div className="form-row">
        <div className="form-grid grow">
          <IntegerInput label="Times" {...bindFields(ROW_SHAPE, row, change)('times')} />
          <TextInput label="Attack" span={2} {...field('name')} />
          <TextInput label="Damage" {...field('damage')} />
          <IntegerInput label="To hit" {...field('toHit')} />
          <CheckboxInput label="Missile" {...field('ranged')} />
          <BlowFields value={attack} change={edit} />
          {'effect' in attack && <TextInput label="On a hit, in words" span={6} {...field('effect')} />}
        </div>
        <Choice
          compact
          text="On a hit"
          items={() => [...presets(), 'line', { label: 'In words only', act: () => edit({ effect: attack.effect }) }]}
        />
        <IconButton icon={X} look="quiet" label={`Remove ${attack.name}`} onClick={onRemove} />
      </div>
      <Effects effects={onHit} onEffects={(effects) => edit({ onHit: unlessNone(effects) })} />
    </div>
  );
}

export function AttacksForm({ value: { routines, weaponUse }, change }: PartProps<MonsterDraft>): ReactElement {
  const set = (at: number, rows: readonly AttackRow[]): void =>
    change({ routines: routines.with(at, rows).filter(({ length }) => length > 0) });
  const another = (text: string): ReactElement => (
    <Button compact onClick={() => change({ routines: [...routines, [NEW_ATTACK]] })}>
      {text}
    </Button>
  );
  const weapon =
    weaponUse &&
    bindFields(monsterSchema.shape.weaponUse.unwrap().shape, weaponUse, (changes) => {
      change({ weaponUse: { ...weaponUse, ...changes } });
    });
  return (
    <>
      {routines.map((rows, at) => (
        <Fragment key={`${at} of ${routines.length}`}>
          {at > 0 && <p className="muted">Or, in place of that:</p>}
          {rows.map((row, nth) => (
            <AttackForm
              key={`${nth} of ${rows.length}`}
              value={row}
              change={(changes) => set(at, rows.with(nth, { ...row, ...changes }))}
              onRemove={() => set(at, rows.toSpliced(nth, 1))}
            />
          ))}
          <div className="wrap">
            <Button compact onClick={() => set(at, [...rows, { times: 1, attack: BITE }])}>
              Add an attack
            </Button>
            {at === routines.length - 1 && another('Add another way to attack')}
          </div>
        </Fragment>
      ))}
      {routines.length === 0 && <div className="wrap">{another('Add an attack')}</div>}
      <div className="form-grid">
        <CheckboxInput
          label="Can use any weapon"
          span={2}
          value={weaponUse !== undefined}
          onValue={(on) => change({ weaponUse: on ? {} : undefined })}
        />
        {weapon && <IntegerInput label="Its bonus to hit" {...weapon('toHit')} />}
        {weapon && <IntegerInput label="And to damage" {...weapon('damage')} />}
      </div>
    </>
  );
}
