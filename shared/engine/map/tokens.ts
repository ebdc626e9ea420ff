import type { Point } from '../../geometry/shapes';
import type { Campaign } from '../../model/campaign/campaign';
import { type Creature, isFoe } from '../../model/campaign/creature';
import type { Seat } from '../../model/campaign/fight';
import { type GameMap, type Grid, type Look, lookSchema } from '../../model/campaign/map';
import type { SizeClass } from '../../model/content/monster';
import type { Id, Side } from '../../model/fields';
import type { Ruleset } from '../../rules/api/ruleset';
import { activeFight, lineupOf, livingParty } from '../combat/lineup';
import { hasCondition } from '../effects/conditions';
import { abreastIn } from './grid';

/** A creature where it stands. It is the fight's or the party's own record, never a copy. */
export interface Token {
  readonly id: Id;
  readonly creature: Creature;
  /** Null between fights. */
  readonly seat: Seat | null;
  readonly side: Side;
  readonly at: Point;
  readonly squares: number;
  readonly look: Look;
  /** Its own light, carried or cast on it. */
  readonly lightFeet: number;
  /** Whether the players must not know that it is there, even in plain view. */
  readonly concealed: boolean;
}

const PLAIN: Look = lookSchema.parse({});
const FEET_ACROSS: Partial<Record<SizeClass, number>> = { large: 10, huge: 15, gargantuan: 20 };

/** The running fight's map, or between fights the one being explored. It is the one that the players see. */
export function tableMap(campaign: Campaign): GameMap | undefined {
  const fight = activeFight(campaign);
  return campaign.maps[(fight ? fight.mapId : campaign.exploringMapId) ?? ''];
}

export function lookOf({ partyTokens }: Campaign, id: Id, seat: Seat | null): Look {
  return partyTokens[id]?.look ?? seat?.look ?? PLAIN;
}

export function isConcealed(creature: Creature, look: Look): boolean {
  return look.hidden || (isFoe(creature) && ['invisible', 'hiding'].some((name) => hasCondition(creature, name)));
}

export function squaresOf(creature: Creature, grid: Grid): number {
  const feet = isFoe(creature) ? (FEET_ACROSS[creature.monster.sizeClass ?? 'medium'] ?? 0) : 0;
  const abreast = abreastIn(grid);
  return Math.min(4, Math.max(1, Math.round((feet * abreast) / grid.feet))) / abreast;
}

export function tokensOn(rules: Ruleset, campaign: Campaign, map: GameMap): Token[] {
  const token = (creature: Creature, seat: Seat | null, { x, y }: Point): Token => {
    const { id } = creature;
    const look = lookOf(campaign, id, seat);
    const squares = look.squares ?? squaresOf(creature, map.grid);
    return {
      id,
      creature,
      seat,
      side: seat?.side ?? 'party',
      at: { x, y },
      squares,
      look,
      lightFeet: Math.max(look.lightFeet, ...rules.traitsOf(creature).map(({ traits }) => traits.light ?? 0)),
      concealed: isConcealed(creature, look),
    };
  };
  const fight = activeFight(campaign);
  if (fight?.mapId === map.id) {
    return lineupOf(fight, campaign.characters).combatants.flatMap(({ creature, seat }) =>
      seat.token && seat.left !== 'fled' ? token(creature, seat, seat.token) : [],
    );
  }
  return livingParty(rules, campaign.characters).flatMap((character) => {
    const place = campaign.partyTokens[character.id]?.place;
    return place?.mapId === map.id ? token(character, null, place) : [];
  });
}

export function lightBearer({ lightBearerId }: Campaign, tokens: readonly Token[]): Token | undefined {
  const characters = tokens.filter(({ creature }) => !isFoe(creature));
  return characters.find(({ id }) => id === lightBearerId) ?? characters[0];
}

export function feetMoved(campaign: Campaign, { seat }: Token): number {
  return seat?.moved && seat.moved.round === activeFight(campaign)?.round ? seat.moved.feet : 0;
}
