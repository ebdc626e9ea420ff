import { counted } from '../base/words';
import { boundsOf } from '../dice/expression';
import { parseDice } from '../dice/parse';
import { type Adventure, findPlace, type SoloEntry } from '../model/content/solo-adventure';
import { bestiaries } from '../packs/bundled';
import type { Ruleset } from '../rules/api/ruleset';
import { barredChoices } from './needs';

export interface AdventureFault {
  /** The entry at fault, or null for the adventure as a whole. */
  readonly entryId: string | null;
  readonly text: string;
  /** The id of an entry that is linked to but not written. */
  readonly missing?: string;
}

function reachedFrom(starts: readonly string[], next: (id: string) => readonly string[]): Set<string> {
  const reached = new Set(starts);
  for (const id of reached) for (const each of next(id)) reached.add(each);
  return reached;
}

function linkFaults({ entries, start }: Adventure): AdventureFault[] {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  // Play stops at an ending, whatever choices it lists.
  const waysOut = (entry?: SoloEntry): string[] => (entry && !entry.ending ? entry.choices.map(({ to }) => to) : []);
  const reachable = reachedFrom([start], (id) => waysOut(byId.get(id)));
  const waysIn = new Map(entries.map(({ id }): [string, string[]] => [id, []]));
  for (const entry of entries) for (const to of waysOut(entry)) waysIn.get(to)?.push(entry.id);
  const endings = entries.filter(({ ending }) => ending).map(({ id }) => id);
  const reachesEnding = reachedFrom(endings, (id) => waysIn.get(id) ?? []);
  const faults: AdventureFault[] = [];
  if (!byId.has(start))
    faults.push({ entryId: null, text: `It starts at ${start}, which is not written.`, missing: start });
  if (endings.length === 0) faults.push({ entryId: null, text: 'No entry is an ending.' });
  for (const { id: entryId, choices, ending } of entries) {
    for (const to of new Set(choices.map((choice) => choice.to)))
      if (!byId.has(to)) faults.push({ entryId, text: `Dead link: there is no entry ${to}.`, missing: to });
    if (byId.has(start) && !reachable.has(entryId))
      faults.push({ entryId, text: `Unreachable: no way leads here from ${start}.` });
    if (choices.length === 0 && !ending)
      faults.push({ entryId, text: 'Dead end: it has no choices, and is not an ending.' });
    else if (endings.length > 0 && !reachesEnding.has(entryId) && choices.every(({ to }) => byId.has(to)))
      faults.push({ entryId, text: 'No way leads from here to an ending.' });
  }
  return faults;
}

/** Lists the mistakes in an adventure that would stop or puzzle a player. */
export function faultsOf(adventure: Adventure, rules: Ruleset): AdventureFault[] {
  const { entries, places, wanderers, monsters } = adventure;
  const known = new Set([
    ...monsters.map(({ id }) => id),
    ...bestiaries().flatMap((cover) => Object.keys(cover.monsters)),
  ]);
  const faults = linkFaults(adventure);
  const add = (entryId: string | null, text: string): void => void faults.push({ entryId, text });
  for (const { id, placeId, check, monster } of entries) {
    const place = findPlace(adventure, placeId);
    if (!place) add(id, 'It is in no place.');
    else if (check && !place.wandering) add(id, `It checks for wanderers, but ${place.name} has no dice for them.`);
    if (monster && !known.has(monster.monsterId)) add(id, `There is no monster “${monster.monsterId}”.`);
  }
  for (const { entryId, choice } of barredChoices(adventure, rules))
    add(entryId, `The way to ${choice.to} needs “${choice.needs.trim()}”, which nobody can find before it.`);
  for (const [index, { monsterId }] of wanderers.entries())
    if (!known.has(monsterId)) add(null, `Wandering row ${index + 1}: there is no monster “${monsterId}”.`);
  for (const { name, wandering } of places.filter((place) => place.wandering)) {
    const { min, max } = boundsOf(parseDice(wandering));
    if (min < 1 || max > wanderers.length)
      add(null, `${name} rolls ${min} to ${max}, but the wandering table has ${counted(wanderers.length, 'row')}.`);
  }
  return faults;
}
