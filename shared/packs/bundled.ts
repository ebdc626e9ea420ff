import firstQuest from '../../assets/packs/first-quest.json';
import { InputError } from '../errors';
import { type Monster, monsterSchema } from './monster';

/** For rules that name a monster: what a spell raises, who leads a band. */
export function bundledMonster(id: string): Monster {
  const entry: unknown = firstQuest.monsters.find((monster) => monster.id === id);
  if (!entry) throw new InputError(`No bundled monster has the id "${id}".`);
  return monsterSchema.parse(entry);
}
