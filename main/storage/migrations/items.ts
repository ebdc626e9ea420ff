import type { Character } from '@shared/model/campaign/creature';
import type { RuleOf } from '@shared/model/campaign/own-rules';
import type { ItemTemplate } from '@shared/model/content/item';
import { guessItem, guessOwnItem, guessWeapon } from '@shared/packs/guess/item';
import { changeEach, inSteps, isJson, type Migration } from './migration';

/** A damaged value is left for the check that follows the migration to report. */
function isNamed(value: unknown): boolean {
  return isJson(value) && typeof value.name === 'string' && Array.isArray(value.tags ?? []);
}

function isOwnItem(rule: unknown): rule is RuleOf<'item'> {
  return isJson(rule) && rule.kind === 'item' && isJson(rule.item) && isNamed({ ...rule.item, name: rule.name });
}

/** Rules read the names of gear, of a character's weapon and of the referee's own items. They now read a base and tags. */
export const itemFields: Migration = inSteps([
  changeEach(
    (path) => path.at(-2) === 'gear',
    (item) => (isNamed(item) ? guessItem(item as ItemTemplate) : item),
  ),
  changeEach(
    (path) => path.at(-1) === 'weapon',
    (weapon) => (isNamed(weapon) ? guessWeapon(weapon as Character['weapon']) : weapon),
  ),
  changeEach(
    (path) => path.at(-2) === 'rules',
    (rule) => (isOwnItem(rule) ? guessOwnItem(rule) : rule),
  ),
]);
