import { useMemo } from 'react';
import { create } from 'zustand';
import { type Leaf, leavesOf } from '@shared/engine/screen/leaves';
import type { PanelContent } from '@shared/model/campaign/panels';
import { rulesOf } from '@shared/rules/registry';
import { campaignNow, useCampaign, useRules } from './campaign-store';
import { run } from './requests';

/** The leaf of the DM screen that this window shows, and any panel that has just been put on it. */
export const useScreenView = create<{ leafId: string | null; added: string | null }>(() => ({
  leafId: null,
  added: null,
}));

export function showLeaf(leafId: string): void {
  useScreenView.setState({ leafId, added: null });
}

const NEW_FOR_MS = 3000;

/** A panel is new only for a moment, so that the leaf opens at its top when it is next shown. */
export function markAdded(added: string): void {
  useScreenView.setState({ added });
  setTimeout(() => useScreenView.setState((view) => (view.added === added ? { added: null } : view)), NEW_FOR_MS);
}

function chosenOf(leaves: readonly Leaf[], leafId: string | null): Leaf {
  const leaf = leaves.find(({ id }) => id === leafId) ?? leaves[0];
  if (!leaf) throw new Error('The DM screen has no leaf');
  return leaf;
}

export function useLeaves(): { leaves: Leaf[]; leaf: Leaf } {
  const [panels, stored] = [useCampaign(({ panels }) => panels), useCampaign(({ leaves }) => leaves)];
  const rules = useRules();
  const leaves = useMemo(() => leavesOf({ panels, leaves: stored }, rules), [panels, stored, rules]);
  return {
    leaves,
    leaf: chosenOf(
      leaves,
      useScreenView(({ leafId }) => leafId),
    ),
  };
}

export function leavesNow(): { leaves: Leaf[]; leaf: Leaf } {
  const leaves = leavesOf(campaignNow(), rulesOf(campaignNow()));
  return { leaves, leaf: chosenOf(leaves, useScreenView.getState().leafId) };
}

/** Puts something on the leaf that is shown. Resolves to whether it is there. */
export async function pin(content: PanelContent): Promise<boolean> {
  const done = await run({ type: 'screen/add', content, leafId: leavesNow().leaf.id });
  if (done?.created) markAdded(done.created);
  return done !== undefined;
}

window.lanthorn.listen((event) => {
  if (event.kind === 'opened' && !event.keepsView) useScreenView.setState(useScreenView.getInitialState());
});
