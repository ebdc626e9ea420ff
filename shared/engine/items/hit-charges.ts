import { counted } from '../../base/words';
import type { Character } from '../../model/campaign/creature';
import type { Effect } from '../../model/content/effect';
import type { Item } from '../../model/content/item';
import type { RollContext } from '../../rules/api/context';

/** What a weapon's hits do, without those effects that it has no charge left for. */
export function hitsOfWeapon({ onHit = [], charges }: Item): readonly Effect[] {
  return charges === 0 ? onHit.filter(({ spendsCharge }) => !spendsCharge) : onHit;
}

/** Takes a charge from the weapon whose hit had this effect. */
export function spendHitCharge({ log }: RollContext, wielder: Character, effect: Effect): void {
  const armed = wielder.gear.filter(
    ({ charges, onHit }) => charges && onHit?.some(({ name, spendsCharge }) => spendsCharge && name === effect.name),
  );
  const weapon = armed.find(({ worn }) => worn) ?? armed[0];
  if (!weapon?.charges) return;
  weapon.charges--;
  const why = `${counted(weapon.charges, 'charge')} left`;
  log?.({ kind: 'item', about: 'charges', who: `${wielder.name}’s ${weapon.name}`, did: 'spends a charge', why });
}
