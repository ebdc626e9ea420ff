import type { HirelingRole, Market } from '../../../api/party';
import { hiringOf, salesOf } from '../../../kit/markets';
import type { FirstEditionParts } from '../parts';
import { scoresOf } from './scores';

const HENCHMAN = 'henchman';
const SILVER = 0.05;

export function createHirelings({ house }: FirstEditionParts): HirelingRole[] {
  // A henchman is not tied to one employer, so the limit is that of the whole party.
  const objection: HirelingRole['objection'] = (party) => {
    const most = party
      .filter(({ hireling }) => !hireling)
      .reduce((sum, each) => sum + house.table('charisma').number(scoresOf(house, each).cha ?? 10, 'henchmen'), 0);
    const hired = party.filter(({ hireling }) => hireling?.role === HENCHMAN).length;
    return hired > most ? `The party has ${hired} henchmen, and its Charisma commands ${most}.` : undefined;
  };
  // A soldier who is taken into danger wants a month's pay for each day.
  const dangerPay = house.table('mercenaries').number('light-footman', 'wage');
  return [
    { role: 'man-at-arms', dailyWage: dangerPay, share: 0, fights: true, kit: ['leather', 'wooden shield'] },
    { role: HENCHMAN, dailyWage: 0, share: 0.5, fights: true, kit: ['ring mail', 'small shield'], objection },
    { role: 'porter', dailyWage: SILVER, share: 0, fights: false },
    { role: 'linkboy', dailyWage: SILVER, share: 0, fights: false },
  ];
}

export function createMarkets({ house }: FirstEditionParts): Market[] {
  return [
    ...['mercenaries', 'labourers', 'specialists'].map((tableId) => hiringOf(house, tableId)),
    salesOf(house, 'ships'),
    salesOf(house, 'strongholds', {}),
  ];
}
