import { counted } from '../../../../base/words';
import type { HirelingRole } from '../../../api/party';
import type { Book } from '../parts';
import { scoresIn } from './ability-scores';

const MERCENARY_MORALE: ReadonlyMap<string, number> = new Map([
  ['militiaman', 6],
  ['barbarian', 7],
  ['mercenary', 8],
]);

export const RETAINER = 'retainer';

const FOR_WAGES: readonly HirelingRole[] = [
  ...[...MERCENARY_MORALE].map(([role, morale]) => ({
    role,
    dailyWage: (morale - 5) / 2,
    share: 0,
    fights: true,
    filledIn: true,
  })),
  ...['porter', 'torchbearer'].map((role) => ({ role, dailyWage: 0.1, share: 0, fights: false, filledIn: true })),
];

export function hirelingsIn({ house, traitsOf }: Book): HirelingRole[] {
  const scoreOf = scoresIn(house);
  // A retainer is not tied to one employer, so the limit is that of the whole party.
  const objection: HirelingRole['objection'] = (party) => {
    const employers = party.filter(({ hireling }) => !hireling);
    const most = employers.reduce((sum, each) => sum + scoreOf(each, 'cha', 'retainers', traitsOf(each)).value, 0);
    const hired = party.filter(({ hireling }) => hireling?.role === RETAINER).length;
    return hired > most ? `The party’s Charisma commands ${counted(most, RETAINER)}, and it has ${hired}.` : undefined;
  };
  return [{ role: RETAINER, dailyWage: 1, share: 0.5, fights: true, filledIn: true, objection }, ...FOR_WAGES];
}
