import type { Article } from '../adventure/rules';
import { capitalised } from '../words';
import { withCount } from './carrying';
import { formatMoney } from './coins';
import type { Money, Shelf } from './rules';
import type { Thing } from './schema';
import { priceOf } from './store';

export function shelfArticles(shelves: readonly Shelf[], money: Money, describe: (thing: Thing) => string): Article[] {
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
