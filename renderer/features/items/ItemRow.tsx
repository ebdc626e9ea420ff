import { Ellipsis } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { capitalised, counted } from '@shared/base/words';
import { hasTag, isWearable, withCount } from '@shared/engine/items/carrying';
import { formatMoney, treasureValue } from '@shared/engine/items/coins';
import { describeLore } from '@shared/engine/items/minds';
import type { Character } from '@shared/model/campaign/creature';
import type { Hoard, Item } from '@shared/model/content/item';
import { useRules } from '../../state/campaign-store';
import { send, sendRoll } from '../../state/requests';
import { IconButton, Rollable } from '../../ui/Button';
import { Menu } from '../../ui/Menu';
import { classes } from '../../ui/classes';
import { ItemDetails } from './ItemDetails';
import { GRIPS, itemMenu } from './item-menu';

export function ItemRow({ holder, item }: { holder: Character | Hoard; item: Item }): ReactElement {
  const { items } = useRules();
  const [open, setOpen] = useState(false);
  const which = { id: holder.id, itemId: item.id };
  const isCarried = 'stats' in holder;
  const facts = [
    item.thrown && 'lies where it was thrown',
    item.broken ?? items.describe(item),
    item.worn && item.grip && GRIPS[item.grip],
    item.charges !== undefined && counted(item.charges, 'charge'),
    ((item.kind === 'scroll' && item.usedBy) || hasTag(item, 'storing')) &&
      item.powers?.map(({ name }) => name.toLowerCase()).join(', '),
    item.kind === 'valuable' && formatMoney(treasureValue(item), items),
    ...describeLore(item),
    item.face && `seems: ${item.face}`,
    item.filledIn && item.face && 'figures by Lanthorn',
  ]
    .filter(Boolean)
    .join(' · ');
  return (
    <li aria-label={item.name}>
      <div className="gear-row">
        {isCarried &&
          (isWearable(item) ? (
            <input
              type="checkbox"
              aria-label={`${item.kind === 'weapon' ? 'Wield' : 'Wear'} ${item.name}`}
              title="Worn or in hand"
              checked={item.worn}
              onChange={() => send({ type: 'gear/wear', ...which, worn: !item.worn })}
            />
          ) : (
            <span className="gear-gap" />
          ))}
        <button
          type="button"
          className={classes('gear-name clip', item.broken && 'broken')}
          aria-expanded={open}
          title={item.notes}
          onClick={() => setOpen(!open)}
        >
          {capitalised(withCount(item.name, item.count))}
        </button>
        {item.mind && <span className="chip">sentient</span>}
        {item.curse && <span className="chip cursed">{item.curse.awake ? 'curse at work' : 'cursed'}</span>}
        <span className="grow clip muted small" title={facts}>
          {facts}
        </span>
        {isCarried && item.usageDie !== undefined && (
          <Rollable
            aria-label={`Roll the usage die of ${item.name}`}
            onClick={() => sendRoll({ type: 'gear/use', ...which })}
          >
            d{item.usageDie}
          </Rollable>
        )}
        <Menu items={() => itemMenu(holder, item)}>
          <IconButton icon={Ellipsis} look="quiet" label={`More for ${item.name}`} />
        </Menu>
      </div>
      {open && <ItemDetails holderId={holder.id} item={item} />}
    </li>
  );
}
