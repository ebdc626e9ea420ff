import { z } from 'zod';
import { mustExist } from '../base/errors';
import { DRAWN_SQUARE, guessGrid, plainGrid } from '../engine/map/grid';
import { layOut } from '../engine/map/place-tokens';
import { wallsOf } from '../engine/map/plan';
import { bodiesLeftOn } from '../engine/map/bodies';
import { newId } from '../model/campaign/campaign';
import { gridSchema, mapSchema, pictureSchema } from '../model/campaign/map';
import { mapDraftSchema } from '../model/campaign/map-draft';
import { id, type Id, name } from '../model/fields';
import type { CommandContext } from '../rules/api/context';
import { assignGiven, changesTo, command, type Outcome } from './command';
import { unlinkStairs } from './map-drawing';
import { addRoom } from './rooms';

const BLANK_SQUARES = { across: 40, down: 30 };
/** Also lays the running fight out on it. */
const forFight = z.boolean().default(false);

function addMap({ campaign }: CommandContext, fields: Omit<z.input<typeof mapSchema>, 'id'>): Id {
  const id = newId(campaign);
  campaign.maps[id] = mapSchema.parse({ ...fields, id });
  return id;
}

function finishAdding(context: CommandContext, created: Id, name: string, forFight: boolean): Outcome {
  if (forFight && context.campaign.activeFightId !== null) layOut(context, created);
  return { label: `Add the map ${name}`, created };
}

export const mapCommands = {
  'map/clear-bodies': command({ id }, ({ rules, campaign }, { id }) => {
    for (const body of bodiesLeftOn(rules, campaign, id)) {
      const token = campaign.partyTokens[body.id];
      if (token) token.place = null;
    }
    campaign.bodies &&= campaign.bodies.filter(({ mapId }) => mapId !== id);
    return 'Clear the bodies';
  }),

  /** Without a picture, the map is a blank grid. */
  'map/add': command({ name, picture: pictureSchema.nullable(), forFight }, (context, { name, picture, forFight }) => {
    const { width, height } = picture ?? {
      width: BLANK_SQUARES.across * DRAWN_SQUARE,
      height: BLANK_SQUARES.down * DRAWN_SQUARE,
    };
    const grid = picture ? guessGrid(picture, name) : plainGrid(DRAWN_SQUARE);
    return finishAdding(
      context,
      addMap(context, { name, width, height, picture, grid, fog: picture ? 'manual' : 'sight' }),
      name,
      forFight,
    );
  }),

  'map/import': command(
    { draft: mapDraftSchema, picture: pictureSchema.nullable(), forFight },
    (context, { draft, picture, forFight }) => {
      const { campaign } = context;
      const { plan, rooms, ...fields } = draft;
      const features = Object.fromEntries(draft.features.map((feature) => [newId(campaign), feature]));
      const mapId = addMap(context, {
        ...fields,
        picture,
        features,
        fog: wallsOf(plan).length > 0 ? 'sight' : 'manual',
      });
      campaign.plans[mapId] = plan;
      for (const { at, ...room } of rooms) addRoom(campaign, { ...room, place: { mapId, ...at } });
      return finishAdding(context, mapId, draft.name, forFight);
    },
  ),

  'map/edit': command(
    {
      id,
      name: name.optional(),
      grid: changesTo(gridSchema).default({}),
      changes: changesTo(mapSchema.pick({ fog: true, daylight: true, width: true, height: true })).default({}),
    },
    ({ campaign }, { id, name, grid, changes }) => {
      const map = mustExist(campaign.maps[id], 'map');
      assignGiven(map, { name, ...changes });
      assignGiven(map.grid, grid);
      if (name !== undefined) return 'Rename a map';
      return Object.keys(grid).length > 0 ? 'Set the grid' : `Change ${map.name}`;
    },
  ),

  /** Its keyed rooms stay in the adventure, with no place. */
  'map/remove': command({ id }, ({ campaign }, { id }) => {
    const { name } = mustExist(campaign.maps[id], 'map');
    for (const table of [campaign.maps, campaign.plans, campaign.fogs]) delete table[id];
    for (const table of [campaign.encounters, campaign.rooms, campaign.partyTokens])
      for (const placed of Object.values<{ place: { mapId: Id } | null }>(table))
        if (placed.place?.mapId === id) placed.place = null;
    for (const fight of Object.values(campaign.fights)) if (fight.mapId === id) fight.mapId = null;
    if (campaign.exploringMapId === id) campaign.exploringMapId = null;
    unlinkStairs(campaign);
    return `Remove the map ${name}`;
  }),
};
