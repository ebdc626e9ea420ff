import { counted } from '../../../../base/words';
import type { HirelingRole } from '../../../api/party';
import type { BasicParts } from '../parts';

const MERCENARY_MORALE: ReadonlyMap<string, number> = new Map([
  ['militiaman', 6],
  ['barbarian', 7],
  ['mercenary', 8],
]);

export const RETAINER = 'retainer';

const WAGE_EARNERS: readonly HirelingRole[] = [
  ...[...MERCENARY_MORALE].map(([role, morale]) => ({
    role,
    dailyWage: (morale - 5) / 2,
    share: 0,
    fights: true,
    filledIn: true,
  })),
  ...['porter', 'torchbearer'].map((role) => ({ role, dailyWage: 0.1, share: 0, fights: false, filledIn: true })),
];

export function createHirelings({ abilityModifier, traitsOf }: BasicParts): HirelingRole[] {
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
  return [{ role: RETAINER, dailyWage: 1, share: 0.5, fights: true, filledIn: true, objection }, ...WAGE_EARNERS];
}
