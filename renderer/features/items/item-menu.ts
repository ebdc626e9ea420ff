import { gripsOf } from '@shared/engine/items/arms';
import { hasTag } from '@shared/engine/items/carrying';
import { mindRulesOf } from '@shared/engine/items/minds';
import type { Character } from '@shared/model/campaign/creature';
import type { Hoard, Item } from '@shared/model/content/item';
import { rulesOf } from '@shared/rules/registry';
import { campaignNow } from '../../state/campaign-store';
import { send, sendRoll } from '../../state/requests';
import { useView } from '../../state/view';
import type { MenuItem } from '../../ui/Menu';
import { castOrUse } from '../powers';

export const GRIPS = { thrown: 'thrown', halfsword: 'halfsword', cramped: 'close quarters' };

/** A menu item for each other character that the item can be given to. */
function recipientItems(holder: Character | Hoard, item: Item, count?: number): MenuItem[] {
  return Object.values(campaignNow().characters)
    .filter(({ id }) => id !== holder.id)
    .map(({ id, name }) => ({
      label: name,
      act: () => send({ type: 'gear/move', id: holder.id, itemId: item.id, to: id, count }),
    }));
}

function castOrUseFor(id: string): void {
  useView.setState({ selected: [id] });
  castOrUse();
}

function usageItems({ id }: Character, item: Item): MenuItem[] {
  const which = { id, itemId: item.id };
  const { guard, bonus = 0 } = item;
  const menu: MenuItem[] = gripsOf(item).map((grip) => {
    const checked = item.worn && item.grip === grip;
    return {
      label: `Use: ${GRIPS[grip]}`,
      checked,
      act: () => send({ type: 'gear/wear', ...which, worn: true, grip: checked ? undefined : grip }),
    };
  });
  for (let points = 0; guard !== undefined && points <= bonus; points++) {
    const act = (): void => send({ type: 'gear/edit', ...which, changes: { guard: points } });
    menu.push({ label: `+${bonus - points} attack, +${points} armour`, checked: guard === points, act });
  }
  if (hasTag(item, 'poison'))
    menu.push({ label: 'Smear on the weapon in hand', act: () => send({ type: 'gear/envenom', ...which }) });
  if (item.curse?.awake) menu.push({ label: 'Remove curses', act: () => send({ type: 'gear/lift-curses', id }) });
  if (item.broken ?? item.wear ?? item.eaten)
    menu.push({ label: 'Mend', act: () => send({ type: 'gear/mend', ...which }) });
  for (const power of item.spent ?? [])
    menu.push({
      label: `Recharge ${item.powers?.[power]?.name ?? ''}`,
      act: () => send({ type: 'gear/recharge', ...which, power }),
    });
  if (item.powers ?? item.mind) menu.unshift({ label: 'Use…', act: () => castOrUseFor(id) });
  if (item.count > 1 && item.usageDie === undefined)
    menu.push({ label: 'Use up one', act: () => sendRoll({ type: 'gear/use', ...which }) });
  return menu;
}

function loreItems({ id }: Character | Hoard, item: Item): MenuItem[] {
  const which = { id, itemId: item.id };
  if (item.mind) return [{ label: 'Remove its mind', act: () => send({ type: 'mind/remove', ...which }) }];
  if (item.kind === 'weapon' && hasTag(item, 'magic') && mindRulesOf(rulesOf(campaignNow()).house.content))
    return [{ label: 'Make it sentient', act: () => send({ type: 'mind/roll', ...which }) }];
  const isBlank = item.kind === 'gear' && !(item.map ?? item.powers ?? item.traits ?? item.value);
  return isBlank
    ? [{ label: 'Make it a treasure map', act: () => send({ type: 'gear/chart', ...which, changes: {} }) }]
    : [];
}

export function itemMenu(holder: Character | Hoard, item: Item): MenuItem[] {
  const which = { id: holder.id, itemId: item.id };
  const section = (heading: string, entries: MenuItem[]): MenuItem[] =>
    entries.length > 0 ? [{ heading }, ...entries] : [];
  return [
    ...(item.face ? [{ label: 'Identify', act: () => send({ type: 'gear/disguise', ...which, face: '' }) }] : []),
    ...('stats' in holder ? usageItems(holder, item) : []),
    ...loreItems(holder, item),
    { label: 'stats' in holder ? 'Drop' : 'Remove', act: () => send({ type: 'gear/move', ...which }) },
    ...section(item.count > 1 ? 'Give all to' : 'Give to', recipientItems(holder, item)),
    ...section('Give one to', item.count > 1 ? recipientItems(holder, item, 1) : []),
  ];
}
