/** What players try that none of the games has a rule for. `roll` names the game's own roll against a score. */
export function improvised(roll: (ability: string) => string): Record<string, string> {
  return {
    Jumping: `The game has no rule. Filled in: anyone clears 5 ft, or 10 ft with a run. Up to half as far again, or any jump in metal armour, takes ${roll('Strength')}.`,
    'Disarming a foe': `The game has no rule. Filled in: a hit deals no damage, and ${roll('Strength')} then knocks the weapon away. Picking it up takes the foe’s round.`,
    'Bribes and bluffs': `The game leaves these to you. Filled in: a fair offer or a likely tale works on the friendly, and on the unsure with ${roll('Charisma')}. The hostile want far more.`,
  };
}
