import { z } from 'zod';
import { mustExist } from '../base/errors';
import { type Campaign, newId, type Panel } from '../model/campaign/campaign';
import { panelContentSchema } from '../model/campaign/panels';
import { id, type Id, prose } from '../model/fields';
import { command } from './command';
import { copyMonster } from './monster-copies';

function panelOf({ panels }: Campaign, panelId: Id): Panel {
  return mustExist(
    panels.find((panel) => panel.id === panelId),
    'panel',
  );
}

export const screenCommands = {
  'screen/add': command({ content: panelContentSchema }, ({ campaign }, { content }) => {
    const created = newId(campaign);
    if (content.kind === 'monster') content.monster = copyMonster(campaign, content.monster);
    campaign.panels.push({ id: created, content });
    return { label: 'Add a panel', created };
  }),

  'screen/remove': command({ id }, ({ campaign }, { id }) => {
    campaign.panels.splice(campaign.panels.indexOf(panelOf(campaign, id)), 1);
    return 'Remove a panel';
  }),

  'screen/move': command({ id, to: z.int().min(0) }, ({ campaign }, { id, to }) => {
    const moved = campaign.panels.splice(campaign.panels.indexOf(panelOf(campaign, id)), 1);
    campaign.panels.splice(to, 0, ...moved);
    return 'Move a panel';
  }),

  'screen/write': command({ id, text: prose }, ({ campaign }, { id, text }) => {
    const { content } = panelOf(campaign, id);
    mustExist(content.kind === 'notes' ? content : null, 'notes panel').text = text;
    return 'Write notes';
  }),
};
