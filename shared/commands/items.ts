import { gearCommands } from './gear';
import { storeCommands } from './store';
import { treasureCommands } from './treasure';

export const itemCommands = { ...gearCommands, ...storeCommands, ...treasureCommands };
