export const itemCommands = {};
