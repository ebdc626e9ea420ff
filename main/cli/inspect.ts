import { formatDice } from '@shared/dice/expression';
import { parseDice } from '@shared/dice/parse';
import type { ImportOptions } from '@shared/import/monsters/result';
import type { Monster } from '@shared/model/content/monster';
import { readSource } from '../library/read-source';

function summarise({ name, armorClass, hitDice, routines, morale, xp, xpPerHp, convertedFrom }: Monster): object {
  const damage = routines[0]?.flatMap((attack) => (attack.damage ? formatDice(parseDice(attack.damage)) : [])) ?? [];
  return {
    name,
    armorClass: { descending: armorClass?.descending ?? null, ascending: armorClass?.ascending ?? null },
    hitDice: { count: hitDice.count, bonus: hitDice.bonus },
    damage: damage.length > 0 ? damage : null,
    morale: morale?.score ?? null,
    xp: xp ?? null,
    ...(xpPerHp && { xpPerHp }),
    ...(convertedFrom && { convertedFrom }),
  };
}

/** What importing a file would bring, as the `inspect` command prints it. */
export async function inspect(path: string, options: ImportOptions = {}): Promise<object> {
  const { format, pack, accounts, problems, guesses, choices } = await readSource(path, options);
  const chosen = Object.fromEntries(choices.map(({ id, value }) => [id, value]));
  const monsters = pack.monsters.map((monster, i) => ({
    ...summarise(monster),
    problems: accounts[i]?.problems.map(({ message }) => message) ?? [],
  }));
  return { kind: 'monsters', format, monsters, problems, guesses, choices: chosen };
}
