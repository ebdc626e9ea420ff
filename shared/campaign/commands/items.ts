import { gearCommands } from '../../items/commands/gear';
import { storeCommands } from '../../items/commands/store';
import { treasureCommands } from '../../items/commands/treasure';

export const itemCommands = { ...gearCommands, ...storeCommands, ...treasureCommands };
