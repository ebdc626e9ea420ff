import { Dices, Minus, Plus, SlidersHorizontal } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { describeRoutine } from '@shared/engine/combat/routines';
import { withChoices } from '@shared/engine/monsters/variants';
import type { Foe } from '@shared/model/campaign/creature';
import { foesOfGroup, type Group, type Member } from '@shared/model/campaign/encounter';
import type { Monster } from '@shared/model/content/monster';
import type { Id } from '@shared/model/fields';
import { useActivePacks } from '../../cache/catalogue';
import { useRules } from '../../state/campaign-store';
import { run, send } from '../../state/requests';
import { showOverlay } from '../../state/view';
import { IconButton } from '../../ui/Button';
import { asNumber, Field } from '../../ui/Field';
import { Portrait } from '../../ui/Icon';
import { Choice, Menu } from '../../ui/Menu';
import { MonsterDialog, VariantMenus, weaponItems } from '../monsters';

interface Where {
  readonly id: Id;
  readonly groupId: Id;
}

function editMember(where: Where, memberId: Id, changes: Partial<Member>): Promise<unknown> {
  return run({ type: 'encounter/edit-member', ...where, memberId, changes });
}

function Members({ where, foes }: { where: Where; foes: readonly Foe[] }): ReactElement {
  const rules = useRules();
  const adjustable = (foe: Foe): { label: string; value: string; stat: keyof Foe['stats'] }[] => {
    const figures = rules.sheet.figures(foe).flatMap(({ label, value, stat }) => (stat ? { label, value, stat } : []));
    return figures.some(({ stat }) => stat === 'damage')
      ? figures
      : [...figures, { label: 'Damage', stat: 'damage', value: foe.stats.damage ?? '' }];
  };
  return (
    <table className="data-table members">
      <thead>
        <tr>
          <th>Name</th>
          {foes[0] &&
            adjustable(foes[0]).map(({ label }) => (
              <th key={label} className="figure">
                {label}
              </th>
            ))}
          <th>Weapon</th>
        </tr>
      </thead>
      <tbody>
        {foes.map((foe) => (
          <tr key={foe.id}>
            <td>
              <Field
                label={`Name of ${foe.name}`}
                value={foe.name}
                onCommit={(name) => editMember(where, foe.id, { name: name.trim() || null })}
              />
            </td>
            {adjustable(foe).map(({ label, value, stat }) => (
              <td key={label}>
                <Field
                  label={`${label} of ${foe.name}`}
                  value={value}
                  onCommit={(text) => run({ type: 'encounter/type-over', ...where, memberId: foe.id, stat, text })}
                />
              </td>
            ))}
            <td style={{ maxWidth: 150 }}>
              <Choice
                compact
                text={describeRoutine(rules.sheet.attacksOf(foe))}
                items={() => weaponItems(rules, foe, (routine) => void editMember(where, foe.id, { routine }))}
              />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The menus that make a group older, larger or more headed, while its monster is in one of the campaign's packs. */
function GroupVariants({ where, monster: { id, variantOf } }: { where: Where; monster: Monster }): ReactElement | null {
  const source = useActivePacks()
    .flatMap(({ entries }) => entries.filter(({ monster }) => monster.id === id && monster.name === variantOf?.name))
    .find(({ monster }) =>
      monster.variants?.every(({ choices }, at) => choices.some(({ name }) => name === variantOf?.choices[at])),
    )?.monster;
  if (!source?.variants || !variantOf) return null;
  return (
    <div className="wrap" style={{ margin: '4px 0 0 36px' }}>
      <VariantMenus
        variants={source.variants}
        choices={variantOf.choices}
        onChoose={(choices) => send({ type: 'encounter/vary', ...where, monster: withChoices(source, choices) })}
      />
    </div>
  );
}

export function GroupEditor({ id, group }: { id: Id; group: Group }): ReactElement | null {
  const rules = useRules();
  const [open, setOpen] = useState(false);
  const { monster } = group;
  const where = { id, groupId: group.id };
  const foes = foesOfGroup(group);
  const [first] = foes;
  if (!first) return null;
  const setCount = (count: string | number): Promise<unknown> =>
    run({ type: 'encounter/set-count', ...where, count: String(count) });
  const weapons = [...new Set(foes.map((foe) => describeRoutine(rules.sheet.attacksOf(foe))))].join(' or ');
  const named = group.members.flatMap(({ name }) => name ?? []);
  return (
    <li className="group" aria-label={monster.name}>
      <div className="row">
        <Portrait creature={first} size={28} />
        <div className="grow">
          <div className="clip">
            <button type="button" className="kind" onClick={() => showOverlay(MonsterDialog, { monster })}>
              {monster.name}
            </button>
            {named.length > 0 && <span className="muted small"> with {named.join(', ')}</span>}
          </div>
          <div className="details">
            {rules.sheet.routinesOf(first).length > 1 ? (
              <Menu
                items={() =>
                  weaponItems(rules, first, (routine) => send({ type: 'encounter/arm-group', ...where, routine }))
                }
              >
                <button type="button" title="Choose weapons">
                  {weapons} ▾
                </button>
              </Menu>
            ) : (
              weapons
            )}
            <span>&nbsp;· hp</span>
            {foes.map((foe) => (
              <Field
                key={foe.id}
                className="inline snug"
                style={{ color: 'var(--ink)', textAlign: 'center' }}
                label={`Hit points of ${foe.name}`}
                value={foe.hp}
                onCommit={asNumber((hp) => editMember(where, foe.id, { hp }))}
              />
            ))}
          </div>
        </div>
        <div className="row" style={{ gap: 2 }}>
          <IconButton
            icon={Dices}
            look="quiet"
            label="Roll hit points again"
            onClick={() => send({ type: 'encounter/roll-hit-points', ...where })}
          />
          <IconButton
            icon={SlidersHorizontal}
            look="quiet"
            label="Adjust single creatures"
            aria-pressed={open}
            onClick={() => setOpen(!open)}
            style={{ marginRight: 6 }}
          />
          <IconButton icon={Minus} compact={false} label="One fewer" onClick={() => void setCount(foes.length - 1)} />
          <Field
            className="inline count"
            label="How many, as a number or dice"
            title="A number or dice"
            value={foes.length}
            onCommit={setCount}
          />
          <IconButton icon={Plus} compact={false} label="One more" onClick={() => void setCount(foes.length + 1)} />
        </div>
      </div>
      {monster.variantOf && <GroupVariants where={where} monster={monster} />}
      {open && <Members where={where} foes={foes} />}
    </li>
  );
}
