import { type Monster, monsterSchema } from '../../model/content/monster';
import { bestiaries, bundledMonster } from '../../packs/bundled';
import type { Ruleset } from '../../rules/api/ruleset';

/** Finds a monster that a rule refers to, such as a summoned one, in the campaign's packs or else the bundled ones. */
export function findMonster({ house, packId }: Pick<Ruleset, 'house' | 'packId'>, id: string): Monster {
  const found = house.content.monsters.find((monster) => monster.id === id);
  return found ? monsterSchema.parse(found) : bundledMonster(id, packId);
}

/** Another shape of a monster. One that is borrowed from another game keeps to the shapes that it has there. */
export function findShape(rules: Pick<Ruleset, 'house' | 'packId'>, own: Monster, id: string): Monster {
  const isItself = ({ shapes = {}, hitDice }: Monster): boolean =>
    Object.values(shapes).includes(own.id) && hitDice.count === own.hitDice.count;
  const found = findMonster(rules, id);
  if (isItself(found)) return found;
  const others = bestiaries().filter((cover) => cover.id !== rules.packId && Object.hasOwn(cover.monsters, id));
  return others.map((cover) => bundledMonster(id, cover.id)).find(isItself) ?? found;
}
