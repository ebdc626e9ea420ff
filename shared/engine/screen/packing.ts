interface Wanted {
  readonly column?: number;
  readonly width: number;
  readonly height: number;
}

export interface Placed extends Required<Wanted> {
  readonly top: number;
}

export function shareColumns(one: Pick<Placed, 'column' | 'width'>, other: Pick<Placed, 'column' | 'width'>): boolean {
  return one.column < other.column + other.width && other.column < one.column + one.width;
}

/** Drops each panel in turn onto those before it. One with no column of its own goes where it lies highest. */
export function packPanels(panels: readonly Wanted[], columns: number, gap: number): Placed[] {
  const floors = Array<number>(columns).fill(0);
  return panels.map(({ column: wanted, width: wide, height }) => {
    const width = Math.min(wide, columns);
    const tops = floors.slice(0, columns - width + 1).map((_, at) => Math.max(...floors.slice(at, at + width)));
    const column = wanted === undefined ? tops.indexOf(Math.min(...tops)) : Math.min(wanted, tops.length - 1);
    const top = tops[column] ?? 0;
    floors.fill(top + height + gap, column, column + width);
    return { column, width, height, top };
  });
}

export function heightOf(placed: readonly Placed[]): number {
  return Math.max(0, ...placed.map(({ top, height }) => top + height));
}

/**
 * Shares out the room left at the foot of each column among the panels above it, so that the columns end level. No
 * panel grows by more than its `most`.
 */
export function levelled(placed: readonly Placed[], foot: number, gap: number, most: readonly number[]): Placed[] {
  const below = placed.map((panel, at) =>
    placed.flatMap((other, later) => (later > at && shareColumns(panel, other) ? later : [])),
  );
  // From the foot upward: the height that each panel and those under it need, and how many they are.
  const [needs, counts]: [number[], number[]] = [[], []];
  for (const [at, { height }] of [...placed.entries()].reverse()) {
    const under = below[at] ?? [];
    needs[at] = height + Math.max(0, ...under.map((each) => (needs[each] ?? 0) + gap));
    counts[at] = 1 + Math.max(0, ...under.map((each) => counts[each] ?? 0));
  }
  const grown: Placed[] = [];
  for (const [at, panel] of placed.entries()) {
    const above = grown.filter((other) => shareColumns(panel, other));
    const top = Math.max(0, ...above.map((other) => other.top + other.height + gap));
    const share = Math.floor(Math.max(0, foot - top - (needs[at] ?? 0)) / (counts[at] ?? 1));
    grown.push({ ...panel, top, height: panel.height + Math.min(share, most[at] ?? 0) });
  }
  // A panel over a wider one also takes up any gap between them.
  return grown.map((panel, at) => {
    const end = Math.min(foot, ...(below[at] ?? []).map((each) => (grown[each]?.top ?? 0) - gap));
    const tallest = (placed[at]?.height ?? 0) + (most[at] ?? 0);
    return { ...panel, height: Math.max(panel.height, Math.min(end - panel.top, tallest)) };
  });
}
