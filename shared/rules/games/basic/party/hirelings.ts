import { counted } from '../../../../base/words';
import type { HirelingRole } from '../../../api/party';
import type { BasicParts } from '../parts';

export const RETAINER = 'retainer';

/** Each soldier who can join the party, by its row in the table of morale, and the row of mercenaries that gives its wage. */
const SOLDIERS = { militiaman: 'peasant', barbarian: 'light-footman', mercenary: 'heavy-footman' };

export function createHirelings({ house, abilityModifier, traitsOf }: BasicParts): HirelingRole[] {
  // A retainer is not tied to one employer, so the limit is that of the whole party.
  const objection: HirelingRole['objection'] = (party) => {
    const employers = party.filter(({ hireling }) => !hireling);
    const most = employers.reduce(
      (sum, each) => sum + abilityModifier(each, 'cha', 'retainers', traitsOf(each)).value,
      0,
    );
    const hired = party.filter(({ hireling }) => hireling?.role === RETAINER).length;
    return hired > most ? `The party’s Charisma commands ${counted(most, RETAINER)}, and it has ${hired}.` : undefined;
  };
  const wages = house.table('mercenaries');
  return [
    { role: RETAINER, dailyWage: 1, share: 0.5, fights: true, objection },
    ...Object.entries(SOLDIERS).map(([role, row]) => ({
      role,
      dailyWage: 0,
      monthlyWage: wages.number(row, 'wage'),
      share: 0,
      fights: true,
    })),
    ...['porter', 'torchbearer'].map((role) => ({ role, dailyWage: 0.1, share: 0, fights: false, filledIn: true })),
  ];
}
