import { type Monster, monsterSchema } from '../../model/content/monster';
import { bundledMonster } from '../../packs/bundled';
import type { Ruleset } from '../../rules/api/ruleset';

/** The monster that a rule names, such as what a spell summons: a pack's where one lends it, or else a bundled one. */
export function findMonster({ house, packId }: Pick<Ruleset, 'house' | 'packId'>, id: string): Monster {
  const found = house.content.monsters.find((monster) => monster.id === id);
  return found ? monsterSchema.parse(found) : bundledMonster(id, packId);
}
