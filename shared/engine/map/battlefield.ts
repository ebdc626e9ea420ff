import type { Campaign } from '../../model/campaign/campaign';
import { ARMS_LENGTH, type Attack } from '../../model/content/monster';
import type { Battlefield, RangeBand, Situation } from '../../rules/api/battlefield';
import { FACE_TO_FACE } from '../combat/battlefield';
import { feetBetween } from './distance';

/** Where each of an attack's bands of range ends, in feet. It is empty for a missile whose range is not known. */
export function bandsOf({ ranged, ranges = [], reachFeet = ARMS_LENGTH }: Attack): readonly number[] {
  return ranged ? ranges : [reachFeet];
}

function bandAt(attack: Attack, feet: number): RangeBand {
  const bands = bandsOf(attack);
  if (bands.length === 0 || feet <= ARMS_LENGTH) return 1;
  const at = bands.findIndex((end) => feet <= end);
  return at < 0 ? 'beyond' : ((at + 1) as RangeBand);
}

/** The situation of an attack across open ground. `feet` is null where the distance is not known. */
export function situationAcross(attack: Attack, feet: number | null): Situation {
  return feet === null ? FACE_TO_FACE : { ...FACE_TO_FACE, range: bandAt(attack, feet) };
}

/** The map of the running fight. Two creatures are taken to be face to face if either has no token. */
export function createMapBattlefield(campaign: Campaign): Battlefield {
  return {
    situation: (attacker, defender, attack) => situationAcross(attack, feetBetween(campaign, attacker.id, defender.id)),
    feetBetween: (one, other) => feetBetween(campaign, one.id, other.id),
    isScreened: () => false,
  };
}
