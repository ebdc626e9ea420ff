import { request, save } from '../../state/requests';
import { leavesNow, markAdded, showLeaf } from '../../state/screen-view';
import { useView } from '../../state/view';

export function raiseScreen(screenRaised = true): void {
  useView.setState({ screenRaised });
}

export function toggleScreen(): void {
  raiseScreen(!useView.getState().screenRaised);
}

export function openScreenWindow(): void {
  void request(window.lanthorn.openScreenWindow(undefined));
  raiseScreen(false);
}

export async function pinPicture(): Promise<void> {
  const added = await save(window.lanthorn.pinPicture({ leafId: leavesNow().leaf.id }));
  if (added) markAdded(added);
}

/** A digit turns to that leaf. Returns whether the key was used. */
export function screenKey({ key }: KeyboardEvent): boolean {
  const leaf = /^[1-9]$/.test(key) ? leavesNow().leaves[Number(key) - 1] : undefined;
  if (leaf) showLeaf(leaf.id);
  return leaf !== undefined;
}

// Whatever leads to another place is meant to be seen.
useView.subscribe(({ place, screenRaised }, before) => {
  if (screenRaised && before.screenRaised && place !== before.place) raiseScreen(false);
});
