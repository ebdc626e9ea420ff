import { capitalised } from '@shared/base/words';
import { type ClassesAndLevel, levelText } from '@shared/engine/party/careers';
import { className, raceAndClassText } from '@shared/engine/party/classes';
import { moneyText } from '@shared/engine/party/paying';
import type { Character } from '@shared/model/campaign/creature';
import type { HirelingRole } from '@shared/rules/api/party';
import type { Ruleset } from '@shared/rules/api/ruleset';

type Described = ClassesAndLevel & Pick<Character, 'race'> & Partial<Pick<Character, 'hireling'>>;

export function describeRole({ party }: Ruleset, { race, classId, hireling }: Described): string {
  if (hireling?.fights === false) return capitalised(hireling.role);
  return capitalised(
    race === party.index.commonRace.id ? className(party, classId) : raceAndClassText(party, { race, classId }),
  );
}

export function describeClass(rules: Ruleset, character: Described): string {
  return describeRole(rules, character) + (character.hireling?.fights === false ? '' : ` ${levelText(character)}`);
}

export function describeTerms(rules: Ruleset, { dailyWage, monthlyWage, share, fights }: HirelingRole): string {
  return [
    dailyWage > 0 && `${moneyText(rules, dailyWage)} a day`,
    monthlyWage && `${moneyText(rules, monthlyWage)} a month`,
    share > 0 && `${share === 0.5 ? '½' : share} share`,
    !fights && 'does not fight',
  ]
    .filter(Boolean)
    .join(', ');
}
