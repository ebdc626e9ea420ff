import { type Monster, monsterSchema } from '../../model/content/monster';
import { bundledMonster } from '../../packs/bundled';
import type { Ruleset } from '../../rules/api/ruleset';

/** Finds a monster that a rule refers to, such as a summoned one, in the campaign's packs or else the bundled ones. */
export function findMonster({ house, packId }: Pick<Ruleset, 'house' | 'packId'>, id: string): Monster {
  const found = house.content.monsters.find((monster) => monster.id === id);
  return found ? monsterSchema.parse(found) : bundledMonster(id, packId);
}
