import type { Creature } from '../../model/campaign/creature';
import type { Fight } from '../../model/campaign/fight';
import { ARMS_LENGTH, type Attack } from '../../model/content/monster';
import type { Battlefield, RangeBand, Situation } from '../../rules/api/battlefield';

/** Face to face, within reach, in the open and in good light. It has every field, so that its copies share one shape. */
export const FACE_TO_FACE: Situation = {
  range: 1,
  cover: 'none',
  from: 'front',
  light: 'lit',
  isApart: undefined,
  blow: undefined,
  target: undefined,
};

const AT_SHORT_RANGE: Situation = { ...FACE_TO_FACE, isApart: true };
const OUT_OF_RANGE: Situation = { ...FACE_TO_FACE, range: 'beyond' };

/** For a fight in which everybody can reach everybody, and nobody moves. */
export const NO_BATTLEFIELD: Battlefield = {
  situation: () => FACE_TO_FACE,
  feetBetween: () => null,
  isScreened: () => false,
};

/** Where each of an attack's bands of range ends, in feet. It is empty for a missile whose range is not known. */
function bandsOf({ ranged, ranges = [], reachFeet = ARMS_LENGTH }: Attack): readonly number[] {
  return ranged ? ranges : [reachFeet];
}

/** How far an attack can be made, in feet. */
export function longestReach({ ranged, ranges, reachFeet = ARMS_LENGTH }: Attack): number {
  return Math.max(ARMS_LENGTH, ranged ? (ranges?.at(-1) ?? Infinity) : reachFeet);
}

/** The situation of an attack across open ground. `feet` is null where the distance is not known. */
export function situationAcross(attack: Attack, feet: number | null): Situation {
  if (feet === null || feet <= ARMS_LENGTH) return FACE_TO_FACE;
  if (feet > longestReach(attack)) return OUT_OF_RANGE;
  const bands = bandsOf(attack);
  let band = 1;
  while (feet > (bands[band - 1] ?? Infinity)) band++;
  return band === 1 ? FACE_TO_FACE : { ...FACE_TO_FACE, range: band as RangeBand };
}

export function canAttack(battlefield: Battlefield, attacker: Creature, target: Creature, attack: Attack): boolean {
  const { range, cover } = battlefield.situation(attacker, target, attack);
  return range !== 'beyond' && cover !== 'full';
}

const GLANCE: Attack = { name: 'glance', ranged: true };

/** Whether no wall or door hides the one from the other. */
export function isInSight(battlefield: Battlefield, watcher: Creature, other: Creature): boolean {
  return battlefield.situation(watcher, other, GLANCE).cover !== 'full';
}

function withManoeuvres({ seats, round }: Fight, attacker: Creature, defender: Creature, place: Situation): Situation {
  const ours = seats[attacker.id];
  const theirs = seats[defender.id];
  if (ours?.manoeuvre === undefined && theirs?.manoeuvre === undefined) return place;
  const charges = ours?.manoeuvre === 'charge' && ours.chargedIn === round;
  const isCharged = theirs?.manoeuvre === 'charge' && theirs.chargedIn === round;
  const blow = charges ? 'charge' : ours?.manoeuvre === 'set' && isCharged ? 'braced' : undefined;
  const target = isCharged ? 'charging' : theirs?.manoeuvre === 'flee' ? 'fleeing' : undefined;
  const { range, cover, from, light, isApart } = place;
  return { range, cover, from, light, isApart, blow, target };
}

/** What the battlefield says of an attack, together with how the two creatures are moving. */
export function situationOn(
  battlefield: Battlefield,
  fight: Fight | null,
  attacker: Creature,
  defender: Creature,
  attack: Attack,
): Situation {
  let place = battlefield.situation(attacker, defender, attack);
  if (attack.ranged === true && place.range === 1 && (battlefield.feetBetween(attacker, defender) ?? 0) > ARMS_LENGTH)
    place = place === FACE_TO_FACE ? AT_SHORT_RANGE : { ...place, isApart: true };
  return fight === null ? place : withManoeuvres(fight, attacker, defender, place);
}
