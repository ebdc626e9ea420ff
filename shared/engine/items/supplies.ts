import { counted, listed } from '../../base/words';
import type { Character } from '../../model/campaign/creature';
import type { Item } from '../../model/content/item';
import type { CommandContext, RollContext } from '../../rules/api/context';
import { livingParty } from '../combat/lineup';
import { hasTag, stow, useUp } from './carrying';
import { usageDieAfter } from './usage-die';

/** Rolls an item's usage die, or uses up one item if it has no die. */
export function useSupply(context: RollContext, character: Character, item: Item): void {
  const { usageDie, name } = item;
  if (item.kind === 'food') delete character.daysUnfed;
  if (usageDie === undefined) {
    useUp(character, item);
    context.log?.({ kind: 'item', who: character.name, did: 'uses', what: name, why: `${item.count} left` });
    return;
  }
  const face = context.rollerDice.roll(usageDie);
  const sheltered = hasTag(item, 'oil') && character.gear.some((held) => hasTag(held, 'windproof'));
  const after = usageDieAfter(usageDie, face + Number(sheltered));
  const why = `usage die d${usageDie} ${face}${sheltered ? ' + 1 windproof' : ''}, steps down on 2 or less`;
  const result = after === 0 ? 'is used up' : after < usageDie ? `drops to d${after}` : `stays at d${after}`;
  context.log?.({
    kind: 'item',
    about: 'usage-die',
    success: after === usageDie,
    who: `${character.name}’s ${name}`,
    did: result,
    why,
  });
  if (after === 0) useUp(character, item);
  else if (item.count === 1) item.usageDie = after;
  else if (after < usageDie) {
    useUp(character, item);
    stow(character, { ...item, count: 1, usageDie: after });
  }
}

/** The food to eat first: what will spoil, then what is already begun. */
export function nextMeal({ gear }: Character): Item | undefined {
  const urgency = (food: Item): number =>
    (food.daysLeft ?? (hasTag(food, 'perishable') ? 10 : 1000)) * 100 + (food.usageDie ?? 0);
  return gear.filter(({ kind }) => kind === 'food').toSorted((a, b) => urgency(a) - urgency(b))[0];
}

/** Each living character who is present eats a day's food. Those who have none go hungry. */
export function eatMeals(context: CommandContext, eat: (character: Character, meal: Item) => void): void {
  for (const character of livingParty(context.rules, context.campaign.characters)) {
    const meal = nextMeal(character);
    if (!meal) {
      character.daysUnfed = (character.daysUnfed ?? 0) + 1;
      continue;
    }
    delete character.daysUnfed;
    eat(character, meal);
    if (!nextMeal(character))
      context.log({
        kind: 'item',
        about: 'food',
        who: character.name,
        did: 'is out of food',
        warning: 'No food is left.',
      });
  }
}

export function eatRations(context: CommandContext): void {
  eatMeals(context, useUp);
}

/** Logs one warning for each group of characters who have gone without food equally long. */
export function warnOfHunger(context: CommandContext): void {
  const hungry = livingParty(context.rules, context.campaign.characters).filter(({ daysUnfed }) => daysUnfed);
  for (const days of new Set(hungry.map(({ daysUnfed = 0 }) => daysUnfed))) {
    const names = hungry.filter(({ daysUnfed }) => daysUnfed === days).map(({ name }) => name);
    context.log({
      kind: 'note',
      about: 'hunger',
      who: listed(names),
      did: names.length > 1 ? 'have had' : 'has had',
      what: `no food for ${counted(days, 'day')}`,
      warning: 'Any penalty for hunger is yours to set. Food is sold in the store.',
    });
  }
}
