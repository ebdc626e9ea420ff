import type { GameScreen } from '../../../api/exploring';
import { down, leaf, rule, table, USUAL_CONDITIONS } from '../../../kit/leaves';

export const screen: GameScreen = {
  round: [
    { label: 'Surprise', text: 'A side that rolls 1 or 2 on a d6 misses round 1.', phases: ['surprise'] },
    { label: 'Declare', text: 'Spells, and any leaving of melee.', phases: ['declare'] },
    { label: 'Initiative', text: 'A d6 for each side, high first.', phases: ['initiative'] },
    { label: 'Each side in turn', text: 'Move, shoot, cast, then strike.', phases: ['party', 'monsters'] },
    { label: 'Morale', text: 'At the first death, and at half.', phases: ['morale'] },
  ],
  conditions: {
    ...USUAL_CONDITIONS,
    Asleep: 'Is hit with no roll, and a blade kills it.',
    Blind: 'Cannot attack, and is safe from a gaze.',
    Weary: 'Has −1 to hit and damage, until it rests a turn.',
  },
  leaves: [
    leaf('fights', 'Fights', [
      [table('attack-rolls'), 0, 2],
      ...down(0, table('monster-thac0')),
      ...down(1, { kind: 'round' }, rule('Attack rolls'), rule('Helpless foes')),
      ...down(2, table('weapons'), rule('Missiles and range'), rule('Burning oil'), rule('Casting spells')),
      ...down(3, table('morale'), rule('Running away'), rule('Withdrawing'), rule('Charging')),
      ...down(3, rule('Setting a spear'), rule('Cover'), rule('Attacks from behind'), rule('Grappling and fists')),
    ]),
    leaf('saves', 'Saves', [
      ...down(0, table('saves-fighter'), table('saves-dwarf'), table('saves-halfling'), rule('Saving throws')),
      ...down(1, table('saves-cleric'), table('saves-magic-user'), table('saves-elf'), table('saves-thief')),
      ...down(1, rule('Poison')),
      ...down(2, table('turn-undead'), rule('Turning undead'), rule('Holy water'), rule('Damage'), rule('Lycanthropy')),
      ...down(3, { kind: 'conditions' }, rule('Fighting blind'), rule('Subduing'), rule('Ruined gear')),
    ]),
    leaf('dungeon', 'Dungeon', [
      ...down(0, { kind: 'turns' }, table('dungeon-checks'), table('movement'), rule('Light and dark'), rule('Rest')),
      ...down(1, rule('Doors'), rule('Listening'), rule('Searching'), rule('Traps'), rule('Falling')),
      ...down(1, rule('Climbing'), rule('Swimming and drowning')),
      ...down(2, table('wandering'), rule('Wandering monsters'), table('distance'), rule('Surprise')),
      ...down(3, table('reactions'), rule('Morale'), rule('Chases'), table('thief-skills')),
    ]),
    leaf('travel', 'Town and travel', [
      [table('abilities'), 0, 2],
      ...down(0, rule('Hiring retainers'), rule('Loyalty'), rule('Retainers and mercenaries'), table('armor')),
      ...down(1, rule('Experience'), table('gems'), rule('Languages'), rule('Hunger')),
      ...down(2, table('monster-xp'), rule('Travel by water'), rule('Flying')),
      ...down(3, rule('Overland travel'), rule('Getting lost'), rule('Encounters in the wild')),
      ...down(3, rule('Escaping in the wild'), table('evasion')),
      ...down(2, rule('Living off the land')),
    ]),
  ],
};
