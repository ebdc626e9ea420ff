import { scores } from '../../../../engine/party/scores';
import type { ReadyCharacter } from '../../../api/party';

/** Scores are as rolled, before race adjusts them. */
export const READY: readonly ReadyCharacter[] = [
  {
    ...{ name: 'Hallgerd Ironside', race: 'dwarf', classId: 'fighter', alignment: 'lawful good' },
    ...{ abilities: scores(17, 11, 15, 9, 10, 10), hitPoints: 10, weapon: 'battle axe' },
    notes: 'Tests every wall with a knuckle, and every promise too.',
  },
  {
    ...{ name: 'Brother Anselm', race: 'human', classId: 'cleric', alignment: 'lawful good' },
    ...{ abilities: scores(13, 9, 14, 10, 16, 12), hitPoints: 7, weapon: 'heavy mace' },
    notes: 'Keeps a list of the dead whom he has put back to rest.',
  },
  {
    ...{ name: 'Isaure Vell', race: 'elf', classId: 'fighter/magic-user', alignment: 'chaotic good' },
    ...{ abilities: scores(14, 15, 12, 16, 9, 12), hitPoints: 6, weapon: 'long sword' },
    notes: 'Has outlived three adventuring companies, and misses two of them.',
  },
  {
    ...{ name: 'Perkin Quince', race: 'halfling', classId: 'thief', alignment: 'neutral' },
    ...{ abilities: scores(10, 16, 13, 12, 9, 14), hitPoints: 5, weapon: 'short sword' },
    notes: 'A locksmith’s apprentice who was too good at the work.',
  },
  {
    ...{ name: 'Rohese Fallow', race: 'human', classId: 'ranger', alignment: 'neutral good' },
    ...{ abilities: scores(15, 13, 15, 13, 14, 9), hitPoints: 12, weapon: 'long sword' },
    notes: 'Followed a hobgoblin’s trail out of the hills, and has not yet found its end.',
  },
  {
    ...{ name: 'Tibbet Wick', race: 'gnome', classId: 'illusionist', alignment: 'neutral good' },
    ...{ abilities: scores(9, 16, 12, 16, 11, 13), hitPoints: 4, weapon: 'dagger' },
    notes: 'Once sold the same bridge twice, and it was never there.',
  },
];
