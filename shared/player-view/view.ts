import { activeFight, fateOf } from '../engine/combat/lineup';
import { currentPhase, hasTurnIn, phasesOf } from '../engine/combat/round';
import { hasCondition } from '../engine/effects/conditions';
import { bodiesOn } from '../engine/map/bodies';
import { labelOf, newNumbers } from '../engine/map/foe-numbers';
import type { MapKnowledge } from '../engine/map/fog';
import { type KnownMap, type Sighted, sightedIn } from '../engine/map/sighted';
import { type Portraits, portraitsOf } from '../engine/party/portraits';
import { initialOf } from '../engine/parsing/person-names';
import { boxOfRegion, covers, type Region } from '../geometry/region';
import { type Box, boxAround, cornersOf, type Point } from '../geometry/shapes';
import type { Body } from '../model/campaign/adventure';
import type { Campaign } from '../model/campaign/campaign';
import { type Creature, isFoe } from '../model/campaign/creature';
import type { Grid } from '../model/campaign/map';
import type { Side } from '../model/fields';
import { iconFor } from '../packs/icons';
import type { Ruleset } from '../rules/api/ruleset';
import { rulesOf } from '../rules/registry';
import { type SeenZone, zonesSeen } from './zones';

// Everything here is copied field by field, so that what is added to a campaign later is secret until it is listed.

export interface PlayerToken {
  readonly name: string;
  readonly badge: string;
  readonly icon: string;
  readonly side: Side;
  readonly health: string;
  readonly out: boolean;
  /** Only those that anyone could see. */
  readonly conditions: readonly string[];
  readonly acting: boolean;
  readonly token: Sighted['token'];
}

export type SeenBody = Pick<Body, 'name' | 'icon' | 'at' | 'squares'>;

export interface PlayerScene {
  readonly ground:
    | (MapKnowledge & {
        readonly grid: Grid;
        readonly frame: Box;
        readonly bodies: readonly SeenBody[];
        readonly zones: readonly SeenZone[];
      })
    | null;
  readonly turn: { readonly round: number; readonly phases: readonly { label: string; now: boolean }[] } | null;
  readonly figures: readonly PlayerToken[];
}

export type Handout = { readonly title: string; readonly text: string } | { readonly picture: string };

export type PlayerMessage =
  | { readonly kind: 'scene'; readonly scene: PlayerScene; readonly screenInches: number | null }
  /** A null picture takes the tile away. */
  | { readonly kind: 'tile'; readonly box: Box; readonly picture: string | null }
  | { readonly kind: 'handout'; readonly handout: Handout | null }
  | { readonly kind: 'ping'; readonly at: Point };

export const DARKNESS: PlayerScene = { ground: null, turn: null, figures: [] };
const LEAST_SQUARES = 4;
/** The ids of conditions that show on a creature, besides those that leave it helpless. */
const PLAIN_TO_SEE = ['webbed', 'flying', 'levitating', 'shining', 'trembling'];

export function healthInWords({ hp, maxHp }: Creature): string {
  if (hp >= maxHp) return 'unhurt';
  return hp * 2 > maxHp ? 'wounded' : 'badly wounded';
}

/** `number` is a monster's, on both screens. */
function figureOf(
  rules: Ruleset,
  { characters }: Campaign,
  portraits: Portraits,
  { creature, seat, token }: Sighted,
  number: number,
  acting: boolean,
): PlayerToken {
  const fate = fateOf(rules, creature, seat?.left);
  return {
    name: isFoe(creature) ? labelOf(creature, number) : creature.name,
    badge: isFoe(creature) ? String(number || '') : initialOf(creature, characters),
    icon: isFoe(creature) ? iconFor(creature.monster) : (portraits[creature.id] ?? 'visored-helm'),
    side: seat?.side ?? 'party',
    health: fate ?? healthInWords(creature),
    out: fate !== null,
    conditions: rules.conditions.flatMap(({ id, name, traits }) =>
      (traits?.helpless === true || PLAIN_TO_SEE.includes(id)) && hasCondition(creature, id) ? name : [],
    ),
    acting: acting && fate === null,
    token,
  };
}

function frameAround(region: Region, cell: number, { size }: Grid, members: readonly Point[]): Box | null {
  const box = boxOfRegion(region, cell);
  const around = members.length > 0 ? cornersOf(boxAround(members, LEAST_SQUARES * size)) : [];
  return box && boxAround([...cornersOf(box), ...around], size / 2);
}

/** All that the players may know. */
export function sceneOf(campaign: Campaign, place: KnownMap | null): PlayerScene {
  const rules = rulesOf(campaign);
  const fight = activeFight(campaign);
  const sighted = sightedIn(rules, campaign, place);
  const numbers = fight && newNumbers(fight, sighted);

  // Until a monster is seen, a turn order would give away the ambush.
  const lineup =
    fight && sighted.some(({ creature }) => isFoe(creature))
      ? { fight, combatants: sighted.flatMap(({ creature, seat }) => (seat ? { creature, seat } : [])) }
      : null;
  const phase = lineup && currentPhase(rules, lineup);
  const portraits = portraitsOf(rules.party.index, campaign.characters);
  const figures = sighted.map((one) =>
    figureOf(
      rules,
      campaign,
      portraits,
      one,
      one.seat?.seenAs ?? numbers?.get(one.creature.id) ?? 0,
      phase !== null && one.seat !== null && hasTurnIn(phase, { creature: one.creature, seat: one.seat }),
    ),
  );
  const turn = lineup && {
    round: lineup.fight.round,
    phases: phasesOf(rules, lineup).map(({ id, label }) => ({ label, now: id === phase?.id })),
  };
  if (!place) return { ground: null, turn, figures };

  const { cell, shown, known } = place.knowledge;
  const { kind, size, x, y, feet, visible } = place.map.grid;
  const grid = { kind, size, x, y, feet, visible };
  const members = figures.flatMap(({ side, token }) => (side === 'party' && token ? token.at : []));
  const frame = frameAround(shown, cell, grid, members) ?? frameAround(known, cell, grid, members);
  const bodies = bodiesOn(rules, campaign, place.map.id)
    .filter(({ hidden, at }) => !hidden && covers(shown, cell, at))
    .map(({ name, icon, at, squares }) => ({ name, icon, at: { x: at.x, y: at.y }, squares }));
  return {
    ground: frame && { cell, shown, known, grid, frame, bodies, zones: zonesSeen(campaign, place) },
    turn,
    figures,
  };
}
