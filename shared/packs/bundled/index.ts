import { InputError } from '../../base/errors';
import { type Monster, monsterSchema } from '../../model/content/monster';
import type { Pack } from '../../model/content/pack';
import { basic } from './basic';
import { common } from './common';
import { firstEdition } from './first-edition';
import { firstQuest } from './first-quest';
import { ratHack } from './rat-hack';

const FILES = { common, 'first-quest': firstQuest, 'rat-hack': ratHack, basic, 'first-edition': firstEdition };

export type BundledPackId = keyof typeof FILES;

/** A test checks the bundled packs against the schema, so that launching does not have to. */
export function bundledPack(id: BundledPackId): Pack {
  return FILES[id] as unknown as Pack;
}

/** The bundled packs that hold monsters, as they lie in their files. */
export const BUNDLED_PACKS: ReadonlyMap<string, { readonly monsters: readonly { id: string; name: string }[] }> =
  new Map(Object.entries(FILES).filter(([, { monsters }]) => monsters.length > 0));

/** The bundled monsters, of any game, with this one's id and name. */
export function bundledNamesakes({ id, name }: Monster): Monster[] {
  return [...BUNDLED_PACKS].flatMap(([packId, { monsters }]) =>
    monsters.some((each) => each.id === id && each.name === name) ? bundledMonster(id, packId) : [],
  );
}

/** For rules that name a monster: what a spell raises, who leads a band. Other packs stand in for one that lacks it. */
export function bundledMonster(id: string, packId = 'first-quest'): Monster {
  const packs = [BUNDLED_PACKS.get(packId), ...BUNDLED_PACKS.values()];
  const entry: unknown = packs.flatMap((pack) => pack?.monsters ?? []).find((monster) => monster.id === id);
  if (!entry) throw new InputError(`No bundled monster has the id "${id}".`);
  return monsterSchema.parse(entry);
}
