import { InputError } from '../../base/errors';
import { grouped } from '../../base/words';
import { parseDice } from '../../dice/parse';
import { explainRoll, roll } from '../../dice/roll';
import type { CommandContext } from '../../rules/api/context';
import type { Loot } from '../../rules/api/items';
import { MOST_AT_ONCE } from '../parsing/item-names';
import type { WrittenLine } from '../parsing/treasure-lines';

/** Rolls one part of a treasure line, such as "1d8 gems (25%)", and logs it. `level` is the party's. */
export function rollWrittenLine(context: CommandContext, line: WrittenLine, level: number | undefined): Loot[] {
  const { rules, rollerDice: dice, log } = context;
  const { text, finds, chance = 100, times } = line;
  const loot: Loot[] = [];
  const whys: string[] = [];
  let [found, tableRolls] = [0, 0];
  for (let left = times; left > 0; left--) {
    const face = chance < 100 ? dice.roll(100) : 0;
    if (face > 0) whys.push(`d100 ${face}, there on ${chance} or less`);
    if (face > chance) continue;
    found++;
    for (const find of finds) {
      const rolled = roll(parseDice(find.dice), dice);
      const count = Math.max(0, rolled.total);
      if (rolled.dice.length > 0) whys.push(explainRoll(rolled));
      if (find.isCoin) loot.push({ coins: { [find.of]: count }, things: [], why: '', filledIn: false });
      else if ((tableRolls += count) > MOST_AT_ONCE)
        throw new InputError(`One hoard takes at most ${grouped(MOST_AT_ONCE)} rolls on a table.`);
      else for (let made = 0; made < count; made++) loot.push(rules.items.rollTreasure(find.of, dice, level));
    }
  }
  const outcome = times > 1 ? `found on ${found}` : found > 0 ? 'found' : 'not found';
  log({
    kind: 'treasure',
    did: text,
    ...(chance < 100 && { what: outcome, success: found > 0 }),
    why: times > 1 ? undefined : whys.join(' · '),
  });
  return loot;
}
