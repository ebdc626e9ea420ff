import type { Character } from '../../model/campaign/creature';
import type { Traits } from '../../model/content/effect';
import type { Item } from '../../model/content/item';
import type { RollContext } from '../../rules/api/context';
import { withBonusInName } from '../parsing/item-names';
import { hasTag, inHand, takeOff, wornOf } from './carrying';

type Rusting = NonNullable<Traits['rusts']>;

const RESISTS_A_PLUS = 10;

function losePlus(owner: Character, item: Item, plus: number): void {
  const left = plus - 1;
  item.name = withBonusInName(item.name, plus, left);
  item.bonus = left;
  if (left === 0 && !(item.traits ?? item.powers ?? item.onHit))
    item.tags = item.tags?.filter((tag) => tag !== 'magic');
  if (item.worn && item.kind === 'weapon') owner.weapon = inHand(item);
}

export function rustItem({ dice, log }: RollContext, owner: Character, item: Item, how: Rusting): void {
  const plus = Math.max(0, item.bonus ?? 0);
  const chance = RESISTS_A_PLUS * plus;
  const face = plus > 0 ? dice.roll(100) : 100;
  const fate = face <= chance ? 'holds' : plus > 0 && how === 'a plus at a time' ? 'loses a plus' : 'falls to rust';
  log?.({
    kind: 'item',
    about: 'rust',
    success: fate === 'holds',
    who: `${owner.name}’s ${item.name}`,
    did: fate,
    why: plus > 0 ? `d100 ${face}, magic resists on ${chance} or less` : undefined,
    warning: fate === 'falls to rust' && item.kind === 'weapon' ? `${owner.name} needs another weapon.` : undefined,
  });
  if (fate === 'loses a plus') losePlus(owner, item, plus);
  if (fate !== 'falls to rust') return;
  takeOff(owner, item);
  item.broken = 'ruined';
  if (item.curse) item.curse.awake = false;
}

/** Rusts the largest piece of metal that a character has in use. */
export function rustGear(context: RollContext, owner: Character, how: Rusting): void {
  const worn = (['armor', 'shield', 'weapon'] as const).flatMap((kind) => wornOf(owner, kind) ?? []);
  const piece = worn.find((item) => hasTag(item, 'metal'));
  if (piece) rustItem(context, owner, piece, how);
  else
    context.log?.({
      kind: 'no-effect',
      about: 'rust',
      who: owner.name,
      did: 'has no metal listed',
      warning: 'Any that was touched is rust.',
    });
}
