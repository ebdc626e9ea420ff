import { z } from 'zod';
import { guessGrid } from '../../map/grid';
import { gridSchema, pictureSchema } from '../../map/schema';
import { id, name } from '../fields';
import { assignGiven, command, found, newId } from './command';
import { layOut } from './seating';

export const mapCommands = {
  /** `forFight` also lays the running fight out on it. */
  'map/add': command(
    { name, picture: pictureSchema, forFight: z.boolean().default(false) },
    (context, { name, picture, forFight }) => {
      const { campaign } = context;
      const created = newId(campaign);
      campaign.maps[created] = { id: created, name, picture, grid: guessGrid(picture, name) };
      if (forFight && campaign.activeFightId !== null) layOut(context, created);
      return { label: `Add the map ${name}`, created };
    },
  ),

  'map/edit': command(
    { id, name: name.optional(), grid: gridSchema.partial().default({}) },
    ({ campaign }, { id, name, grid }) => {
      const map = found(campaign.maps[id], 'map');
      assignGiven(map, { name });
      assignGiven(map.grid, grid);
      return name === undefined ? 'Set the grid' : 'Rename a map';
    },
  ),

  'map/remove': command({ id }, ({ campaign }, { id }) => {
    const { name } = found(campaign.maps[id], 'map');
    delete campaign.maps[id];
    for (const encounter of Object.values(campaign.encounters))
      if (encounter.place?.mapId === id) encounter.place = null;
    for (const fight of Object.values(campaign.fights)) if (fight.mapId === id) fight.mapId = null;
    return `Remove the map ${name}`;
  }),
};
