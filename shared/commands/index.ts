import { aftermathCommands } from './aftermath';
import { campaignCommands } from './campaign';
import { clockCommands } from './clock';
import type { CommandDefinition } from './command';
import { creatureCommands } from './creatures';
import { encounterCommands } from './encounters';
import { experienceCommands } from './experience';
import { exploringCommands } from './exploring';
import { fightCommands } from './fights';
import { foeNumberCommands } from './foe-numbers';
import { forwardCommands } from './forward';
import { gearCommands } from './gear';
import { groundCommands } from './ground';
import { houseCommands } from './house';
import { journalCommands } from './journal';
import { libraryCommands } from './library';
import { drawingCommands } from './map-drawing';
import { fogCommands } from './map-fog';
import { tokenCommands } from './map-tokens';
import { mapCommands } from './maps';
import { oddsCommands } from './odds';
import { partyCommands } from './party';
import { powerCommands } from './powers';
import { relicCommands } from './relics';
import { rollCommands } from './rolls';
import { roomCommands } from './rooms';
import { screenCommands } from './screen';
import { soloCommands } from './solo';
import { soloEditingCommands } from './solo-editing';
import { storeCommands } from './store';
import { tableCommands } from './tables';
import { townCommands } from './town';
import { trapCommands } from './traps';
import { treasureCommands } from './treasure';
import { turnCommands } from './turns';

export const COMMANDS = {
  ...aftermathCommands,
  ...campaignCommands,
  ...clockCommands,
  ...creatureCommands,
  ...drawingCommands,
  ...encounterCommands,
  ...experienceCommands,
  ...exploringCommands,
  ...fightCommands,
  ...foeNumberCommands,
  ...fogCommands,
  ...forwardCommands,
  ...gearCommands,
  ...groundCommands,
  ...houseCommands,
  ...journalCommands,
  ...libraryCommands,
  ...mapCommands,
  ...oddsCommands,
  ...partyCommands,
  ...powerCommands,
  ...relicCommands,
  ...rollCommands,
  ...roomCommands,
  ...screenCommands,
  ...soloCommands,
  ...soloEditingCommands,
  ...storeCommands,
  ...tableCommands,
  ...tokenCommands,
  ...townCommands,
  ...trapCommands,
  ...treasureCommands,
  ...turnCommands,
};

type Commands = typeof COMMANDS;
type InputOf<Definition> = Definition extends CommandDefinition<infer Input> ? Input : never;
type Fields<Input> = Input extends Record<string, never> ? unknown : Input;

export type CommandType = keyof Commands;
export type Command = { [Type in CommandType]: { type: Type } & Fields<InputOf<Commands[Type]>> }[CommandType];
