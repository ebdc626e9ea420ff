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

/** A game changes those that it plays differently. */
export const USUAL_CONDITIONS = {
  Asleep: 'Does nothing, and is hit with no roll.',
  'Paralysed or held': 'Does nothing, and is hit in melee with no roll.',
  Stunned: 'Does nothing, but still has to be hit.',
  Afraid: 'Runs, and returns when the fear ends.',
  Charmed: 'Stands aside, unless you have it change sides.',
  Webbed: 'Cannot move, attack or cast.',
  Invisible: 'Is attacked at −4, until it attacks.',
  Blind: 'Attacks at −4.',
  Silenced: 'Cannot cast.',
  Hasted: 'Has twice the attacks and speed.',
  Slowed: 'Attacks every other round, at half speed.',
  Petrified: 'Is no target, and takes no harm.',
};
