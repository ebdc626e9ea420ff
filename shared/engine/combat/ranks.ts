import { type Creature, isFoe } from '../../model/campaign/creature';
import type { Fight, Seat } from '../../model/campaign/fight';
import { ARMS_LENGTH, type Attack, isLarge } from '../../model/content/monster';
import type { Id, Side } from '../../model/fields';
import type { Battlefield, Situation } from '../../rules/api/battlefield';
import type { Combatant, FightContext, Lineup } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { longestReach, situationAcross } from './battlefield';
import { isHelpless, isStanding } from './lineup';
import { feetGone } from './strides';

/* A fight with no map: two front ranks with a gap between them, and others behind each. */

type Ranked = Lineup & Pick<FightContext, 'rules'>;

/** How many can get at one creature of a man's size that stands in a line, and at one that does not. */
const ROOM_BEFORE = 3;
const ROOM_ALL_ROUND = 6;

export function isBehind({ rank }: Seat): boolean {
  return rank !== undefined && rank !== 'front';
}

function isAble(rules: Ruleset, combatant: Combatant): boolean {
  return isStanding(combatant) && !isHelpless(combatant.creature, rules);
}

function countFront({ rules, combatants }: Ranked, side: Side): number {
  let count = 0;
  for (const each of combatants)
    if (each.seat.side === side && each.seat.rank === 'front' && isAble(rules, each)) count++;
  return count;
}

/** How many of a side can fight at once: as many as the ground allows, and as can get at the enemy. */
function roomFor({ fight, combatants }: Lineup, side: Side): number {
  if (fight.gap === undefined) return fight.frontage ?? Infinity;
  let front = 0;
  let each = ROOM_ALL_ROUND;
  for (const enemy of combatants) {
    const { seat, creature } = enemy;
    if (seat.side === side || !isStanding(enemy)) continue;
    if (isBehind(seat)) each = ROOM_BEFORE;
    else front += isFoe(creature) && isLarge(creature.monster) ? 2 : 1;
  }
  return Math.min(fight.frontage ?? Infinity, Math.max(ROOM_ALL_ROUND, front * each));
}

/** Gives a rank to each creature that has none. */
export function placeNewcomers(lineup: Ranked): void {
  const { fight, combatants } = lineup;
  if (fight.gap === undefined && fight.frontage === undefined) return;
  for (const side of ['party', 'monsters'] as const) {
    const newcomers = combatants.filter(({ seat }) => seat.side === side && seat.rank === undefined);
    if (newcomers.length === 0) continue;
    let room = roomFor(lineup, side) - countFront(lineup, side);
    for (const each of newcomers) each.seat.rank = !isAble(lineup.rules, each) || room-- > 0 ? 'front' : 'waiting';
  }
}

function fillFront(lineup: Ranked, side: Side): void {
  const { rules, combatants } = lineup;
  let size = 0;
  let front = 0;
  let behind = 0;
  for (const each of combatants) {
    if (each.seat.side !== side) continue;
    size++;
    if (!isAble(rules, each)) continue;
    if (isBehind(each.seat)) behind++;
    else front++;
  }
  if (behind === 0) return;
  const room = roomFor(lineup, side);
  const stepUp = (rank: Seat['rank'], wanted: number): void => {
    for (let at = 0; at < combatants.length && front < wanted; at++) {
      const each = combatants[at] as Combatant;
      if (each.seat.side !== side || each.seat.rank !== rank || !isAble(rules, each)) continue;
      each.seat.rank = 'front';
      front++;
    }
  };
  stepUp('waiting', room);
  stepUp('back', Math.min(room, Math.ceil(size / 2)));
  stepUp('held', 1);
}

/** Fills the gaps in each front rank from behind. */
export function closeRanks(lineup: Ranked): void {
  fillFront(lineup, 'party');
  fillFront(lineup, 'monsters');
}

/** Forms the front ranks afresh, as when the ground has changed. Those who keep back by choice stay there. */
export function formRanks(lineup: Ranked): void {
  for (const { seat } of lineup.combatants) if (seat.rank === 'front' || seat.rank === 'waiting') seat.rank = undefined;
  placeNewcomers(lineup);
  closeRanks(lineup);
}

