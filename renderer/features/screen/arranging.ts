import { type Placed, shareColumns } from '@shared/engine/screen/packing';
import { LEAF_COLUMNS, type Panel, PANEL_HEIGHTS } from '@shared/model/campaign/panels';

export const PANEL_DRAG = 'application/x-lanthorn-panel';
export const LEAF_DRAG = 'application/x-lanthorn-leaf';

const HEIGHT_STEP = 40;

/** A panel where it now lies. `height` is set only if the referee chose it. */
export interface Spot extends Omit<Placed, 'height'>, Pick<Panel, 'id' | 'height'> {
  readonly shownHeight: number;
}

export type Nudge = 'left' | 'right' | 'up' | 'down' | 'wider' | 'narrower' | 'taller' | 'shorter' | 'fit';

const within = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** From the top of the leaf downward, which is the order in which they are laid. */
export function spotsOf(panels: readonly Panel[], placed: readonly Placed[]): Spot[] {
  return panels
    .flatMap(({ id, height }, at) => {
      const place = placed[at];
      return place ? { ...place, id, height, shownHeight: place.height } : [];
    })
    .sort((a, b) => a.top - b.top || a.column - b.column);
}

/** Puts a panel in a column, above whatever has its middle below `y`. */
export function moved(spots: readonly Spot[], spot: Spot, column: number, y: number): Spot[] {
  const next = { ...spot, column: within(column, 0, LEAF_COLUMNS - spot.width) };
  const others = spots.filter((each) => each !== spot);
  const at = others.findIndex((each) => shareColumns(each, next) && each.top + each.shownHeight / 2 > y);
  return others.toSpliced(at < 0 ? others.length : at, 0, next);
}

export function resized(spots: readonly Spot[], spot: Spot, columns: number, pixels: number | undefined): Spot[] {
  const width = within(columns, 1, LEAF_COLUMNS);
  const height = pixels === undefined ? pixels : within(Math.round(pixels), PANEL_HEIGHTS.least, PANEL_HEIGHTS.most);
  const column = Math.min(spot.column, LEAF_COLUMNS - width);
  return spots.map((each) => (each === spot ? { ...spot, column, width, height } : each));
}

/** Undefined where the panel can go no further. */
export function nudged(spots: readonly Spot[], spot: Spot, nudge: Nudge): Spot[] | undefined {
  const { column, width, height, top, shownHeight } = spot;
  const inLine = spots.filter((each) => shareColumns(each, spot));
  const [above, below] = [inLine[inLine.indexOf(spot) - 1], inLine[inLine.indexOf(spot) + 1]];
  switch (nudge) {
    case 'left':
      return column > 0 ? moved(spots, spot, column - 1, top) : undefined;
    case 'right':
      return column + width < LEAF_COLUMNS ? moved(spots, spot, column + 1, top) : undefined;
    case 'up':
      return above && moved(spots, spot, column, above.top);
    case 'down':
      return below && moved(spots, spot, column, below.top + below.shownHeight);
    case 'wider':
      return width < LEAF_COLUMNS ? resized(spots, spot, width + 1, height) : undefined;
    case 'narrower':
      return width > 1 ? resized(spots, spot, width - 1, height) : undefined;
    case 'taller':
      return resized(spots, spot, width, shownHeight + HEIGHT_STEP);
    case 'shorter':
      return shownHeight > PANEL_HEIGHTS.least ? resized(spots, spot, width, shownHeight - HEIGHT_STEP) : undefined;
    case 'fit':
      return height === undefined ? undefined : resized(spots, spot, width, undefined);
  }
}
