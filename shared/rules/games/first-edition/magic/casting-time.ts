import { boundsOf } from '../../../../dice/expression';
import { statedDice } from '../../../../dice/stated';
import { canAct, findCombatant } from '../../../../engine/combat/lineup';
import { CASTING } from '../../../../engine/combat/switch-fight';
import { removeConditions, setCondition } from '../../../../engine/effects/conditions';
import { roundsInUnit, SEGMENTS_A_ROUND } from '../../../../engine/effects/spans';
import { usePower, withOption } from '../../../../engine/effects/use';
import type { Condition, Creature } from '../../../../model/campaign/creature';
import type { Fight, Seat } from '../../../../model/campaign/fight';
import type { Power, Spell } from '../../../../model/content/effect';
import { formatSpan, TIME_UNITS, type TimeSpan } from '../../../../model/content/measures';
import type { Phase } from '../../../api/combat';
import type { FightContext, RollContext, RulesContext } from '../../../api/context';
import { FREE_SEGMENT, otherSide } from '../combat/surprise';
import { time } from '../time';

const BEFORE_INITIATIVE = [null, 'surprise', 'declare', 'initiative'];
const AFTER_ATTACKS = ['late-spells', 'morale'];

/** Spells whose casting time has run, so that they are not held a second time. */
const finished = new WeakSet<Power>();

/** A casting time in whole segments. Dice count as their average. */
function segmentsIn(casting: TimeSpan = {}): number {
  const rounds = TIME_UNITS.reduce((sum, unit) => {
    const count = casting[unit] ?? 0;
    const { min, max } = typeof count === 'number' ? { min: count, max: count } : boundsOf(statedDice(count));
    return sum + ((min + max) / 2) * roundsInUnit(unit, time);
  }, 0);
  return Math.floor(rounds * SEGMENTS_A_ROUND + 1e-9);
}

/** Each side acts in the segment that the other side rolled, and a spell's first segment is that one. */
function beatsEnemy({ initiative }: Fight, { side }: Seat, segments: number): boolean {
  return initiative !== null && initiative[otherSide(side)] + Math.max(1, segments) - 1 <= initiative[side];
}

const isCasting = ({ tags }: Condition): boolean => tags?.includes(CASTING) ?? false;

/** Ends the casting condition, and returns the spell's name for the log. */
function stopCasting(creature: Creature): string | undefined {
  return removeConditions(creature, isCasting)[0]?.name.slice(CASTING.length + 1);
}

/** A wound spoils the spell that is being cast, and any that is begun later in the round. */
export function spoilSpell(
  { fight, log }: RollContext & Partial<Pick<RulesContext, 'fight'>>,
  creature: Creature,
): void {
  const seat = fight?.seats[creature.id];
  if (!fight || !seat) return;
  if (!BEFORE_INITIATIVE.includes(fight.phase) && !fight.phase?.startsWith(FREE_SEGMENT)) seat.struckIn = fight.round;
  const spell = stopCasting(creature);
  if (spell)
    log?.({
      kind: 'spoiled',
      about: seat.casting?.spellId,
      who: `${creature.name}’s ${spell}`,
      did: 'is spoiled',
      why: 'hurt before it was finished',
    });
  if (seat.casting) seat.casting = undefined;
}

function isOpposed({ seats, foes }: Fight): boolean {
  return Object.values(foes).some(({ id, hp }) => hp > 0 && seats[id]?.side === 'monsters' && seats[id].left === null);
}

function mustWait(fight: Fight, seat: Seat, segments: number): boolean {
  const { phase, initiative, lostSegments } = fight;
  const free = /^segment-(\d+)/.exec(phase ?? '')?.[1];
  if (free) return segments > Math.max(1, (lostSegments?.count ?? 0) - Number(free) + 1);
  if (segments > SEGMENTS_A_ROUND || BEFORE_INITIATIVE.includes(phase)) return true;
  if (AFTER_ATTACKS.includes(phase ?? '')) return false;
  if (segments === SEGMENTS_A_ROUND) return true;
  const enemyHasActed = initiative === null || initiative[seat.side] < initiative[otherSide(seat.side)];
  return !enemyHasActed && !beatsEnemy(fight, seat, segments);
}

