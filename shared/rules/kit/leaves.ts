import type { PanelContent } from '../../model/campaign/panels';
import type { GameLeaf } from '../api/exploring';

/** What a panel shows, the column in which it begins, and how many columns it covers if more than one. */
type Place = readonly [content: PanelContent, column: number, width?: number];

export const table = (tableId: string): PanelContent => ({ kind: 'table', tableId });
export const turnedTable = (tableId: string): PanelContent => ({ kind: 'table', tableId, turned: true });
export const rule = (title: string): PanelContent => ({ kind: 'rule', title });

/** Panels that lie one under another in a column. */
export function down(column: number, ...contents: PanelContent[]): Place[] {
  return contents.map((content) => [content, column]);
}

export function leaf(id: string, name: string, places: readonly Place[]): GameLeaf {
  const panels = places.map(([content, column, width = 1], at) => ({
    id: `${id}.${at + 1}`,
    leafId: id,
    content,
    column,
    width,
  }));
  return { id, name, panels };
}
