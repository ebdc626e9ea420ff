import type { GameScreen } from '../../../api/exploring';
import { down, leaf, rule, table, turnedTable, USUAL_CONDITIONS } from '../../../kit/leaves';

export const screen: GameScreen = {
  round: [
    {
      label: 'Surprise',
      text: 'First round only: a 1 or 2 loses that many segments.',
      phases: ['surprise', 'segment'],
    },
    { label: 'Declare', text: 'Spells and plans.', phases: ['declare'] },
    { label: 'Initiative', text: 'A d6 for each side, high first.', phases: ['initiative'] },
    { label: 'Quick spells', text: 'Those that beat the foe’s segment.', phases: ['spells'] },
    { label: 'Each side in turn', text: 'On a tie, by weapon speed.', phases: ['party', 'monsters'] },
    { label: 'Slow spells', text: 'If their casters are unhurt.', phases: ['late-spells'] },
    { label: 'Morale', text: 'After losses, or the leader’s fall.', phases: ['morale'] },
  ],
  conditions: {
    ...USUAL_CONDITIONS,
    Asleep: 'Is hit with no roll, and a blade kills it.',
    Stunned: 'Does nothing, and is attacked at +4.',
    Blind: 'Attacks at −4, is attacked at +4, and is safe from a gaze.',
  },
  leaves: [
    leaf('to-hit', 'To hit', [
      [turnedTable('attack-fighters'), 0, 2],
      [turnedTable('attack-monsters'), 2, 2],
      [turnedTable('attack-clerics'), 0, 2],
      [turnedTable('attack-thieves'), 2, 2],
      [turnedTable('attack-magic-users'), 0, 2],
      ...down(2, table('attacks-a-round')),
      ...down(3, table('backstab')),
    ]),
    leaf('fights', 'Fights', [
      ...down(0, { kind: 'round' }, rule('Surprise'), table('morale'), rule('Running away')),
      ...down(1, rule('Charging'), rule('Setting a spear'), rule('Attacks from behind'), rule('Cover')),
      ...down(1, rule('Helpless foes'), rule('Grappling and fists'), rule('Spoiled spells')),
      ...down(2, table('weapons'), rule('Two weapons')),
      ...down(3, table('missiles'), table('armor'), rule('Burning oil')),
    ]),
    leaf('saves', 'Saves', [
      ...down(0, table('saves-fighters'), table('saves-clerics'), rule('Saving throws')),
      ...down(1, table('saves-magic-users'), table('saves-thieves'), rule('Poison'), rule('Dying')),
      ...down(2, table('turn-undead'), rule('Turning undead'), rule('Energy drain'), rule('Holy water')),
      ...down(3, { kind: 'conditions' }, rule('Disease'), rule('Damaged gear')),
    ]),
    leaf('dungeon', 'Dungeon', [
      ...down(0, { kind: 'turns' }, table('dungeon-checks'), rule('Time and rest'), rule('Light'), rule('Movement')),
      ...down(1, rule('Doors'), rule('Listening'), rule('Searching'), rule('Traps'), rule('Falling'), rule('Chases')),
      ...down(1, rule('Loyalty')),
      ...down(2, table('wandering'), table('reactions'), table('gems')),
      ...down(3, table('thief-skills'), table('feats-of-strength')),
    ]),
  ],
};
