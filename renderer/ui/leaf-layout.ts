import { heightOf, levelled, packPanels, type Placed } from '@shared/engine/screen/packing';

const GAP = 8;
const FITTING_STEPS = 5;

export interface LeafRoom {
  readonly columns: number;
  /** The height to fill, in the page's pixels. */
  readonly height: number;
  /** The leaf is drawn as large as fits, between these two scales. */
  readonly scales: readonly [least: number, most: number];
  /** The scale for a leaf that does not fit even at the least. */
  readonly otherwise: number;
  /** Whether panels stay in their own columns, which needs all of them. */
  readonly keepsColumns: boolean;
  /** How much taller than its content a panel may be made, so that the columns end level. */
  readonly slack: number;
}

const numberIn = (text: string | undefined): number | undefined => (text ? Number(text) : undefined);

function panelsIn(leaf: HTMLElement): HTMLElement[] {
  return [...leaf.querySelectorAll<HTMLElement>(':scope > [data-width]')];
}

function measure(leaf: HTMLElement, scale: number, { columns, keepsColumns }: LeafRoom): Placed[] {
  const panels = panelsIn(leaf);
  leaf.style.zoom = String(scale);
  for (const { style, dataset } of panels) {
    style.width = `calc((100% + ${GAP}px) * ${Math.min(Number(dataset.width), columns) / columns} - ${GAP}px)`;
    style.height = dataset.height ? `${dataset.height}px` : '';
  }
  const wanted = panels.map(({ dataset, offsetHeight }) => ({
    column: keepsColumns ? numberIn(dataset.column) : undefined,
    width: Number(dataset.width),
    // It is rounded, and half a pixel too few would bring a scroll bar.
    height: offsetHeight + (dataset.height ? 0 : 1),
  }));
  return packPanels(wanted, columns, GAP);
}

function isCutOff(leaf: HTMLElement): boolean {
  return [...leaf.querySelectorAll('.panel-body, .panel-body > div')].some(
    ({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1,
  );
}

/**
 * Places a leaf's panels, which give their wishes in `data-column`, `data-width` and `data-height`.
 * It serves the window and the printed sheet alike.
 */
export function layOutLeaf(leaf: HTMLElement, room: LeafRoom): { placed: Placed[]; fits: boolean } {
  const fitsAt = (scale: number): boolean =>
    heightOf(measure(leaf, scale, room)) * scale <= room.height && !isCutOff(leaf);
  let [low, high] = room.scales;
  const fits = low < high && fitsAt(low);
  if (fits && fitsAt(high)) low = high;
  for (let step = 0; fits && low < high && step < FITTING_STEPS; step++) {
    const middle = (low + high) / 2;
    if (fitsAt(middle)) low = middle;
    else high = middle;
  }
  const scale = fits ? low : room.otherwise;
  const packed = measure(leaf, scale, room);
  const foot = Math.max(heightOf(packed), Math.floor(room.height / scale));
  const panels = panelsIn(leaf);
  const slack = panels.map(({ dataset }) => (dataset.height ? 0 : room.slack));
  const placed = levelled(packed, foot, GAP, slack);
  for (const [at, { column, top, height }] of placed.entries())
    Object.assign(panels[at]?.style ?? {}, {
      left: `calc((100% + ${GAP}px) * ${column / room.columns})`,
      top: `${top}px`,
      height: `${height}px`,
    });
  leaf.style.height = `${foot}px`;
  return { placed, fits };
}
