import { along, distance, type Point } from '../../geometry/shapes';
import type { Campaign } from '../../model/campaign/campaign';
import type { Creature, Zone } from '../../model/campaign/creature';
import type { GameMap } from '../../model/campaign/map';
import type { Wall } from '../../model/content/effect';
import { activeFight } from '../combat/lineup';
import { pixelsIn } from './grid';
import { outlineOf } from './templates';

const COLOURED_HARMS = ['fire', 'cold', 'poison', 'acid'] as const;

/** A wall or a cloud where it lies on a map. */
export interface PlacedZone {
  readonly id: string;
  readonly name: string;
  readonly owner: Creature;
  readonly zone: Zone;
  readonly outline: Point[];
  /** The two ends of a straight wall. */
  readonly line: readonly [Point, Point] | null;
  readonly wall: Wall | undefined;
  /** The harm that gives it its colour. */
  readonly harm: (typeof COLOURED_HARMS)[number] | undefined;
}

export function zonesOn(campaign: Campaign, { id: mapId, grid }: GameMap): PlacedZone[] {
  const owners = [...Object.values(campaign.characters), ...Object.values(activeFight(campaign)?.foes ?? {})];
  return owners.flatMap((owner) =>
    owner.conditions.flatMap(({ zone }, at): PlacedZone | [] => {
      if (!zone?.area || zone.place?.mapId !== mapId) return [];
      const { area, place, wall, cause, effects } = zone;
      const { origin } = place;
      const aim = distance(origin, place.aim) > 0 ? place.aim : { x: origin.x + 1, y: origin.y };
      const end = along(origin, aim, pixelsIn(grid, area.feet) / distance(origin, aim));
      return {
        id: `${owner.id}/${at}`,
        name: cause.name,
        owner,
        zone,
        outline: outlineOf(grid, area, origin, aim),
        line: wall && area.shape === 'line' ? [origin, end] : null,
        wall,
        harm: COLOURED_HARMS.find((harm) => effects.some(({ tags }) => tags?.includes(harm))),
      };
    }),
  );
}
