import { explainModifiers, sumOf } from '../../../../engine/combat/d20';
import { rolled } from '../../../../engine/party/chance';
import type { Character } from '../../../../model/campaign/creature';
import type { Ruling } from '../../../api/combat';
import type { RollContext } from '../../../api/context';
import type { BasicParts } from '../parts';

const WILL_TALK = 9;

/** Rolls the monsters' reaction to whoever speaks for the party. It succeeds if they are at least willing to talk. */
export function createReactionRoll({
  house,
  traitsOf,
  abilityModifier,
}: BasicParts): (context: RollContext, speaker: Character, ruling: Ruling) => boolean {
  const { table, note } = house.table('reactions');
  return ({ rollerDice, log }, speaker, { bonus = 0 }) => {
    const modifiers = [
      abilityModifier(speaker, 'cha', 'reaction', traitsOf(speaker)),
      { label: 'ruling', value: bonus },
    ];
    const { total, why } = rolled(rollerDice, table.dice ?? '2d6');
    const result = total + sumOf(modifiers);
    const row = table.rows.findLast(({ range }) => range && range[0] <= result) ?? table.rows[0];
    log?.({
      kind: 'reaction',
      success: result >= WILL_TALK,
      who: `Reaction to ${speaker.name}:`,
      did: row?.text ?? '',
      why: why + explainModifiers(modifiers) + note,
    });
    return result >= WILL_TALK;
  };
}
