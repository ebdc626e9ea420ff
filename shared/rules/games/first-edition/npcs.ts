import { capitalised } from '../../../base/words';
import type { Footing } from './footing';
import { savingGroupOf } from './numbers';
import type { NpcNumbers } from './party/npcs';

/** A non-player character attacks and saves by class, though it is stored as a monster. */
export function npcNumbersUnder({ house, numbers }: Footing): NpcNumbers {
  const monks = house.table('monk');
  return (levels) => {
    const monk = levels.find(({ classId }) => classId === 'monk');
    return {
      thac0: numbers.lineFor(levels).thac0,
      saveAs: levels.map(({ classId, level }) => `${capitalised(savingGroupOf(classId))} ${level}`).join(', '),
      saveClasses: levels.map(({ classId, level }) => ({ classId, level })),
      ...(monk && { armorClass: { descending: monks.number(monk.level, 'ac') } }),
    };
  };
}
