import { explainModifiers, sumOf } from '../../../../engine/combat/d20';
import { rolled } from '../../../../engine/party/chance';
import type { Character } from '../../../../model/campaign/creature';
import type { Ruling } from '../../../api/combat';
import type { RollContext } from '../../../api/context';
import type { Book } from '../parts';
import { scoresIn } from '../party/ability-scores';

const WILL_TALK = 9;

/** How monsters take one who speaks for the party. True when they are at least willing to talk. */
export function reactionsIn({
  house,
  traitsOf,
}: Book): (context: RollContext, speaker: Character, ruling: Ruling) => boolean {
  const scoreOf = scoresIn(house);
  const { table, note } = house.table('reactions');
  return ({ rollerDice, log }, speaker, { bonus = 0 }) => {
    const modifiers = [scoreOf(speaker, 'cha', 'reaction', traitsOf(speaker)), { label: 'ruling', value: bonus }];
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
