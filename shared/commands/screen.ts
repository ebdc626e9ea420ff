import { z } from 'zod';
import { InputError, mustExist } from '../base/errors';
import { FIRST_LEAF, gamePanelsOn, leavesOf, storedLeaves } from '../engine/screen/leaves';
import { newId } from '../model/campaign/campaign';
import {
  leafId,
  type Panel,
  panelContentSchema,
  panelId,
  panelSchema,
  PLACE_FIELDS,
  type StoredLeaf,
} from '../model/campaign/panels';
import { name, prose } from '../model/fields';
import type { CommandContext } from '../rules/api/context';
import { assignGiven, command } from './command';
import { copyMonster } from './monster-copies';

const index = z.int().min(0);

function editLeaves({ campaign, rules }: CommandContext): StoredLeaf[] {
  return (campaign.leaves ??= storedLeaves(campaign, rules));
}

function findLeaf<Leaf extends StoredLeaf>(leaves: readonly Leaf[], id: string): Leaf {
  return mustExist(
    leaves.find((leaf) => leaf.id === id),
    'leaf',
  );
}

/** The stored panel. Changing one of the game's panels first makes its whole leaf the campaign's own. */
function editPanel(context: CommandContext, id: string): Panel {
  const { campaign, rules } = context;
  const isWanted = (panel: Panel): boolean => panel.id === id;
  const shown = leavesOf(campaign, rules).find(({ panels }) => panels.some(isWanted));
  if (shown?.followsGame) {
    campaign.panels.unshift(...gamePanelsOn(shown, campaign.panels, rules).map((panel) => panelSchema.parse(panel)));
    findLeaf(editLeaves(context), shown.id).followsGame = false;
  }
  return mustExist(campaign.panels.find(isWanted), 'panel');
}

function takePanel(context: CommandContext, id: string): Panel {
  const panel = editPanel(context, id);
  context.campaign.panels.splice(context.campaign.panels.indexOf(panel), 1);
  return panel;
}

function removePanels({ campaign, rules }: CommandContext, id: string, isKept?: (panel: Panel) => boolean): void {
  const gone = findLeaf(leavesOf(campaign, rules), id).panels.filter((panel) => !isKept?.(panel));
  campaign.panels = campaign.panels.filter((panel) => !gone.some((each) => each.id === panel.id));
}

/** What the referee wrote or brought, which no game's leaf could give back. */
function isOwnWork({ content }: Panel): boolean {
  return content.kind === 'notes' ? content.text !== '' : ['picture', 'monster'].includes(content.kind);
}

export const screenCommands = {
  'screen/add': command({ content: panelContentSchema, leafId: leafId.optional() }, (context, input) => {
    const { campaign, rules } = context;
    const { content } = input;
    const leaves = storedLeaves(campaign, rules);
    const leaf = findLeaf(leaves, input.leafId ?? leaves[0]?.id ?? '');
    const created = newId(campaign);
    if (content.kind === 'monster') content.monster = copyMonster(campaign, content.monster);
    campaign.panels.push({ id: created, content, ...(leaf.id !== FIRST_LEAF.id && { leafId: leaf.id }) });
    return { label: 'Add a panel', created };
  }),

  'screen/remove': command({ id: panelId }, (context, { id }) => {
    takePanel(context, id);
    return 'Remove a panel';
  }),

  /** `to` counts the panels of its own leaf. */
  'screen/move': command({ id: panelId, to: index }, (context, { id, to }) => {
    const { campaign } = context;
    const panel = takePanel(context, id);
    const next = campaign.panels.filter((each) => each.leafId === panel.leafId)[to];
    campaign.panels.splice(next ? campaign.panels.indexOf(next) : campaign.panels.length, 0, panel);
    return 'Move a panel';
  }),

  /** Puts panels in this order, each with this place and size. */
  'screen/arrange': command({ panels: z.array(z.object({ id: panelId, ...PLACE_FIELDS })) }, (context, { panels }) => {
    for (const { id, ...place } of panels) {
      const panel = takePanel(context, id);
      delete panel.height;
      assignGiven(panel, place);
      context.campaign.panels.push(panel);
    }
    return 'Arrange the panels';
  }),

  'screen/send': command({ id: panelId, leafId }, (context, input) => {
    const { campaign, rules } = context;
    const leaf = findLeaf(storedLeaves(campaign, rules), input.leafId);
    const panel = takePanel(context, input.id);
    delete panel.column;
    delete panel.leafId;
    // Its old id would be needed again if its old leaf were reset.
    const created = newId(campaign);
    campaign.panels.push(Object.assign(panel, { id: created }, leaf.id !== FIRST_LEAF.id && { leafId: leaf.id }));
    return { label: `Move a panel to ${leaf.name}`, created };
  }),

  'screen/turn': command({ id: panelId }, (context, { id }) => {
    const panel = editPanel(context, id);
    const table = mustExist(panel.content.kind === 'table' ? panel.content : null, 'table panel');
    table.turned = !table.turned;
    delete panel.width;
    return 'Swap rows and columns';
  }),

  'screen/write': command({ id: panelId, text: prose }, (context, { id, text }) => {
    const { content } = editPanel(context, id);
    mustExist(content.kind === 'notes' ? content : null, 'notes panel').text = text;
    return 'Write notes';
  }),

  'screen/add-leaf': command({ name }, (context, { name }) => {
    const created = newId(context.campaign);
    editLeaves(context).push({ id: created, name });
    return { label: 'Add a leaf', created };
  }),

  'screen/rename-leaf': command({ leafId, name }, (context, { leafId, name }) => {
    findLeaf(editLeaves(context), leafId).name = name;
    return 'Rename a leaf';
  }),

  'screen/move-leaf': command({ leafId, to: index }, (context, { leafId, to }) => {
    const leaves = editLeaves(context);
    leaves.splice(to, 0, ...leaves.splice(leaves.indexOf(findLeaf(leaves, leafId)), 1));
    return 'Move a leaf';
  }),

  'screen/remove-leaf': command({ leafId }, (context, { leafId }) => {
    const leaves = editLeaves(context);
    if (leaves.length === 1) throw new InputError('The screen needs one leaf. Add another before deleting this one.');
    removePanels(context, leafId);
    leaves.splice(leaves.indexOf(findLeaf(leaves, leafId)), 1);
    return 'Delete a leaf';
  }),

  /** Brings back one of the game's leaves as it came, also after it was deleted. The referee's own work stays on it. */
  'screen/reset-leaf': command({ leafId }, (context, { leafId }) => {
    const { id, name } = findLeaf(context.rules.exploring.screen.leaves, leafId);
    const leaves = editLeaves(context);
    const at = leaves.findIndex((leaf) => leaf.id === id);
    if (at >= 0) removePanels(context, id, isOwnWork);
    leaves[at < 0 ? leaves.length : at] = { id, name, followsGame: true };
    return `Reset ${name}`;
  }),
};
