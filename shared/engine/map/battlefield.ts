import { along, distance, inSteps } from '../../geometry/shapes';
import type { Campaign } from '../../model/campaign/campaign';
import type { Creature } from '../../model/campaign/creature';
import type { Attack } from '../../model/content/monster';
import type { Battlefield, Situation } from '../../rules/api/battlefield';
import type { Ruleset } from '../../rules/api/ruleset';
import { FACE_TO_FACE, situationAcross } from '../combat/battlefield';
import { Crowd, type Route } from './crowd';
import { feetApart, feetBetween } from './distance';
import { feetIn, paceOf, pixelsIn } from './grid';
import { followRoute, openDoors, placeToken } from './moving';
import { forgetScene, type Scene, sceneOf } from './scene';
import { coverFromMissile, sideStruck, standsNow } from './situation';
import type { Token } from './tokens';

export function canAttackOn(scene: Scene, attacker: Token, target: Token, attack: Attack): boolean {
  if (!attack.ranged) return scene.reaches(attacker, target, attack.reachFeet);
  const range = situationAcross(attack, feetApart(scene.map.grid, attacker, target)).range;
  return range !== 'beyond' && scene.coverFromWalls(attacker, target) !== 'full';
}

interface Approach {
  readonly route: Route;
  /** Left out if none can be attacked from the end of the route. */
  readonly target?: Token;
}

/** The shortest way to where one of the targets can be attacked, or failing that towards them. */
export function approachOf(
  crowd: Crowd,
  mover: Token,
  targets: readonly Token[],
  attack: Attack,
  feet: number,
  guide = crowd.guideTo(targets, mover),
): Approach {
  const walk = crowd.walkOf(mover, feet, guide);
  for (const cell of walk.nearest()) {
    if (!crowd.canStand(mover, cell)) continue;
    const there = crowd.on(mover, cell);
    const target = targets.find((each) => canAttackOn(crowd.scene, there, each, attack));
    if (target) return { route: crowd.routeOf(mover, walk, cell), target };
  }
  return { route: crowd.routeTowards(mover, walk, guide, feet) };
}

function situationIn(scene: Scene, campaign: Campaign, one: Token, other: Token, attack: Attack): Situation {
  const isWalledOff = !attack.ranged && !scene.reaches(one, other, Infinity);
  return {
    range: situationAcross(attack, feetApart(scene.map.grid, one, other)).range,
    cover: attack.ranged ? coverFromMissile(scene, campaign, one, other) : isWalledOff ? 'full' : 'none',
    from: sideStruck(scene, campaign, one, other),
    light: scene.lightOn(one, other),
  };
}

/** The map of the running fight. Two creatures are taken to be face to face if either has no token. */
export function createMapBattlefield(rules: Ruleset, campaign: Campaign): Battlefield {
  const travel = ({ id }: Creature, routeOf: (crowd: Crowd, mover: Token) => Route | undefined): number => {
    // Those who have fallen since the scene was read no longer bar the way.
    forgetScene(campaign);
    const scene = sceneOf(rules, campaign);
    const mover = scene?.tokens.get(id);
    if (!scene || !mover) return 0;
    const crowd = new Crowd(scene);
    const route = routeOf(crowd, mover);
    if (!route) return 0;
    followRoute(campaign, scene.map.id, id, route);
    openDoors(campaign, scene.map.id, crowd.doorsOn(route.path));
    return route.feet;
  };
  return {
    situation(attacker, defender, attack) {
      const scene = sceneOf(rules, campaign);
      const [one, other] = [scene?.tokens.get(attacker.id), scene?.tokens.get(defender.id)];
      return scene && one && other ? situationIn(scene, campaign, one, other, attack) : FACE_TO_FACE;
    },
    foresee(attacker, defender, attack, mostFeet) {
      const scene = sceneOf(rules, campaign);
      const [one, other] = [scene?.tokens.get(attacker.id), scene?.tokens.get(defender.id)];
      if (!scene || !one || !other) return null;
      const crowd = new Crowd(scene);
      const { route, target } = approachOf(crowd, one, [other], attack, mostFeet);
      if (!target) return null;
      const at = route.path.at(-1) ?? one.at;
      crowd.open(crowd.doorsOn(route.path));
      crowd.move(one, at);
      return { feet: route.feet, place: situationIn(crowd.scene, campaign, { ...one, at }, other, attack) };
    },
    feetBetween: (one, other) => feetBetween(campaign, one.id, other.id),
    isScreened: () => false,
    approach: (creature, { id }, attack, mostFeet) =>
      travel(creature, (crowd, mover) => {
        const target = crowd.scene.tokens.get(id);
        return target && approachOf(crowd, mover, [target], attack, mostFeet).route;
      }),
    retreat: (creature, mostFeet) =>
      travel(creature, (crowd, mover) => {
        const others = [...crowd.scene.tokens.values()];
        const enemies = others.filter(({ id, side }) => side !== mover.side && standsNow(campaign, id));
        return crowd.routeAway(mover, enemies, mostFeet);
      }),
    push(creature, source, feet) {
      const scene = sceneOf(rules, campaign);
      const [pushed, from] = [scene?.tokens.get(creature.id), scene?.tokens.get(source.id)];
      if (!scene || !pushed || !from || distance(from.at, pushed.at) === 0) return 0;
      const { grid, id } = scene.map;
      const crowd = new Crowd(scene);
      const end = along(from.at, pushed.at, 1 + pixelsIn(grid, feet) / distance(from.at, pushed.at));
      let { at } = pushed;
      for (const point of inSteps([at, end], paceOf(grid) / 2)) {
        const cell = crowd.cellOf({ ...pushed, at: point });
        const next = crowd.on(pushed, cell).at;
        const isOpen = scene.obstacles.isClear(at, next) && scene.footing.barriers.isClear(at, next);
        if (!isOpen || !crowd.canStand(pushed, cell)) break;
        at = next;
      }
      placeToken(campaign, id, creature.id, at);
      return Math.round(feetIn(grid, distance(pushed.at, at)));
    },
  };
}
