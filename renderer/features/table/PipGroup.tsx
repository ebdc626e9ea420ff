import { ChevronDown, ChevronRight } from 'lucide-react';
import { cloneElement, memo, type ReactElement, useState } from 'react';
import { counted } from '@shared/base/words';
import { canAct, isStanding } from '@shared/engine/combat/lineup';
import { conditionName } from '@shared/engine/effects/conditions';
import type { Creature } from '@shared/model/campaign/creature';
import type { Id } from '@shared/model/fields';
import type { Combatant } from '@shared/rules/api/context';
import type { Ruleset } from '@shared/rules/api/ruleset';
import { useRules } from '../../state/campaign-store';
import { aimSelectedAt, select } from '../../state/selection';
import { useView } from '../../state/view';
import { IconButton } from '../../ui/Button';
import { Portrait } from '../../ui/Icon';
import { classes } from '../../ui/classes';
import { Rows } from './Rows';
import { keepInSight } from './keep-in-sight';

function statesOf(rules: Ruleset, creature: Creature, left: Combatant['seat']['left']): string[] {
  if (creature.hp <= 0) return ['slain'];
  const conditions = creature.conditions.map(({ name }) => conditionName(rules, name));
  return [...new Set(left === null || left === 'aside' ? conditions : [left, ...conditions])];
}

const Pip = memo(function Pip({
  rules,
  creature,
  left,
  selected,
  first,
}: {
  rules: Ruleset;
  creature: Creature;
  left: Combatant['seat']['left'];
  selected: boolean;
  first: boolean;
}): ReactElement {
  const { id, name, hp, maxHp, conditions } = creature;
  const label = [name, hp > 0 && `${hp} of ${maxHp} hit points`, ...statesOf(rules, creature, left)]
    .filter(Boolean)
    .join(', ');
  const state = hp <= 0 ? 'slain' : left ? 'gone' : hp * 2 <= maxHp ? 'low' : hp < maxHp && 'hurt';
  return (
    <button
      type="button"
      ref={selected ? keepInSight : undefined}
      tabIndex={selected || first ? 0 : -1}
      className={classes('pip', state, hp > 0 && conditions.length > 0 && 'afflicted')}
      aria-label={label}
      aria-pressed={selected}
      title={label}
      onClick={(event) => select(id, event)}
      onContextMenu={() => aimSelectedAt(id)}
    >
      {hp > 0 ? hp : '×'}
    </button>
  );
});

function summaryOf(rules: Ruleset, members: readonly Combatant[]): string {
  const able = members.filter((each) => isStanding(each) && canAct(rules, each));
  const retreating = able.filter(({ seat }) => seat.retreat).length;
  const counts = new Map([['fighting', able.length - retreating]]);
  if (retreating > 0) counts.set('retreating', retreating);
  for (const { creature, seat } of members)
    if (creature.hp <= 0 || seat.left || creature.conditions.length > 0)
      for (const state of statesOf(rules, creature, seat.left)) counts.set(state, (counts.get(state) ?? 0) + 1);
  return [...counts].map(([state, count]) => `${count} ${state}`).join(', ');
}

interface Props {
  readonly kind: string;
  readonly members: readonly [Combatant, ...Combatant[]];
  readonly selected: ReadonlySet<Id>;
  readonly children: (member: Combatant) => ReactElement;
}

/** Many monsters of one kind as one row, with a pip for each. It opens to a row for each. */
export function PipGroup({ kind, members, selected, children }: Props): ReactElement {
  const rules = useRules();
  const [open, setOpen] = useState(false);
  const name = counted(members.length, kind);
  const isSelected = ({ creature }: Combatant): boolean => selected.has(creature.id);
  const chosen = members.filter(isSelected);
  const summary = summaryOf(rules, members);
  const selectAll = (): void =>
    useView.setState({ selected: members.filter(isStanding).map(({ creature }) => creature.id) });
  return (
    <div className="pip-group" role="group" aria-label={name}>
      <div className="list-row">
        <Portrait creature={members[0].creature} />
        <button type="button" className="grow" title="Select all that stand" onClick={selectAll}>
          <div className="named clip">{name}</div>
          <div className="muted small">{summary}</div>
        </button>
        <span className="muted small">{rules.sheet.armorLabel(members[0].creature)}</span>
        <IconButton
          icon={open ? ChevronDown : ChevronRight}
          look="quiet"
          label={open ? `Fold the ${name} into one row` : `List each of the ${name}`}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        />
      </div>
      {open ? (
        <Rows items={members} isWanted={isSelected}>
          {children}
        </Rows>
      ) : (
        <>
          <div className="pips">
            {members.map(({ creature, seat }, index) => (
              <Pip
                key={creature.id}
                rules={rules}
                creature={creature}
                left={seat.left}
                first={index === 0}
                selected={selected.has(creature.id)}
              />
            ))}
          </div>
          {/* One key for whoever is chosen, so that the arrows change the row and do not make it anew. */}
          {chosen.length === 1 && <ul>{chosen.map((member) => cloneElement(children(member), { key: 'chosen' }))}</ul>}
        </>
      )}
    </div>
  );
}
