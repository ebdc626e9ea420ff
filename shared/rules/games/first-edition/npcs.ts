import { classIndexOf } from '../../../engine/party/class-index';
import { hasProcedure } from '../../../engine/party/classes';
import type { Footing } from './parts';
import type { NpcNumbers } from './party/npcs';

/** A non-player character attacks and saves by class, though it is stored as a monster. */
export function npcNumbersUnder({ house, numbers }: Footing): NpcNumbers {
  return (rule, level) => {
    const monk = hasProcedure(rule, 'open-hand');
    // A stat block names a class whose table the saves are: a paladin's says "Fighter".
    const { classes } = classIndexOf(house);
    const savesAs = classes.find(({ saves }) => saves === rule.saves) ?? rule;
    return {
      thac0: numbers.lineFor([{ rule, level }]).thac0,
      saveAs: `${savesAs.name} ${level}`,
      saveClasses: [{ classId: savesAs.id, level }],
      ...(monk && { armorClass: { descending: house.table('monk').number(level, 'ac') } }),
    };
  };
}
