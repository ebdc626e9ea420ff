import { rulesetOf } from '@shared/rules/registry';

/** The house of a referee who has switched on these rules and written none. */
export function houseWith(rulesetId, ...options: string[]) {
  return rulesetOf(rulesetId, options).house;
}
