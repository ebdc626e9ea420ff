import { distance, along, inPolygon, type Point } from '../../geometry/shapes';
import type { Condition, Creature, Zone } from '../../model/campaign/creature';
import type { SpecialAction } from '../../rules/api/combat';
import type { CommandContext, RulesContext } from '../../rules/api/context';
import { isDead } from '../combat/lineup';
import { obstaclesOn } from '../map/plan';
import { caughtIn } from '../map/templates';
import { tableMap, tokensOn } from '../map/tokens';
import { zonesOn } from '../map/zones';
import { hitDiceOf } from './bands';
import { combatantsIn } from './bystanders';
import { logConditionEnded } from './conditions';
import { endConditions } from './harm';
import { valuesOf } from './traits';
import { applyPower } from './use';
import { BEHIND_A_WALL } from './walls';

/** A path is tested against an area this many times in each square. */
const STEPS_A_SQUARE = 8;

function strike(context: RulesContext, owner: Creature, { cause, effects }: Zone, targets: readonly Creature[]): void {
  const living = targets.filter((target) => !isDead(context.rules, target));
  if (living.length === 0) return;
  const power = { name: cause.name, targets: 'many' as const, effects };
  applyPower(context, owner, power, living, { ...cause, among: living.length, isReaction: true, rolled: {} });
}

function isStuck({ rules }: RulesContext, creature: Creature): boolean {
  const { isHelpless, traits } = rules.derived.status(creature);
  return creature.hp <= 0 || isHelpless || valuesOf(traits, 'speed').includes(0);
}

/** Off the map, whoever can walk is taken to have left. */
function creaturesInside(
  context: RulesContext & Partial<Pick<CommandContext, 'campaign'>>,
  { place, area, insideIds }: Zone,
  others: readonly Creature[],
): Creature[] {
  if (!place || !area) return others.filter((each) => insideIds.includes(each.id) && isStuck(context, each));
  const { campaign, rules } = context;
  const map = campaign && tableMap(campaign);
  if (map?.id !== place.mapId || !campaign) return [];
  const tokens = tokensOn(rules, campaign, map);
  return caughtIn(map.grid, area, place, tokens, obstaclesOn(campaign, map)).map(({ creature }) => creature);
}

/** Has a wall or cloud work for some rounds on those who are in it. */
export function applyZone(
  context: RulesContext,
  owner: Creature,
  condition: Condition,
  rounds: number,
  others: readonly Creature[],
): void {
  const { zone } = condition;
  if (!zone || zone.effects.length === 0) return;
  // An area that only hinders has done all that it can after one round.
  const times = zone.effects.some(({ damage, kills }) => damage ?? kills) ? rounds : Math.min(1, rounds);
  for (let round = 0; round < times; round++) {
    const inside = creaturesInside(context, zone, others).filter((each) => !isDead(context.rules, each));
    if (inside.length < zone.insideIds.length) condition.zone = { ...zone, insideIds: inside.map(({ id }) => id) };
    if (inside.length === 0) return;
    strike(context, owner, zone, inside);
  }
}

/** Has each wall or cloud work on a creature that passes right through it. One that stops inside is struck as the round ends. */
export function crossZones(context: CommandContext, creature: Creature, from: Point, to: Point): void {
  const map = tableMap(context.campaign);
  if (!map) return;
  const steps = Math.ceil((STEPS_A_SQUARE * distance(from, to)) / map.grid.size);
  for (const { owner, zone, outline, name } of zonesOn(context.campaign, map)) {
    if (inPolygon(outline, from) || inPolygon(outline, to)) continue;
    const path = Array.from({ length: steps }, (_, step) => along(from, to, step / steps));
    if (!path.some((point) => inPolygon(outline, point))) continue;
    const isBarred = zone.wall?.solid === true || hitDiceOf(creature) < (zone.wall?.barsBelowHitDice ?? 0);
    context.log({
      kind: 'movement',
      about: 'zone',
      who: creature.name,
      did: 'passes through',
      what: `the ${name.toLowerCase()}`,
      warning: isBarred ? 'Against the rules: it cannot pass.' : undefined,
    });
    strike(context, owner, zone, [creature]);
  }
}

/** What the maker of a wall or cloud can do with it. Neither takes the round. */
export function zoneActionsOf(owner: Creature, { name, zone }: Condition): SpecialAction[] {
  if (!zone) return [];
  const title = zone.cause.name;
  const dismiss: SpecialAction = {
    power: { name: `${title}: end it`, targets: 'none', purpose: 'none', effects: [] },
    free: true,
    perform(context) {
      endConditions(context, owner, (held) => held.name === name);
      logConditionEnded(context, owner, name);
    },
  };
  const catchThem: SpecialAction = {
    power: {
      name: `${title}: those who ${zone.wall ? 'cross' : 'enter'} it`,
      summary: 'For creatures that are not moved through it on the map.',
      targets: 'many',
      purpose: 'none',
      effects: [],
    },
    free: true,
    hostile: true,
    perform(context, targets) {
      const held = owner.conditions.find((each) => each.name === name)?.zone;
      if (held) strike(context, owner, held, targets);
    },
  };
  return zone.effects.length > 0 ? [catchThem, dismiss] : [dismiss];
}

/** Ends every wall, once only those behind one are left of a side. Returns whether anybody was behind one. */
export function lowerWalls(context: RulesContext): boolean {
  const creatures = combatantsIn(context).map(({ creature }) => creature);
  if (!creatures.some(({ conditions }) => conditions.some(({ name }) => name === BEHIND_A_WALL))) return false;
  for (const creature of creatures)
    endConditions(context, creature, ({ name, zone }) => name === BEHIND_A_WALL || zone?.wall !== undefined);
  return true;
}
