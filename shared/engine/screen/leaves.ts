import type { Campaign } from '../../model/campaign/campaign';
import type { Panel, StoredLeaf } from '../../model/campaign/panels';
import type { Ruleset } from '../../rules/api/ruleset';

export const FIRST_LEAF = { id: 'own', name: 'At hand' };

export interface Leaf extends StoredLeaf {
  readonly panels: readonly Panel[];
}

export function storedLeaves({ leaves }: Pick<Campaign, 'leaves'>, { exploring }: Ruleset): StoredLeaf[] {
  const ofGame = exploring.screen.leaves.map(({ id, name }) => ({ id, name, followsGame: true }));
  return leaves ?? [{ ...FIRST_LEAF }, ...ofGame];
}

/** The game's panels that a leaf shows without storing them. */
export function gamePanelsOn({ id, followsGame }: StoredLeaf, stored: readonly Panel[], rules: Ruleset): Panel[] {
  const ofGame = followsGame ? rules.exploring.screen.leaves.find((leaf) => leaf.id === id) : undefined;
  return (ofGame?.panels ?? []).filter((panel) => !stored.some((each) => each.id === panel.id));
}

/** The DM screen as it is shown and printed. A panel whose leaf has been lost is on the first. */
export function leavesOf(campaign: Pick<Campaign, 'leaves' | 'panels'>, rules: Ruleset): Leaf[] {
  const leaves = storedLeaves(campaign, rules);
  const homeOf = ({ leafId = FIRST_LEAF.id }: Panel): StoredLeaf | undefined =>
    leaves.find(({ id }) => id === leafId) ?? leaves[0];
  return leaves.map((leaf) => ({
    ...leaf,
    panels: [...gamePanelsOn(leaf, campaign.panels, rules), ...campaign.panels.filter((each) => homeOf(each) === leaf)],
  }));
}
