import { counted } from '../../base/words';
import type { Character } from '../../model/campaign/creature';
import type { Power } from '../../model/content/effect';
import type { RollContext } from '../../rules/api/context';
import { isInUse } from './carrying';

/** Spends a charge of an item that stops this power. Returns what became of the power, if anything did. */
export function stopWithItem(
  { log }: RollContext,
  owner: Character,
  power: Power & { readonly id?: string },
  isFromEnemy: boolean,
): 'stopped' | 'turned back' | undefined {
  for (const item of owner.gear) {
    if (!item.stops || item.charges === 0 || !isInUse(item)) continue;
    const { against, turnsBack } = item.stops;
    const tags = power.effects.flatMap((effect) => [...(effect.tags ?? []), ...(effect.condition?.tags ?? [])]);
    const words = [power.id, power.spellId, power.isSpell && 'spell', ...(power.tags ?? []), ...tags];
    if (!against.some((word) => words.includes(word)) || (turnsBack && (power.area || !isFromEnemy))) continue;
    if (item.charges !== undefined) item.charges--;
    log?.({
      kind: 'no-effect',
      about: turnsBack ? 'reflected' : 'stopped',
      who: `${owner.name}’s ${item.name}`,
      did: turnsBack ? 'turns back' : 'stops',
      what: `the ${power.name.toLowerCase()}`,
      why: item.charges === undefined ? undefined : `${counted(item.charges, 'charge')} left`,
    });
    return turnsBack ? 'turned back' : 'stopped';
  }
  return undefined;
}
