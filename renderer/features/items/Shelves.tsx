import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { capitalised } from '@shared/base/words';
import { withCount } from '@shared/engine/items/carrying';
import { formatMoney } from '@shared/engine/items/coins';
import { priceOf } from '@shared/engine/items/store';
import type { ItemTemplate } from '@shared/model/content/item';
import type { Id } from '@shared/model/fields';
import { useRules } from '../../state/campaign-store';
import { send } from '../../state/requests';
import { Button, IconButton } from '../../ui/Button';
import { Menu, type MenuItem } from '../../ui/Menu';
import { classes } from '../../ui/classes';

interface Props {
  readonly buyerId: Id | undefined;
  readonly cash: number;
}

function StoreItem({ template, buyerId, cash }: Props & { template: ItemTemplate }): ReactElement {
  const { items } = useRules();
  const makes = items.makesOf(template);
  const [listed = template.name] = makes;
  const price = priceOf(template, items);
  const priceText = (amount: number): string => (amount === 0 ? 'free' : formatMoney(amount, items));
  const buy = (name: string, lots = 1): void => {
    if (buyerId) send({ type: 'store/buy', id: buyerId, name, lots });
  };
  const offer = (name: string, lots: number): MenuItem => {
    const lot = items.make(name);
    const count = (lot.count ?? 1) * lots;
    return {
      label: capitalised(withCount(name, count)),
      hint: priceText(priceOf({ ...lot, count }, items)),
      act: () => buy(name, lots),
    };
  };
  const inBulk = ['weapon', 'armor', 'shield'].includes(template.kind ?? '') ? [] : [5, 10, 20];
  const facts = [
    items.describe(template),
    template.usageDie && `d${template.usageDie}`,
    template.filledIn && 'figures by Lanthorn',
    template.notes,
  ]
    .filter(Boolean)
    .join(' · ');
  return (
    <li className="gear-row">
      <span className="gear-name clip">{capitalised(withCount(template.name, template.count))}</span>
      <span className="grow clip muted small" title={facts}>
        {facts}
      </span>
      <Button
        compact
        className={classes('price', price > cash && 'dear')}
        title={price > cash ? 'More than the buyer has' : undefined}
        disabled={!buyerId}
        aria-label={`Buy ${listed}`}
        onClick={() => buy(listed)}
      >
        {priceText(price)}
      </Button>
      <Menu items={() => [...makes.map((name) => offer(name, 1)), ...inBulk.map((lots) => offer(listed, lots))]}>
        <IconButton icon={ChevronDown} look="quiet" disabled={!buyerId} label={`Other ways to buy ${template.name}`} />
      </Menu>
    </li>
  );
}

export function Shelves({ search, ...buyer }: Props & { search: string }): ReactElement {
  const { items } = useRules();
  const wanted = search.trim().toLowerCase();
  const shelves = items.shelves
    .map(({ title, things }) => ({
      title,
      things: things.filter(({ name }) => `${title} ${name}`.toLowerCase().includes(wanted)),
    }))
    .filter(({ things }) => things.length > 0);
  const isPoor = (things: readonly ItemTemplate[]): boolean =>
    things.some((template) => items.makesOf(template)[0] !== template.name);
  return (
    <div className="shelves scroll">
      {shelves.length === 0 && (
        <p className="empty">The store has nothing of that name. Anything can be added on a character’s sheet.</p>
      )}
      {shelves.map(({ title, things }) => (
        <section key={title} aria-label={title}>
          <h3 className="caption">
            {title}
            {isPoor(things) && ', at poor quality'}
          </h3>
          <ul className="shelf">
            {things.map((template) => (
              <StoreItem key={template.name} template={template} {...buyer} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
