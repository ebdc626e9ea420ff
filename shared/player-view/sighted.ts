import type { Campaign } from '../campaign/campaign';
import { type Creature, isFoe } from '../campaign/creature';
import type { Seat } from '../campaign/fight';
import type { Point } from '../campaign/fields';
import { activeFight, lineupOf, livingParty } from '../combat/lineup';
import type { Knowledge } from '../map/fog';
import { covers } from '../map/region';
import type { GameMap } from '../map/schema';
import { isConcealed, lookOf, tokensOn } from '../map/tokens';
import { rulesOf } from '../rules/registry';

/** The table's map, with what the players have seen of it. */
export interface Place {
  readonly map: GameMap;
  readonly knowledge: Knowledge;
}

export interface Sighted {
  readonly creature: Creature;
  readonly seat: Seat | null;
  readonly token: { readonly at: Point; readonly squares: number } | null;
}

/** The party, and the monsters that it can see. */
export function sightedIn(campaign: Campaign, place: Place | null): Sighted[] {
  const fight = activeFight(campaign);
  const present = fight
    ? lineupOf(fight, campaign.characters).combatants
    : livingParty(rulesOf(campaign), campaign.characters).map((creature) => ({ creature, seat: null }));
  const tokens = new Map((place ? tokensOn(campaign, place.map) : []).map((token) => [token.id, token]));
  return present.flatMap(({ creature, seat }): Sighted[] => {
    const token = tokens.get(creature.id);
    const concealed = isConcealed(creature, lookOf(campaign, creature.id, seat));
    const inView = place
      ? token && covers(place.knowledge.shown, place.knowledge.cell, token.at)
      : seat?.left !== 'fled';
    if (isFoe(creature) && (concealed || !inView)) return [];
    return [
      {
        creature,
        seat,
        token: token && !concealed ? { at: { x: token.at.x, y: token.at.y }, squares: token.squares } : null,
      },
    ];
  });
}
