import { quote } from '../../../base/words';
import type { RawStatBlock } from '../entry';
import type { Doubt, Problem } from '../result';
import type { FileContext } from './audit';
import type { EntryAccount } from './entry-account';

const FEWEST_ALIKE = 10;

/** The problems of one file's monsters as a list. The sizes of one entry share a line, and so does a fault of most monsters. */
export function listProblems(entryAccounts: readonly EntryAccount[], { commonLabels }: FileContext): Problem[] {
  const alike = new Map<string, number>();
  for (const { doubts } of entryAccounts)
    for (const { message } of doubts) alike.set(message, (alike.get(message) ?? 0) + 1);
  const problems = new Map<string, Problem>();
  for (const { entry, doubts } of entryAccounts) {
    const { name } = entry.found ?? entry;
    for (const { where, message } of doubts) {
      const count = alike.get(message) ?? 0;
      const isCommon = count >= FEWEST_ALIKE && count * 2 > entryAccounts.length;
      const key = isCommon ? message : `${where}\n${name}\n${message}`;
      const who = isCommon ? `${name}, and each of ${count - 1} more` : name;
      if (!problems.has(key)) problems.set(key, { where, message: `${who}: ${message}` });
    }
  }
  const [first] = entryAccounts;
  if (!first || commonLabels.size === 0) return [...problems.values()];
  const labels = [...commonLabels].map(quote).join(', ');
  const message = `No field takes the numbers under ${labels}. They are kept in each monster's notes.`;
  return [{ where: first.entry.where, message }, ...problems.values()];
}

/** Finds the problems that a file's reader raised about an entry: they name it, and stand at one of its places. */
export function problemsByEntry(problems: readonly Problem[]): (entry: RawStatBlock) => Doubt[] {
  const byPlace = new Map<string, string[]>();
  for (const { where, message } of problems) {
    const here = byPlace.get(where) ?? [];
    if (here.push(message) === 1) byPlace.set(where, here);
  }
  return (entry) => {
    const { name, where, places } = entry.found ?? entry;
    return [...new Set([where, ...Object.values(places)])]
      .flatMap((place) => byPlace.get(place)?.slice(0, 50) ?? [])
      .filter((message) => message.includes(name))
      .map((message) => ({ message: message.replace(`${name}: `, '') }));
  };
}
