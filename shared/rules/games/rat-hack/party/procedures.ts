/** The procedures that a class's or a race's feature can name, each with what it does. */
export const PROCEDURES = {
  'turn-undead': 'Banishes undead.',
  backstab: 'Makes sneak attacks.',
  'thief-skills': 'Has full Stealth and advantage on a thief’s tasks: those in "tags", or all of them.',
  'many-attacks': 'Attacks once for each level, five times at most.',
  keen: 'Has advantage on the skills in "tags".',
  'always-notices': 'Never misses a secret door.',
};
