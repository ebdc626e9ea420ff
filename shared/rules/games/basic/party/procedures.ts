/** The procedures that a class's or a race's feature can name, each with what it does. */
export const PROCEDURES = {
  'turn-undead': 'Turns undead.',
  backstab: 'Strikes from behind.',
  'thief-skills': 'Has a thief’s skills: those in "tags", or all of them.',
  'read-scrolls': 'Casts from scrolls of the lists in "tags", "value" percent of the time.',
  'builds-cheaply': 'Pays "value" percent less for a stronghold.',
  keen: 'Is "value" in 6 better at the skills in "tags": listen, secret-doors, room-traps.',
};
