import type { Fight, Seat } from '../model/campaign/fight';

/* These functions copy field by field, which is many times quicker than a spread. Fields that a fight never changes are left alone. */

export function copySeat(from: Seat, to: Seat): void {
  to.side = from.side === 'party' ? 'party' : 'monsters';
  to.targetId = from.targetId;
  to.intent = from.intent;
  to.acted = from.acted;
  to.swings = from.swings;
  to.early = from.early;
  to.committed = from.committed;
  to.initiative = from.initiative;
  to.struckIn = from.struckIn;
  to.casting = from.casting;
  to.left = from.left;
  to.ordered = from.ordered;
  to.leftBy = from.leftBy;
  to.declared = from.declared;
  to.actedOnce = from.actedOnce;
  to.manoeuvre = from.manoeuvre;
  to.retreat = from.retreat;
  to.chargedIn = from.chargedIn;
  to.rank = from.rank;
  to.putAway = from.putAway;
  to.moved = from.moved;
}

export function seatLike(given: Seat): Seat {
  const { side, targetId, intent, acted, swings, early, committed, initiative, struckIn, casting, left, token } = given;
  const { ordered, leftBy, declared, actedOnce, manoeuvre, retreat, chargedIn, rank, putAway, moved } = given;
  return {
    side,
    targetId,
    intent,
    acted,
    swings,
    early,
    committed,
    initiative,
    struckIn,
    casting,
    left,
    token,
    ordered,
    leftBy,
    declared,
    actedOnce,
    manoeuvre,
    retreat,
    chargedIn,
    rank,
    putAway,
    moved,
  };
}

export function copyRound(from: Fight, to: Fight): void {
  to.round = from.round;
  to.phase = from.phase;
  to.surprised = from.surprised;
  to.lostSegments = from.lostSegments;
  to.initiative = from.initiative;
  to.moraleTested = from.moraleTested;
  to.gap = from.gap;
  to.advanced = from.advanced;
  to.pending = [];
}
