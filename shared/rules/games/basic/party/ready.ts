import { scores } from '../../../../engine/party/scores';
import type { ReadyCharacter } from '../../../api/party';

export const READY: readonly ReadyCharacter[] = [
  {
    name: 'Berrin Oakhand',
    race: 'human',
    classId: 'fighter',
    alignment: 'lawful',
    abilities: scores(16, 11, 14, 9, 10, 12),
    hitPoints: 8,
    notes: 'Rowed the ferry until they built the bridge.',
  },
  {
    name: 'Brother Cuddy',
    race: 'human',
    classId: 'cleric',
    alignment: 'lawful',
    abilities: scores(13, 9, 12, 10, 16, 13),
    hitPoints: 6,
    notes: 'Was sent out for lamp oil, and had a vision on the way.',
  },
  {
    name: 'Ysolde Crake',
    race: 'human',
    classId: 'magic-user',
    alignment: 'neutral',
    abilities: scores(7, 13, 13, 17, 11, 10),
    hitPoints: 4,
    notes: 'Knows one spell, and lets people think that it is the least of many.',
  },
  {
    name: 'Nan Tuppence',
    race: 'human',
    classId: 'thief',
    alignment: 'neutral',
    abilities: scores(10, 17, 11, 12, 8, 14),
    hitPoints: 4,
    notes: 'Swept the chimneys of every great house in town, and remembers the way.',
  },
  {
    name: 'Dagna Flint',
    race: 'dwarf',
    classId: 'dwarf',
    alignment: 'lawful',
    abilities: scores(14, 9, 16, 10, 12, 8),
    hitPoints: 9,
    notes: 'Cannot pass a badly built arch without saying so.',
  },
  {
    name: 'Ilwen Greywater',
    race: 'elf',
    classId: 'elf',
    alignment: 'neutral',
    abilities: scores(13, 14, 10, 16, 9, 12),
    hitPoints: 5,
    notes: 'Lent a book to a wizard two centuries ago, and would like it back.',
  },
];
