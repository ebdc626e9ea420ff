import { isFoe } from '../../../model/campaign/creature';
import type { PowerEstimate, Repertoire } from '../../../rules/api/derived';
import { routineFor } from '../../combat/arming';
import { worthOfAttacks } from '../../combat/choices/attacks';
import { canSee } from '../../combat/sight';
import { ROOM_AROUND } from '../../combat/targets';
import { sharesTag } from '../../effects/traits';
import type { Token } from '../tokens';
import { type Arms, isAttack, type Move, type Turn } from './move';
import { usePowerOrNear } from './powers';
import { closeWith, shootAt } from './weapons';

/** One who could shoot goes to strike instead only if that is worth this many times as much. */
const WORTH_CLOSING = 1.5;
const NO_STRIDES = { walk: 0, strike: 0, shoot: 0, charge: 0, withdraw: 0, flee: 0 };

/** Those whom it would attack, in groups from the most wanted to the least. */
function wantedBy({ context: { rules }, mover: { creature, seat }, enemies, attackers }: Turn): (readonly Token[])[] {
  const ordered = enemies.filter(({ id }) => id === seat?.targetId && id === seat.orderedAt);
  if (ordered.length > 0) return [ordered];
  const able = enemies.filter(
    (enemy) => !rules.derived.status(enemy.creature).isHelpless && canSee(rules, creature, enemy.creature),
  );
  const prefers = isFoe(creature) ? (creature.monster.prefers ?? []) : [];
  const hated = able.filter(
    (enemy) =>
      prefers.length > 0 &&
      (attackers.get(enemy.id) ?? 0) < ROOM_AROUND &&
      sharesTag(prefers, rules.derived.profile(enemy.creature).tags),
  );
  return [hated, able.length > 0 ? able : enemies].filter((group) => group.length > 0);
}

function worthOf({ context: { rules }, mover, crowd }: Turn, move: Move): number {
  const target = crowd.scene.tokens.get(move.targetId ?? '');
  return target && move.arms && isAttack(move)
    ? worthOfAttacks(rules, mover.creature, target.creature, move.arms.attacks)
    : 0;
}

function attackOne(turn: Turn, targets: readonly Token[], arms: readonly Arms[], isEngaged: boolean): Move {
  const melee = arms.find(({ attacks }) => attacks[0]?.ranged !== true);
  const missile = arms.find(({ attacks }) => attacks[0]?.ranged === true);
  const shot = missile && !(melee && isEngaged) ? shootAt(turn, targets, missile) : undefined;
  if (shot && !melee) return shot;
  const blow = closeWith(turn, targets, melee);
  if (!shot) return blow;
  return isAttack(blow) && worthOf(turn, blow) > WORTH_CLOSING * worthOf(turn, shot) ? blow : shot;
}

/** What a monster that was handed a missile draws when an enemy is upon it. */
function sideArmsOf({ context: { rules }, mover: { creature } }: Turn, held: readonly Arms[]): Arms[] {
  if (!isFoe(creature) || held.some(({ attacks }) => attacks[0]?.ranged !== true)) return [];
  const routine = routineFor(creature, false);
  if (!routine) return [];
  return [
    { attacks: rules.sheet.attacksOf({ ...creature, routine }), place: creature.monster.routines.indexOf(routine) },
  ];
}

/** What a creature would do of its own accord. One that is in melee stays there, unless it is ordered elsewhere. */
export function chooseMove(
  free: Turn,
  { routines }: Pick<Repertoire, 'routines'>,
  powers: readonly PowerEstimate[],
): Move {
  const { context, crowd, mover } = free;
  const wanted = wantedBy(free);
  const beside = (wanted.at(-1) ?? []).filter((enemy) => crowd.scene.reaches(mover, enemy));
  const turn = beside.length > 0 ? { ...free, strides: NO_STRIDES } : free;
  const kept = beside.filter(({ id }) => id === mover.seat?.targetId);
  const groups =
    beside.length === 0
      ? wanted
      : kept.length > 0
        ? [kept]
        : wanted.map((group) => group.filter((each) => beside.includes(each)));
  const held = routines.length > 0 ? routines : [{ attacks: context.rules.derived.profile(mover.creature).attacks }];
  const arms = [...held, ...(beside.length > 0 ? sideArmsOf(turn, held) : [])].filter(
    ({ attacks }) => attacks.length > 0,
  );
  const moves: Move[] = [];
  for (const targets of groups)
    if (targets.length > 0 && !moves.some(isAttack)) moves.push(attackOne(turn, targets, arms, beside.length > 0));
  const move = moves.find(isAttack) ?? moves.find(({ feet }) => feet > 0) ?? moves[0] ?? closeWith(turn, [], undefined);
  const power = powers.length > 0 ? usePowerOrNear(turn, powers) : undefined;
  return power && power.worth > worthOf(turn, move) ? power.move : move;
}

/** What it does from a place that the referee has chosen. */
export function chooseDeed(
  turn: Turn,
  repertoire: Pick<Repertoire, 'routines'>,
  powers: readonly PowerEstimate[],
): Move {
  return chooseMove({ ...turn, strides: NO_STRIDES }, repertoire, powers);
}
