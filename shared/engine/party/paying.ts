import { mustExist } from '../../base/errors';
import type { Campaign } from '../../model/campaign/campaign';
import type { Character } from '../../model/campaign/creature';
import type { Item } from '../../model/content/item';
import type { CommandContext } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { hasTag, shownName, useUp } from '../items/carrying';
import { cashOf, formatMoney, pay, payable } from '../items/coins';
import { marchingOrder } from './roster';

export function moneyText({ items }: Ruleset, sum: number): string {
  return (sum < 0 ? '−' : '') + formatMoney(Math.abs(sum), items);
}

export function partyFunds({ items }: Ruleset, characters: readonly Character[]): number {
  return characters.reduce((sum, character) => sum + cashOf(character, items), 0);
}

/** The characters who pay, in order: the one served, then the others present. Hirelings never pay for others. */
export function pursesFor({ characters }: Pick<Campaign, 'characters'>, first?: Character): Character[] {
  const others = marchingOrder(characters).filter(
    ({ id, present, hireling }) => present && !hireling && id !== first?.id,
  );
  return first ? [first, ...others] : others;
}

/** Empties one purse after another until the sum is made up, or none is left. */
export function collect(rules: Ruleset, payers: readonly Character[], sum: number): { paid: number; why: string } {
  let owed = payable(sum, rules.items);
  const parts = payers.flatMap((payer) => {
    const before = owed;
    owed = pay(payer, owed, rules.items);
    return owed < before ? `${payer.name} ${moneyText(rules, before - owed)}` : [];
  });
  return { paid: payable(sum - owed, rules.items), why: parts.join(', ') };
}

/** What cannot be paid becomes the character's debt. */
export function charge(
  { campaign, rules, log }: CommandContext,
  character: Character,
  sum: number,
  payers = pursesFor(campaign, character),
): void {
  if (sum === 0) return;
  const { paid, why } = collect(rules, payers, sum);
  const short = payable(sum - paid, rules.items);
  character.debt += short;
  log({
    kind: 'money',
    who: payers.length > 1 ? 'The party' : character.name,
    did: 'pays',
    what: moneyText(rules, paid),
    why: (payers.length > 1 && why) || undefined,
    warning: short > 0 ? `That is ${moneyText(rules, short)} short, which ${character.name} now owes.` : undefined,
  });
}

export interface Belonging {
  /** Unique in the party. */
  readonly id: string;
  readonly label: string;
  readonly owner: Character;
  readonly item: Item;
}

export function belongingsOf(characters: Campaign['characters']): Belonging[] {
  return marchingOrder(characters).flatMap((owner) =>
    owner.gear.map((item) => ({
      id: `${owner.id}/${item.id}`,
      label: `${owner.name}: ${shownName(item)}`,
      owner,
      item,
    })),
  );
}

export function belongingOf(characters: Campaign['characters'], id: string | null): Belonging {
  return mustExist(
    belongingsOf(characters).find((each) => each.id === id),
    'item',
  );
}

/** The magic items that can be given in payment. An item with an active curse cannot. */
export function barterable(characters: Campaign['characters']): Belonging[] {
  return belongingsOf(characters).filter(({ item }) => hasTag(item, 'magic') && !item.curse?.awake);
}

export function barter({ campaign, log }: CommandContext, id: string): void {
  const { owner, item } = belongingOf(campaign.characters, id);
  useUp(owner, item);
  log({ kind: 'money', who: owner.name, did: 'pays with', what: shownName(item) });
}
