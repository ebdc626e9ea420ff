import { current, isDraft } from 'immer';
import { perRecord } from '../../base/memo';
import { distance, type Point, wallBetween } from '../../geometry/shapes';
import type { Campaign } from '../../model/campaign/campaign';
import type { GameMap, Plan } from '../../model/campaign/map';
import type { Id } from '../../model/fields';
import type { Situation } from '../../rules/api/battlefield';
import type { Ruleset } from '../../rules/api/ruleset';
import { activeFight } from '../combat/lineup';
import { lightFeet } from '../exploring/settings';
import { BESIDE, type Body, feetApart, partNearest } from './distance';
import { type Footing, footingOn } from './footing';
import { overhangOf, paceOf, pixelsIn } from './grid';
import { obstaclesOn, planOf } from './plan';
import type { Obstacles } from './sight';
import { lightBearer, type Token, tokensOn } from './tokens';
import { type PlacedZone, zonesOn } from './zones';

/** In paces: how far to each side of its middle a creature can be hit. */
const SHOULDER = 0.35;

/**
 * A plain snapshot of an Immer draft. Unchanged records keep their identity, so the caches of walls and sight still
 * apply.
 */
export function snapshotOf(campaign: Campaign): Campaign {
  return isDraft(campaign) ? current(campaign) : campaign;
}

const plansWithZones = perRecord<Plan, Map<string, Plan>>(() => new Map());
const MOST_PLANS_KEPT = 4;

/** The plans, with some conjured walls drawn in. The same walls give the same plan, so that its index is kept. */
function withWalls(campaign: Campaign, { id }: GameMap, zones: readonly PlacedZone[]): Pick<Campaign, 'plans'> {
  const walls = zones.flatMap(({ line }) => (line ? [wallBetween(...line)] : []));
  if (walls.length === 0) return campaign;
  const plan = planOf(campaign, id);
  const [known, key] = [plansWithZones(plan), walls.join()];
  const walled = known.get(key) ?? { ...plan, walls: [...plan.walls, ...walls] };
  if (known.size >= MOST_PLANS_KEPT) known.clear();
  known.set(key, walled);
  return { plans: { [id]: walled } };
}

/** A map with its walls, lights and tokens, for asking who can see and reach whom. */
export class Scene {
  readonly tokens: Map<Id, Token>;
  readonly obstacles: Obstacles;
  /** Conjured walls and clouds. */
  readonly zones: readonly PlacedZone[];
  private readonly lamps: readonly { at: Point; radius: number }[];
  private readonly carried: readonly { id: Id; radius: number }[];

  constructor(
    readonly rules: Ruleset,
    readonly campaign: Campaign,
    readonly map: GameMap,
    tokens: readonly Token[] = tokensOn(rules, campaign, map),
  ) {
    this.tokens = new Map(tokens.map((token) => [token.id, token]));
    this.zones = zonesOn(campaign, map);
    const screens = this.zones.filter(({ wall }) => wall?.solid === true || wall?.opaque === true);
    this.obstacles = obstaclesOn(withWalls(campaign, map, screens), map);
    this.lamps = Object.values(map.features).flatMap((lamp) => (lamp.kind === 'light' && lamp.lit ? lamp : []));
    const bearer = lightBearer(campaign, tokens);
    this.carried = tokens.flatMap((token) => {
      const feet = Math.max(token.lightFeet, token === bearer ? lightFeet(campaign, rules) : 0);
      return feet > 0 ? { id: token.id, radius: pixelsIn(map.grid, feet) } : [];
    });
  }

  get footing(): Footing {
    const barring = this.zones.filter(
      ({ wall, zone }) => wall?.solid === true || wall?.barsBelowHitDice !== undefined || zone.effects.length > 0,
    );
    return footingOn(withWalls(this.campaign, this.map, barring), this.map);
  }

  /** A copy in which these doors stand open. */
  opening(doorIds: readonly Id[]): Scene {
    const features = { ...this.map.features };
    for (const id of doorIds) if (features[id]?.kind === 'door') features[id] = { ...features[id], open: true };
    const map = doorIds.length > 0 ? { ...this.map, features } : this.map;
    return new Scene(this.rules, this.campaign, map, [...this.tokens.values()]);
  }

  /** The ends of the shortest line between two bodies. */
  lineBetween(one: Body, other: Body): [Point, Point] {
    const from = partNearest(this.map.grid, one, other.at);
    return [from, partNearest(this.map.grid, other, from)];
  }

  /** Whether a blow reaches: not through a wall, a shut door or bars, nor across the corner of one. */
  reaches(one: Body, other: Body, feet = BESIDE): boolean {
    if (feetApart(this.map.grid, one, other) > Math.max(BESIDE, feet)) return false;
    const line = this.lineBetween(one, other);
    return this.obstacles.isClear(...line) && this.footing.barriers.isClear(...line);
  }

  /** How much of a target walls hide, going by its middle and its two sides. */
  coverFromWalls(one: Body, other: Body): Situation['cover'] {
    const [eye] = this.lineBetween(one, other);
    const { at, squares } = other;
    const { grid } = this.map;
    const aside = (overhangOf(grid, squares) + SHOULDER * paceOf(grid)) / (distance(eye, at) || 1);
    const sides = [aside, -aside]
      .map((share) => ({ x: at.x + (eye.y - at.y) * share, y: at.y + (at.x - eye.x) * share }))
      .filter((side) => this.obstacles.isClear(at, side));
    const seen = [at, ...sides].filter((point) => this.obstacles.isClear(eye, point)).length;
    return seen === 0 ? 'full' : seen > sides.length ? 'none' : 'partial';
  }

  /** Only a map whose fog goes by sight has darkness. On the others, the referee has said nothing of light. */
  lightOn(watcher: Token, target: Body): Situation['light'] {
    if (this.map.daylight || this.map.fog !== 'sight') return 'lit';
    const shines = (at: Point | undefined, radius: number): boolean =>
      at !== undefined &&
      distance(at, partNearest(this.map.grid, target, at)) <= radius + 1 &&
      this.obstacles.isClear(at, target.at);
    if (this.carried.some(({ id, radius }) => shines(this.tokens.get(id)?.at, radius))) return 'lit';
    if (this.lamps.some(({ at, radius }) => shines(at, radius))) return 'lit';
    const feet = watcher.look.infravisionFeet ?? this.rules.movement.infravision(watcher.creature);
    return feetApart(this.map.grid, watcher, target) <= feet ? 'infravision' : 'dark';
  }
}

/** Reading every token through a draft is slow, so a command does it once. */
const scenes = new WeakMap<Campaign, Scene>();

/** The running fight's map. In a draft, only the places of its tokens are kept up to date. */
export function sceneOf(rules: Ruleset, campaign: Campaign): Scene | null {
  const mapId = activeFight(campaign)?.mapId ?? null;
  if (mapId === null) return null;
  const known = scenes.get(campaign);
  if (known?.map.id === mapId && known.rules === rules) return known;
  const snapshot = snapshotOf(campaign);
  const map = snapshot.maps[mapId];
  if (!map) return null;
  const scene = new Scene(rules, snapshot, map);
  scenes.set(campaign, scene);
  return scene;
}

export function moveInScene(campaign: Campaign, id: Id, at: Point): void {
  const tokens = scenes.get(campaign)?.tokens;
  const token = tokens?.get(id);
  if (token) tokens?.set(id, { ...token, at });
  else forgetScene(campaign);
}

/** To be called when a draft's doors or combatants have changed. */
export function forgetScene(campaign: Campaign): void {
  scenes.delete(campaign);
}
