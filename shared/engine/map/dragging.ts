import type { Point } from '../../geometry/shapes';
import type { Campaign } from '../../model/campaign/campaign';
import type { Seat } from '../../model/campaign/fight';
import type { Ruleset } from '../../rules/api/ruleset';
import { activeFight } from '../combat/lineup';
import { isUp, stridesOnMap } from './crowd';
import { sceneOf } from './scene';
import { feetMoved, type Token } from './tokens';

/** What a drag amounts to in the running fight. */
export interface DragTerms {
  /** With what it has already moved this round. */
  readonly feet: number;
  /** The most that it may go, moving in this manner. */
  readonly most: number;
  readonly manoeuvre: Seat['manoeuvre'];
  /** Whether it ends beside an enemy. */
  readonly isEngaged: boolean;
  /** Whether it ends beside an enemy, too late to strike. */
  readonly isTooLate: boolean;
}

/** Null for a drag that is no move: between fights, of the fallen, or while a fight is only being set out. */
export function termsOfDrag(
  rules: Ruleset,
  campaign: Campaign,
  token: Token,
  to: Point,
  feet: number,
): DragTerms | null {
  const [fight, scene] = [activeFight(campaign), sceneOf(rules, campaign)];
  if (!fight || !scene || !token.seat || !isUp(token)) return null;
  if (fight.round === 1 && fight.phase === null && !Object.values(fight.seats).some(({ acted }) => acted)) return null;
  const enemies = [...scene.tokens.values()].filter((other) => other.side !== token.side && isUp(other));
  const isEngaged = (at: Point): boolean =>
    enemies.some((enemy) => scene.reaches({ ...token, at }, enemy) && !rules.derived.status(enemy.creature).isHelpless);
  const [was, is] = [isEngaged(token.at), isEngaged(to)];
  const strides = stridesOnMap(rules, fight, token);
  const total = feetMoved(campaign, token) + feet;
  const declared = token.seat.manoeuvre;
  const isLeaving = !is && (was || declared === 'withdraw' || declared === 'flee');
  const mayCharge = strides.charge > strides.strike && total >= rules.combat.moves.leastCharge;
  const leaving = declared !== 'flee' && total <= strides.withdraw ? 'withdraw' : 'flee';
  const charges = is && !was && total > strides.strike && mayCharge;
  const kept = declared === 'charge' || declared === 'set' ? declared : undefined;
  const manoeuvre = isLeaving ? leaving : charges ? 'charge' : kept;
  return {
    feet: total,
    most: strides[manoeuvre === undefined || manoeuvre === 'set' ? 'walk' : manoeuvre],
    manoeuvre,
    isEngaged: is,
    isTooLate: is && manoeuvre === undefined && total > strides.strike,
  };
}
