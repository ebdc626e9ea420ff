import { outOfPlayByGame } from '@shared/import/content/link-entries';
import type { ImportOptions } from '@shared/import/monsters/result';
import { allEntries } from '@shared/model/content/content';
import { readSource } from '../library/read-source';
import { summariseEntries, summariseMonster } from './summaries';

/** What importing a file would bring, as the `inspect` command prints it. */
export async function inspect(path: string, options: ImportOptions = {}): Promise<object> {
  const { format, pack, accounts, problems, guesses, choices } = await readSource(path, options);
  const chosen = Object.fromEntries(choices.map(({ id, value }) => [id, value]));
  const monsters = pack.monsters.map((monster, i) => ({
    ...summariseMonster(monster),
    problems: accounts[i]?.problems.map(({ message }) => message) ?? [],
  }));
  const heading =
    allEntries(pack).length === 0
      ? { kind: 'monsters', format }
      : {
          kind: 'pack',
          format,
          name: pack.name,
          ruleset: pack.ruleset ?? null,
          ...summariseEntries(pack),
          outOfPlay: outOfPlayByGame(pack),
        };
  return { ...heading, monsters, problems, guesses, choices: chosen };
}
