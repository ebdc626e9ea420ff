import { distance, projected } from '../../geometry/shapes';
import type { Campaign } from '../../model/campaign/campaign';
import type { Id } from '../../model/fields';
import type { Situation } from '../../rules/api/battlefield';
import { activeFight, isStanding } from '../combat/lineup';
import { BESIDE, feetApart } from './distance';
import type { Scene } from './scene';
import type { Token } from './tokens';

/** The cosines of the angles, from straight ahead, at which a flank and the rear begin. */
const [FLANK, REAR] = [Math.cos(Math.PI * 0.42), Math.cos(Math.PI * 0.83)];
/** As a share of its width: a missile that passes this near a creature's middle may be stopped by it. */
const IN_THE_WAY = 0.4;

/** A scene's creatures are as they were when the command began, so the campaign says who stands now. */
export function standsNow(campaign: Campaign, id: Id): boolean {
  const fight = activeFight(campaign);
  const [seat, creature] = [fight?.seats[id], fight?.foes[id] ?? campaign.characters[id]];
  return seat !== undefined && creature !== undefined && isStanding({ seat, creature });
}

/** A creature faces its target, if that is beside it. Otherwise it faces the first enemy that is. */
function facedBy(scene: Scene, campaign: Campaign, defender: Token): Token | undefined {
  const isEngaged = (other: Token): boolean =>
    other.side !== defender.side && scene.reaches(defender, other) && standsNow(campaign, other.id);
  const target = scene.tokens.get(activeFight(campaign)?.seats[defender.id]?.targetId ?? '');
  return target && isEngaged(target) ? target : [...scene.tokens.values()].find(isEngaged);
}

/** The side that an attack comes from. One who is not in melee turns to meet it. */
export function sideStruck(scene: Scene, campaign: Campaign, attacker: Token, defender: Token): Situation['from'] {
  const faced = facedBy(scene, campaign, defender);
  if (!faced || faced.id === attacker.id) return 'front';
  const { share } = projected(attacker.at, defender.at, faced.at);
  const cosine = (share * distance(defender.at, faced.at)) / (distance(defender.at, attacker.at) || 1);
  return cosine <= REAR ? 'rear' : cosine <= FLANK ? 'flank' : 'front';
}

/** Cover from a missile. An archer shoots freely past a friend who stands beside it. */
export function coverFromMissile(scene: Scene, campaign: Campaign, archer: Token, target: Token): Situation['cover'] {
  const walls = scene.coverFromWalls(archer, target);
  if (walls !== 'none') return walls;
  const { grid } = scene.map;
  const [from, to] = scene.lineBetween(archer, target);
  for (const other of scene.tokens.values()) {
    const { share, off } = projected(other.at, from, to);
    if (share <= 0 || share >= 1 || Math.abs(off) > IN_THE_WAY * other.squares * grid.size) continue;
    if (other.id === archer.id || other.id === target.id || !standsNow(campaign, other.id)) continue;
    if (other.side !== archer.side || feetApart(grid, archer, other) > BESIDE) return 'partial';
  }
  return 'none';
}
