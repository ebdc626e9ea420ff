import type { GameScreen } from '../../../api/exploring';
import { down, leaf, rule, table, USUAL_CONDITIONS } from '../../../kit/leaves';

export const screen: GameScreen = {
  round: [
    { label: 'Surprise', text: 'A side that rolls 1 or 2 on a d6 misses round 1.', phases: ['surprise'] },
    { label: 'Initiative', text: 'Everyone tests WIS, once a fight.', phases: ['initiative'] },
    { label: 'The quick', text: 'Those who passed move and act.', phases: ['early'] },
    { label: 'Monsters', text: 'Their targets test DEX to dodge.', phases: ['monsters'] },
    { label: 'The slow', text: 'Those who failed move and act.', phases: ['late'] },
  ],
  conditions: {
    ...USUAL_CONDITIONS,
    Asleep: 'Does nothing, and is hit with no test.',
    'Paralysed or held': 'Does nothing, and is hit in melee with no test.',
    Invisible: 'Is attacked with disadvantage, until it attacks.',
    Blind: 'Attacks with disadvantage.',
    Hasted: 'Has two actions a round, and twice the speed.',
  },
  leaves: [
    leaf('fights', 'Fights', [
      ...down(0, { kind: 'round' }, rule('Attacking and defending'), rule('A turn and its move'), table('ranges')),
      ...down(0, rule('Critical hits')),
      ...down(1, table('monsters'), rule('Powerful monsters'), rule('Monsters’ armour'), rule('Morale')),
      ...down(2, table('class-damage'), table('armor'), rule('Armour and wear'), rule('Long and short weapons')),
      ...down(3, rule('Tests'), rule('Advantage and disadvantage'), rule('Running away'), rule('Grappling and fists')),
      ...down(3, rule('Setting a spear'), rule('Cover')),
    ]),
    leaf('wounds', 'Wounds and magic', [
      ...down(0, table('save-guide'), rule('Pain'), rule('Death and dying'), rule('Healing'), rule('Resting')),
      ...down(
        1,
        table('body-part'),
        rule('Poison'),
        rule('Falling'),
        rule('Swimming and drowning'),
        rule('Burning oil'),
      ),
      ...down(2, rule('Casting spells'), rule('Monsters and saves'), rule('Banishing undead'), rule('Holy water')),
      ...down(2, rule('Helpless foes'), rule('Fighting blind')),
      ...down(3, { kind: 'conditions' }, rule('Saving throws')),
    ]),
    leaf('dungeon', 'Dungeon', [
      ...down(0, { kind: 'turns' }, rule('Moments and Minutes'), rule('Light'), rule('Usage dice'), rule('Carrying')),
      ...down(1, rule('Searching, listening and climbing'), rule('Stealth'), rule('Doors'), rule('Traps')),
      ...down(1, rule('Good-at skills'), table('dungeon-checks')),
      ...down(2, rule('The encounter roll'), table('wandering'), table('distractions')),
      ...down(3, table('reactions'), rule('Creature reactions'), rule('Surprise'), rule('Languages')),
    ]),
    leaf('town', 'Town', [
      [table('carousing'), 0, 2],
      ...down(0, rule('Resting')),
      ...down(1, rule('Languages')),
      ...down(2, rule('Carousing'), rule('Research'), rule('Experience'), rule('Gaining a level'), rule('Alignment')),
      ...down(3, rule('Hirelings'), rule('Funerals'), rule('Quality of gear'), rule('Making a character')),
    ]),
  ],
};
