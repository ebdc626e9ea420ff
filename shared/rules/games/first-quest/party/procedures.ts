/** The procedures that a class's or a race's feature can name, each with what it does. */
export const PROCEDURES = {
  'turn-undead': 'Turns undead.',
  backstab: 'Strikes from behind.',
  'thief-skills': 'Has a thief’s skills: those in "tags", or all of them.',
  'notice-runes': 'May notice runes that guard a place.',
  'warrior-constitution': 'Gains more than +2 a hit die for a high Constitution.',
  hardy: 'Saves against "tags" gain a point for each 3½ of Constitution.',
  keen: 'With secret-doors in "tags", finds them as an elf does.',
  'short-legs': 'Moves at a dwarf’s pace.',
  'cannot-be-raised': 'Cannot be raised from the dead.',
};