/** One who withdraws gets behind a friend, or with nobody left in front opens the gap. One who flees is gone. */
function leaveMelee({ rules, fight, combatants, log }: FightContext, leaver: Combatant): void {
  const { seat, creature } = leaver;
  if (seat.manoeuvre === 'flee') {
    seat.left = 'fled';
    log?.({ kind: 'departure', about: 'flee', who: creature.name, did: 'gets away' });
    return;
  }
  const friends = combatants.filter((each) => each.seat.side === seat.side && isAble(rules, each));
  const staying = friends.filter((each) => each.seat.manoeuvre !== 'withdraw' && each.seat.manoeuvre !== 'flee');
  if (staying.length > 0) {
    seat.rank = 'held';
    log?.({
      kind: 'movement',
      about: 'withdraw',
      who: creature.name,
      did: 'falls back',
      what: 'behind the front rank',
    });
  } else if (leaver === friends.find((each) => each.seat.manoeuvre === 'withdraw')) {
    const feet = Math.min(...friends.map((each) => rules.derived.strides(each.creature).withdraw));
    fight.gap = Math.max(ARMS_LENGTH, fight.gap ?? 0) + feet;
    const why = `the sides are ${fight.gap} ft apart`;
    log?.({ kind: 'movement', about: 'withdraw', who: creature.name, did: 'gives ground', why });
  }
}

export class Ranks implements Battlefield {
  constructor(
    private readonly rules: Ruleset,
    private readonly fight: Fight,
    private readonly combatants: readonly Combatant[],
    private readonly inTheDark?: readonly Id[],
  ) {}

  situation(attacker: Creature, defender: Creature, attack: Attack): Situation {
    const situation = situationAcross(attack, this.feetBetween(attacker, defender));
    return this.inTheDark?.includes(attacker.id) === true ? { ...situation, light: 'dark' } : situation;
  }

  /** It is measured from `one`, which may have been left behind as its side advanced. */
  feetBetween(one: Creature, other: Creature): number | null {
    const { seats, gap } = this.fight;
    const ours = seats[one.id];
    const theirs = seats[other.id];
    if (ours === undefined || theirs === undefined || ours.side === theirs.side) return null;
    if (gap === ARMS_LENGTH && ours.rank === 'front' && theirs.rank === 'front' && this.fight.advanced === undefined)
      return gap;
    const depth = (ours.rank === 'waiting' ? 2 * ARMS_LENGTH : this.depthOf(ours)) + this.depthOf(theirs);
    return gap === undefined && depth === 0 ? null : this.feetToGo(ours) + ARMS_LENGTH + depth;
  }

  areAtGrips(one: Combatant, other: Combatant): boolean {
    return !isBehind(one.seat) && !isBehind(other.seat) && this.feetToGo(one.seat) === 0;
  }

  isScreened({ seat }: Combatant): boolean {
    return isBehind(seat);
  }

  /** A side's front rank is as far forward as the one of them who has gone furthest. */
  approach(mover: Creature, target: Creature, attack: Attack, mostFeet: number): number {
    const { fight } = this;
    const seat = fight.seats[mover.id];
    if (seat === undefined || fight.gap === undefined || isBehind(seat)) return 0;
    const wanted = (this.feetBetween(mover, target) ?? 0) - longestReach(attack);
    const went = Math.floor(Math.min(mostFeet, wanted, this.feetToGo(seat)));
    if (went <= 0) return 0;
    const feet = feetGone(fight, seat) + went;
    seat.moved = { round: fight.round, feet };
    const { party = 0, monsters = 0 } = fight.advanced ?? {};
    const gained = Math.floor(feet - (seat.side === 'party' ? party : monsters));
    if (gained > 0) {
      fight.gap = Math.max(ARMS_LENGTH, fight.gap - gained);
      fight.advanced = seat.side === 'party' ? { party: feet, monsters } : { party, monsters: feet };
    }
    return went;
  }

  endRound(context: FightContext): void {
    if (this.fight.advanced !== undefined) this.fight.advanced = undefined;
    for (const each of this.combatants) {
      const { manoeuvre } = each.seat;
      if ((manoeuvre === 'flee' || manoeuvre === 'withdraw') && isAble(this.rules, each)) leaveMelee(context, each);
    }
    closeRanks(context);
  }

  /** How far it must go to be at the enemy's front rank. */
  private feetToGo(seat: Seat): number {
    const { gap = 0, advanced } = this.fight;
    const lag = advanced === undefined ? 0 : Math.max(0, advanced[seat.side] - feetGone(this.fight, seat));
    return Math.max(0, gap - ARMS_LENGTH) + lag;
  }

  /** Those behind are exposed once nobody is left in front of them. */
  private depthOf(seat: Seat): number {
    if (!isBehind(seat)) return 0;
    for (const each of this.combatants)
      if (each.seat.side === seat.side && !isBehind(each.seat) && isAble(this.rules, each)) return ARMS_LENGTH;
    return 0;
  }
}
