import type { Character } from '@shared/campaign/creature';
import type { HirelingRole } from '@shared/party/rules';
import { moneyText } from '@shared/party/paying';
import type { Ruleset } from '@shared/rules/ruleset';
import { capitalised } from '@shared/words';

export function describeClass({
  race,
  classId,
  level,
  hireling,
}: Pick<Character, 'race' | 'classId' | 'level'> & Partial<Pick<Character, 'hireling'>>): string {
  if (hireling?.fights === false) return capitalised(hireling.role);
  return capitalised(`${race === 'human' ? '' : `${race} `}${classId} ${level}`);
}

export function describeTerms(rules: Ruleset, { dailyWage, share, fights }: HirelingRole): string {
  return [
    dailyWage > 0 && `${moneyText(rules, dailyWage)} a day`,
    share > 0 && `${share === 0.5 ? '½' : share} share`,
    !fights && 'does not fight',
  ]
    .filter(Boolean)
    .join(', ');
}
