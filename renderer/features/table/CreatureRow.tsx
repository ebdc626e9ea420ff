import { Check } from 'lucide-react';
import { memo, type ReactElement, useEffect, useRef } from 'react';
import { roundsUntilBack } from '@shared/engine/combat/absence';
import { activeFight, fateOf, isDead } from '@shared/engine/combat/lineup';
import { conditionRule } from '@shared/engine/effects/conditions';
import { RISING } from '@shared/engine/effects/regeneration';
import { hasTrait, traitsOfCondition } from '@shared/engine/effects/traits';
import { labelOf } from '@shared/engine/map/foe-numbers';
import { formatRounds } from '@shared/engine/time/clock';
import { type Creature, isFoe } from '@shared/model/campaign/creature';
import type { Seat } from '@shared/model/campaign/fight';
import type { Id } from '@shared/model/fields';
import type { Ruleset } from '@shared/rules/api/ruleset';
import { useCampaign, useRules } from '../../state/campaign-store';
import { aimSelectedAt, select, selectedIds } from '../../state/selection';
import { Conditions } from '../../ui/Conditions';
import { HitPoints } from '../../ui/HitPoints';
import { Portrait } from '../../ui/Icon';
import { Menu } from '../../ui/Menu';
import { Name } from '../../ui/Name';
import { classes } from '../../ui/classes';
import { neededAgainst, RankChip } from '../ground';
import { describeClass } from '../party';
import { DieField } from './DieField';
import { creatureItems } from './creature-menu';
import { keepInSight } from './keep-in-sight';

interface Props {
  readonly creature: Creature;
  readonly selected: boolean;
  /** Left out between fights. */
  readonly seat?: Seat;
  readonly target?: Creature;
  /** Whether the fight is waiting for its player's attack roll. */
  readonly awaited?: boolean;
  /** Whether it is a caster who stays out of the melee. */
  readonly holding?: boolean;
}

/** A choice made for one of several selected creatures is made for them all. */
function withSelected(id: Id): Id[] {
  return selectedIds().includes(id) ? [...new Set([id, ...selectedIds()])] : [id];
}

/** What keeps it from acting, if anything does. */
function describeHindrance(rules: Ruleset, creature: Creature, seat: Seat | undefined): string | null {
  const fate = fateOf(rules, creature, seat?.left);
  const within = (rounds: number): string => `in ${formatRounds(rounds, rules.time)}`;
  const rising = creature.conditions.find(({ name }) => name === RISING)?.rounds;
  if (rising) return `gets up ${within(rising)}, unless burnt`;
  if (isDead(rules, creature)) return fate;
  if (seat?.left) {
    const rounds = roundsUntilBack({ seat, creature });
    const away = seat.left === 'aside' ? 'out of the fight' : fate;
    return rounds === Infinity ? away : `${away}; back ${within(rounds)}`;
  }
  const held = creature.conditions.find((condition) => traitsOfCondition(rules, condition).helpless);
  if (!held) return fate;
  const { ends = 'recovers' } = conditionRule(rules, held.name) ?? {};
  return held.rounds === null || held.atEnd !== undefined ? 'cannot act' : `${ends} ${within(held.rounds)}`;
}

function Detail({ creature, seat, target, holding }: Omit<Props, 'selected'>): ReactElement {
  const rules = useRules();
  const needed = useCampaign((campaign) =>
    target && seat && creature.hp > 0 ? neededAgainst(campaign, creature, target) : '',
  );
  const targetLeft = useCampaign((campaign) => Boolean(activeFight(campaign)?.seats[target?.id ?? '']?.left));
  const hindrance = describeHindrance(rules, creature, seat);
  if (hindrance !== null || !seat)
    return <span className="detail clip">{hindrance ?? (isFoe(creature) ? '' : describeClass(rules, creature))}</span>;
  const aim = hasTrait(rules.traitsOf(creature), 'cannotAttack') ? (
    'cannot attack'
  ) : seat.retreat ? (
    seat.retreat === 'flee' ? (
      'running away'
    ) : (
      'withdrawing'
    )
  ) : holding ? (
    'holds back'
  ) : target ? (
    <>
      <span className="clip">→ {target.name},</span>{' '}
      <span>{target.hp <= 0 ? 'down' : targetLeft ? 'out of the fight' : needed}</span>
    </>
  ) : (
    'no target'
  );
  return (
    <Menu items={() => creatureItems(withSelected(creature.id))}>
      <button
        type="button"
        className="detail aim"
        title="Choose a target or another action"
        onClick={(event) => event.stopPropagation()}
      >
        {seat.intent === null ? aim : `will ${seat.intent}`}
      </button>
    </Menu>
  );
}

export const CreatureRow = memo(function CreatureRow({
  creature,
  seat,
  target,
  selected,
  awaited,
  holding,
}: Props): ReactElement {
  const rules = useRules();
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (selected) keepInSight(row.current);
  }, [selected, creature.id]);
  const seenAs = isFoe(creature) && seat?.seenAs !== undefined ? labelOf(creature, seat.seenAs) : creature.name;
  const out = fateOf(rules, creature, seat?.left) !== null;
  return (
    <li
      ref={row}
      className={classes('list-row combatant', selected && 'selected', out && 'out')}
      aria-label={creature.name}
      onClick={(event) => select(creature.id, event)}
      onContextMenu={() => seat && aimSelectedAt(creature.id)}
    >
      <Portrait creature={creature} />
      <div className="grow">
        <div className="name-line">
          <button type="button" className="named" aria-pressed={selected}>
            <Name of={creature.name} />
          </button>
          {seenAs !== creature.name && (
            <span className="chip" title="What the players’ window calls it">
              {seenAs}
            </span>
          )}
          {seat && !out && <RankChip id={creature.id} seat={seat} />}
          {seat?.acted && !out && <Check size={12} className="muted" role="img" aria-label="has acted" />}
          {!isDead(rules, creature) && <Conditions creature={creature} />}
          {!awaited && <span className="armor">{rules.sheet.armorLabel(creature)}</span>}
        </div>
        <Detail creature={creature} seat={seat} target={target} holding={holding} />
      </div>
      {awaited && (
        <DieField
          label={`${creature.name}’s d20`}
          command={(ruling) => ({ type: 'turn/attack', ids: [creature.id], ruling })}
        />
      )}
      <HitPoints creature={creature} />
    </li>
  );
});
