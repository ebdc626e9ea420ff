import basic from '../../assets/packs/basic.json';
import firstEdition from '../../assets/packs/first-edition.json';
import firstQuest from '../../assets/packs/first-quest.json';
import { InputError } from '../base/errors';
import { type Monster, monsterSchema } from '../model/content/monster';

/** As they lie in their files, not yet checked. */
export const BUNDLED_PACKS: ReadonlyMap<string, { readonly monsters: readonly { id: string; name: string }[] }> =
  new Map(Object.entries({ 'first-quest': firstQuest, basic, 'first-edition': firstEdition }));

/** For rules that name a monster: what a spell raises, who leads a band. Other packs stand in for one that lacks it. */
export function bundledMonster(id: string, packId = 'first-quest'): Monster {
  const packs = [BUNDLED_PACKS.get(packId), ...BUNDLED_PACKS.values()];
  const entry: unknown = packs.flatMap((pack) => pack?.monsters ?? []).find((monster) => monster.id === id);
  if (!entry) throw new InputError(`No bundled monster has the id "${id}".`);
  return monsterSchema.parse(entry);
}