/** Whether a spell takes effect now. If not, it has been spoiled, or waits for its segment. */
export function isCastNow(
  context: RulesContext,
  caster: Creature,
  spell: Spell,
  targets: readonly Creature[],
  level: number,
): boolean {
  const { fight, log } = context;
  const seat = fight?.seats[caster.id];
  if (!fight || !seat || finished.has(spell) || !isOpposed(fight)) return true;
  const name = spell.name.toLowerCase();
  const segments = segmentsIn(spell.casting);
  if (seat.struckIn === fight.round && !beatsEnemy(fight, seat, segments)) {
    log?.({
      kind: 'spoiled',
      about: spell.id,
      who: `${caster.name}’s ${name}`,
      did: 'is spoiled',
      why: 'hurt earlier in the round',
    });
    return false;
  }
  if (!mustWait(fight, seat, segments)) return true;
  const rounds = Math.max(1, Math.ceil(segments / SEGMENTS_A_ROUND));
  const option = spell.chosenOption;
  const targetIds = targets.map(({ id }) => id);
  seat.casting = {
    spellId: spell.id,
    targetIds,
    level,
    round: fight.round + rounds - 1,
    segments,
    ...(option && { option }),
  };
  stopCasting(caster);
  setCondition(caster, {
    name: `${CASTING} ${name}`,
    tags: [CASTING],
    rounds,
    holderId: caster.id,
    traits: { cannotAttack: true },
  });
  log?.({
    kind: 'note',
    about: spell.id,
    who: caster.name,
    did: 'begins the casting',
    why: `it takes ${spell.casting ? formatSpan(spell.casting) : 'a moment'}, and a wound spoils it`,
  });
  return false;
}

function finishSpells(context: FightContext, isDue: (fight: Fight, seat: Seat) => boolean): void {
  for (const combatant of context.combatants) {
    const { seat, creature } = combatant;
    const { casting } = seat;
    if (!casting || !isDue(context.fight, seat)) continue;
    seat.casting = undefined;
    seat.acted = true;
    const name = stopCasting(creature);
    const spell = context.rules.spells.find(({ id }) => id === casting.spellId);
    if (!spell || !name) continue;
    if (!canAct(context.rules, combatant)) {
      context.log?.({
        kind: 'spoiled',
        about: spell.id,
        who: `${creature.name}’s ${name}`,
        did: 'is spoiled',
        why: 'in no state to finish it',
      });
      continue;
    }
    context.log?.({ kind: 'power', about: spell.id, who: `${creature.name}’s ${name}`, did: 'takes effect' });
    const power = { ...withOption(spell, casting.option) };
    finished.add(power);
    const targets = casting.targetIds.flatMap((id) => findCombatant(context, id)?.creature ?? []);
    usePower(context, creature, power, targets, casting.level);
  }
}

function spellPhase(id: string, hint: string, isDue: (fight: Fight, seat: Seat) => boolean): Phase {
  return {
    id,
    label: 'Spells',
    hint,
    isDue: (_rules, { fight, combatants }) => combatants.some(({ seat }) => isDue(fight, seat)),
    roll: { label: 'Finish spells', dice: 'the spell’s dice', make: (context) => finishSpells(context, isDue) },
  };
}

export const EARLY_SPELLS = spellPhase(
  'spells',
  'These spells are finished before the other side can strike.',
  (fight, seat) => seat.casting !== undefined && beatsEnemy(fight, seat, seat.casting.segments),
);
export const LATE_SPELLS = spellPhase(
  'late-spells',
  'The slower spells are finished, if their casters are unhurt.',
  (fight, { casting }) => casting !== undefined && casting.round <= fight.round,
);
