import { seededDice } from '../dice/source';
import type { Adventure, SoloChoice, SoloEntry } from '../model/content/solo-adventure';
import type { Ruleset } from '../rules/api/ruleset';
import { isSpellName, splitItemList, wordsOf } from './items';

/** Gives the words of each item both as written and as carried, since "3 torches" gives a torch. */
function wordsFor({ items }: Ruleset, lists: readonly string[]): string {
  const dice = seededDice(1);
  const carriedAs = (text: string): string => {
    try {
      return items.make(text, dice).name;
    } catch {
      return text;
    }
  };
  return lists
    .flatMap(splitItemList)
    .map((text) => `${wordsOf(text)}|${wordsOf(carriedAs(text))}|`)
    .join('');
}

function itemListsAt({ finds, monster }: SoloEntry): string[] {
  return [...finds.map(({ things }) => things), monster?.treasure ?? ''];
}

/**
 * Lists the choices that a player can reach but never take. A character may bring any spell, anything from the store, and
 * whatever a ready character has; all else must be found on the way.
 */
export function barredChoices(adventure: Adventure, rules: Ruleset): { entryId: string; choice: SoloChoice }[] {
  const { entries, start, wanderers } = adventure;
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const storeItems = rules.items.shelves.flatMap(({ things }) => things.map(({ name }) => wordsOf(name)));
  const brought = [...(rules.solo?.ready ?? []).map(({ things }) => things), ...wanderers.map((row) => row.treasure)];
  let held = `${storeItems.join('|')}|${wordsFor(rules, brought)}`;
  let barred: { entryId: string; choice: SoloChoice; words: string }[] = [];
  const reached = new Set([start]);
  for (const entryId of reached) {
    const entry = byId.get(entryId);
    if (!entry || entry.ending) continue;
    const found = wordsFor(rules, itemListsAt(entry));
    held += found;
    if (found) {
      for (const { choice, words } of barred) if (found.includes(words)) reached.add(choice.to);
      barred = barred.filter(({ words }) => !found.includes(words));
    }
    for (const choice of entry.choices) {
      const words = wordsOf(choice.needs);
      if (!choice.needs.trim() || isSpellName(rules, choice.needs) || held.includes(words)) reached.add(choice.to);
      else barred.push({ entryId, choice, words });
    }
  }
  return barred;
}
