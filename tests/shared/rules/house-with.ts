import { bundledPack } from '@shared/packs/bundled';
import { mergeContent } from '@shared/packs/merge';
import { createHouse } from '@shared/rules/house/resolve';
import { gameOf, rulesetOf } from '@shared/rules/registry';

/** The house of a referee who has switched on these rules and written none. */
export function houseWith(rulesetId, ...options: string[]) {
  return createHouse(mergeContent(gameOf(rulesetId).packs.map(bundledPack)), options, [], () =>
    rulesetOf(rulesetId, options),
  );
}
