import { useSyncExternalStore } from 'react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { tableMap } from '@shared/engine/map/tokens';
import { campaignNow } from '../../state/campaign-store';
import { showNotice } from '../../state/notices';

/** `edge` is the side of the pane that is dragged, and `least` its smallest size in pixels. */
export const PANES = {
  fight: { label: 'the fight', key: '[', edge: 'right', least: 270 },
  side: { label: 'the log and stat block', key: ']', edge: 'left', least: 280 },
  notes: { label: 'the notes', key: 'N', edge: 'top', least: 60 },
  screen: { label: 'the DM screen’s strip', key: '', edge: 'top', least: 90 },
} as const;

export type PaneName = keyof typeof PANES;

interface Panes {
  /** In pixels. A pane with none takes the size that suits the window. */
  readonly sizes: Partial<Record<PaneName, number>>;
  readonly folded: Partial<Record<PaneName, boolean>>;
  /** Whether the map fills the window. */
  readonly filled: boolean;
}

/** How the Table is laid out on this computer, whichever campaign is open. */
export const usePanes = create<Panes>()(
  persist((): Panes => ({ sizes: {}, folded: {}, filled: false }), {
    name: 'table-panes',
    partialize: ({ sizes, folded }) => ({ sizes, folded }),
  }),
);

/** A window this large has room for the notes under the fight, and for the DM screen under the map. */
const ROOMY = matchMedia('(min-width: 1700px) and (min-height: 860px)');

function watchRoom(changed: () => void): () => void {
  ROOMY.addEventListener('change', changed);
  return () => ROOMY.removeEventListener('change', changed);
}

export function useRoomy(): boolean {
  return useSyncExternalStore(watchRoom, () => ROOMY.matches);
}

function isFolded({ folded }: Panes, name: PaneName, roomy: boolean): boolean {
  return folded[name] ?? (name === 'screen' && !roomy);
}

export function useFolded(name: PaneName): boolean {
  const roomy = useRoomy();
  return usePanes((panes) => isFolded(panes, name, roomy));
}

export function openPane(name: PaneName): void {
  usePanes.setState(({ folded }) => ({ filled: false, folded: { ...folded, [name]: false } }));
}

/** Folds a pane or opens it. While the map fills the window, this brings the panes back with that one open. */
export function togglePane(name: PaneName): void {
  usePanes.setState((panes) => ({
    filled: false,
    folded: { ...panes.folded, [name]: !panes.filled && !isFolded(panes, name, ROOMY.matches) },
  }));
}

export function resizePane(name: PaneName, size: number | undefined): void {
  usePanes.setState(({ sizes }) => ({ sizes: { ...sizes, [name]: size } }));
}

export function resetPanes(): void {
  usePanes.setState(usePanes.getInitialState());
}

export function toggleFilled(): void {
  if (tableMap(campaignNow())) usePanes.setState(({ filled }) => ({ filled: !filled }));
  else showNotice('There is no map on the Table to fill the window with. Add or choose one in Map.');
}

type KeyHandler = (event: KeyboardEvent) => boolean;

/** Adds the panes' keys to the Table's, and leaves the arrows to a divider that has the focus. */
export function withPaneKeys(others: KeyHandler): KeyHandler {
  return (event) => {
    const { key, repeat, target } = event;
    if (key.startsWith('Arrow') && target instanceof Element && target.matches('.divider')) return false;
    const name = (Object.keys(PANES) as PaneName[]).find((each) => PANES[each].key === key.toUpperCase());
    if (!name && key.toLowerCase() !== 'f') return others(event);
    if (repeat) return true;
    if (name) togglePane(name);
    else toggleFilled();
    return true;
  };
}
