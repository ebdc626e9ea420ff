import { z } from 'zod';
import { InputError, mustExist } from '../base/errors';
import { activeFight } from '../engine/combat/lineup';
import { addReinforcements } from '../engine/combat/reinforce';
import { addLeaders, appointLeaders, rollMembers } from '../engine/combat/roll-monsters';
import { ownTableSchema, type Wanderers } from '../model/campaign/adventure';
import { newId } from '../model/campaign/campaign';
import { encounterSchema, type Group, MOST_CREATURES, usualOpening } from '../model/campaign/encounter';
import { monsterSchema } from '../model/content/monster';
import { id, name, prose } from '../model/fields';
import type { CommandContext } from '../rules/api/context';
import { assignGiven, changesTo, command } from './command';
import { encounterWith } from './encounters';
import { beginFight, fightCommands } from './fights';
import { copyMonster } from './monster-copies';

function groupsOf(context: CommandContext, bands: Wanderers['bands']): Group[] {
  let present = 0;
  return bands.map(({ monster, count }) => {
    const members = rollMembers(context, monster, count, present);
    present += count;
    return { id: '0', monster, members };
  });
}

/** Brings in the leaders of bands that have joined the running fight, as many as there is room for. */
function bringLeaders(context: CommandContext, bands: Wanderers['bands']): void {
  const led = groupsOf(
    context,
    bands.filter(({ monster }) => monster.leaders),
  );
  const leaders: Group[] = [];
  for (const band of led) addLeaders(context, leaders, band);
  for (const { monster, members } of leaders) {
    const room = MOST_CREATURES - Object.keys(activeFight(context.campaign)?.foes ?? {}).length;
    const hitPoints = members.slice(0, room).map(({ hp }) => hp);
    if (hitPoints.length > 0) addReinforcements(context, monster, hitPoints, 'monsters');
  }
}

export const tableCommands = {
  'table/add': command(
    { title: name, text: prose.default(''), monsters: z.array(monsterSchema).default([]) },
    ({ campaign }, table) => {
      const created = newId(campaign);
      const monsters = table.monsters.map((monster) => copyMonster(campaign, monster));
      campaign.ownTables[created] = { ...table, monsters, id: created };
      return { label: `Add the table ${table.title}`, created };
    },
  ),

  'table/edit': command(
    { id, changes: changesTo(ownTableSchema.omit({ id: true })) },
    ({ campaign }, { id, changes }) => {
      const table = mustExist(campaign.ownTables[id], 'table');
      changes.monsters &&= changes.monsters.map((monster) => copyMonster(campaign, monster));
      // Rows name a table by its title, so they follow a new one.
      const [before, after] = [`[${table.title}]`, `[${changes.title ?? table.title}]`];
      assignGiven(table, changes);
      if (before !== after)
        for (const other of Object.values(campaign.ownTables)) other.text = other.text.split(before).join(after);
      return `Edit the table ${table.title}`;
    },
  ),

  'table/remove': command({ id }, ({ campaign }, { id }) => {
    const { title } = mustExist(campaign.ownTables[id], 'table');
    delete campaign.ownTables[id];
    campaign.panels = campaign.panels.filter(({ content }) => content.kind !== 'table' || content.tableId !== id);
    if (campaign.wandering.tableId === id) delete campaign.wandering.tableId;
    return `Remove the table ${title}`;
  }),

  /** They join the fight on the table, if there is one. */
  'wandering/fight': command({}, (context) => {
    const { campaign } = context;
    if (!campaign.wanderers) throw new InputError('No monsters are waiting. Roll on a table that names some.');
    const { name, bands } = campaign.wanderers;
    campaign.wanderers = null;
    if (campaign.activeFightId !== null) {
      for (const { monster, count } of bands)
        fightCommands['fight/reinforce'].run(context, { monster, count: String(count) });
      bringLeaders(context, bands);
      return `Bring in ${name}`;
    }
    const groups = groupsOf(context, bands);
    const opening = usualOpening(bands.map(({ monster }) => monster));
    return beginFight(
      context,
      encounterSchema.parse(encounterWith({ name, opening, groups: appointLeaders(context, groups) })),
    );
  }),

  'wandering/dismiss': command({}, ({ campaign }) => {
    campaign.wanderers = null;
    return 'Let the monsters pass';
  }),
};
