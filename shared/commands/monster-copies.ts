import { rollVariants } from '../engine/monsters/variants';
import { statedInWords } from '../import/monsters/powers/stated-in-words';
import type { Campaign } from '../model/campaign/campaign';
import { storeMonster } from '../model/campaign/pictures';
import type { Monster } from '../model/content/monster';
import { withGuesses } from '../packs/guess/monster';
import type { CommandContext } from '../rules/api/context';

/** The copy of a monster that a campaign keeps. It has no source text, so what that says and no rule applies is listed. */
export function copyMonster({ pictures }: Pick<Campaign, 'pictures'>, monster: Monster): Monster {
  const notApplied = monster.sourceText === undefined ? undefined : statedInWords(monster);
  return storeMonster(pictures, { ...withGuesses(monster), ...(notApplied && { notApplied }) });
}

/** The campaign's copy of a monster that is being met. Whatever varies, and has not been chosen, is rolled. */
export function meetMonster(context: CommandContext, monster: Monster): Monster {
  return copyMonster(context.campaign, rollVariants(context, monster));
}
