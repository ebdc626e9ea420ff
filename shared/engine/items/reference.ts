import { capitalised } from '../../base/words';
import type { ItemTemplate } from '../../model/content/item';
import type { Article } from '../../rules/api/adventure';
import type { Money, Shelf } from '../../rules/api/items';
import { withCount } from './carrying';
import { formatMoney } from './coins';
import { priceOf } from './store';

export function shelfArticles(
  shelves: readonly Shelf[],
  money: Money,
  describe: (thing: ItemTemplate) => string,
): Article[] {
  return shelves.map(({ title, things }) => ({
    section: 'Equipment',
    title: `Prices: ${title.toLowerCase()}`,
    text: things
      .map((thing) => {
        const price = formatMoney(priceOf(thing, money), money) + (thing.filledIn ? ' (filled in)' : '');
        const facts = [price, describe(thing), thing.notes].filter(Boolean);
        return `${capitalised(withCount(thing.name, thing.count))}: ${facts.join(' · ')}`;
      })
      .join('\n'),
  }));
}
