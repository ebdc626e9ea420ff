import type { GameScreen } from '../../../api/exploring';
import { down, leaf, rule, table, USUAL_CONDITIONS } from '../../../kit/leaves';

export const screen: GameScreen = {
  round: [
    { label: 'Surprise', text: 'In an ambush: 3 or less on a d10.', phases: ['surprise'] },
    { label: 'Declare', text: 'Monsters in secret, then players.', phases: ['declare'] },
    { label: 'Initiative', text: 'A d10 for each side, low first.', phases: ['initiative'] },
    { label: 'Each side in turn', text: 'One action each, as declared.', phases: ['party', 'monsters'] },
    { label: 'Morale', text: 'Monsters with cause to run do so.', phases: ['morale'] },
  ],
  conditions: {
    ...USUAL_CONDITIONS,
    Invisible: 'Is attacked at −4, and has +4 on the attack that reveals it.',
    Hasted: 'Has twice the attacks and speed, and 2 off initiative.',
    Slowed: 'Attacks every other round at −4, is attacked at +4, and has half speed.',
  },
  leaves: [
    leaf('fights', 'Fights', [
      [table('attack-rolls'), 0, 2],
      ...down(0, table('classes'), rule('Attack rolls')),
      ...down(1, table('armor'), rule('Death and unconsciousness')),
      ...down(
        2,
        { kind: 'round' },
        table('weapons'),
        rule('Missiles and range'),
        rule('Backstab'),
        rule('Helpless foes'),
      ),
      ...down(3, rule('Surprise'), rule('Morale'), rule('Running away'), rule('Charging'), rule('Cover')),
      ...down(3, rule('Attacks from behind'), rule('Grappling and fists')),
    ]),
    leaf('magic', 'Magic and perils', [
      ...down(0, rule('Casting spells'), rule('Range, duration and area'), rule('Reversed spells')),
      ...down(0, rule('Magic resistance'), rule('Saving throws')),
      ...down(1, table('turn-undead'), rule('Turning undead'), rule('Sleep'), rule('Magic missile')),
      ...down(1, rule('Cure light wounds')),
      ...down(2, table('dangers'), rule('Burning oil'), rule('Poison'), rule('Fighting blind'), rule('Swimming')),
      ...down(2, rule('Falling')),
      ...down(3, { kind: 'conditions' }, rule('Hold person'), rule('Bless')),
    ]),
    leaf('dungeon', 'Dungeon', [
      ...down(0, { kind: 'turns' }, table('dungeon-checks'), table('movement'), rule('Light')),
      ...down(
        1,
        rule('Secret doors'),
        rule('Doors'),
        rule('Finding and removing traps'),
        rule('Listening and sneaking'),
      ),
      ...down(1, rule('Climbing'), rule('Time and rounds')),
      ...down(
        2,
        table('thief-skills'),
        rule('Using thieves’ skills'),
        rule('Ability checks'),
        rule('The referee’s ruling'),
      ),
      ...down(3, table('wandering'), rule('Wandering checks'), rule('Reactions'), rule('Movement')),
    ]),
    leaf('town', 'Town and treasure', [
      ...down(0, rule('Returning to town'), rule('The store'), rule('Starting money'), rule('The wizard’s tower')),
      ...down(0, rule('Hirelings'), rule('Making an adventure')),
      ...down(1, table('temple'), rule('The temple'), rule('Raising the dead'), rule('Experience and levels')),
      ...down(2, table('gems'), rule('Rolling treasure'), rule('Alignment')),
      ...down(3, table('intelligence'), rule('Playing monsters'), rule('Hit dice'), rule('Ability scores')),
    ]),
  ],
};
