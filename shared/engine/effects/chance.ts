import type { Dice } from '../../dice/source';
import type { RollContext } from '../../rules/api/context';

/** Rolls and logs a percent chance that something happens. */
export function rollPercentChance({ log }: RollContext, dice: Dice, name: string, chance: number): boolean {
  const face = dice.roll(100);
  const success = face <= chance;
  const why = `d100 ${face}, needed ${chance} or less`;
  log?.({ kind: 'roll', about: 'chance', success, who: `${name}:`, did: success ? 'yes' : 'no', why });
  return success;
}
