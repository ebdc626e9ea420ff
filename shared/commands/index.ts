import { roomCommands } from './rooms';
import { campaignCommands } from './campaign';
import type { CommandDefinition } from './command';
import { creatureCommands } from './creatures';
import { encounterCommands } from './encounters';
import { fightCommands } from './fights';
import { houseCommands } from './house';
import { itemCommands } from './items';
import { libraryCommands } from './library';
import { mapCommands } from './maps';
import { oddsCommands } from './odds';
import { partyCommands } from './party';
import { powerCommands } from './powers';
import { rollCommands } from './rolls';
import { screenCommands } from './screen';
import { soloCommands } from './solo';
import { turnCommands } from './turns';

export const COMMANDS = {
  ...roomCommands,
  ...campaignCommands,
  ...creatureCommands,
  ...encounterCommands,
  ...fightCommands,
  ...houseCommands,
  ...itemCommands,
  ...libraryCommands,
  ...mapCommands,
  ...oddsCommands,
  ...partyCommands,
  ...powerCommands,
  ...rollCommands,
  ...screenCommands,
  ...soloCommands,
  ...turnCommands,
};

type Commands = typeof COMMANDS;
type InputOf<Definition> = Definition extends CommandDefinition<infer Input> ? Input : never;
type Fields<Input> = Input extends Record<string, never> ? unknown : Input;

export type CommandType = keyof Commands;
export type Command = { [Type in CommandType]: { type: Type } & Fields<InputOf<Commands[Type]>> }[CommandType];
