import { InputError } from '../../base/errors';
import { type Monster, monsterSchema } from '../../model/content/monster';
import type { Pack } from '../../model/content/pack';
import { RULESET_IDS, type RulesetId } from '../../model/ruleset-ids';
import { bundledFile } from './files';

export type BundledPackId = 'common' | RulesetId;

/** What is known of a bundled pack without reading it. */
export interface BundledCover {
  readonly id: BundledPackId;
  readonly name: string;
  readonly credit?: string;
  /** Changes whenever its monsters do. */
  readonly hash: string;
  /** The name of each monster, by its id. */
  readonly monsters: Readonly<Record<string, string>>;
  /** The icons that its monsters name. */
  readonly icons: readonly string[];
  /** The ids of its items with that tag, which an item of any game takes from its name. */
  readonly substantial: readonly string[];
}

/** A test checks the bundled packs against the schema, so that launching does not have to. */
export function bundledPack(id: BundledPackId): Pack {
  return bundledFile(id) as Pack;
}

export function coverOf(id: RulesetId): BundledCover {
  return (bundledFile('covers') as Record<RulesetId, BundledCover>)[id];
}

/** The covers of the bundled packs that hold monsters. */
export function bestiaries(): BundledCover[] {
  return RULESET_IDS.map(coverOf).filter(({ monsters }) => Object.keys(monsters).length > 0);
}

export function isBundled(packId: string): boolean {
  return bestiaries().some(({ id }) => id === packId);
}

/** A bundled pack's monsters, as they lie in its files. */
export function bundledMonsters(packId: string): readonly Monster[] {
  const id = RULESET_IDS.find((each) => each === packId);
  return id ? bundledPack(id).monsters : [];
}

/** The bundled monsters, of any game, with this one's id and name. */
export function bundledNamesakes({ id, name }: Pick<Monster, 'id' | 'name'>): Monster[] {
  return bestiaries().flatMap((cover) => (cover.monsters[id] === name ? bundledMonster(id, cover.id) : []));
}

/** For rules that name a monster: what a spell raises, who leads a band. Other packs stand in for one that lacks it. */
export function bundledMonster(id: string, packId = 'first-quest'): Monster {
  const within = (pack = ''): Monster | undefined => bundledMonsters(pack).find((monster) => monster.id === id);
  const entry = within(packId) ?? within(bestiaries().find(({ monsters }) => Object.hasOwn(monsters, id))?.id);
  if (!entry) throw new InputError(`No bundled monster has the id "${id}".`);
  return monsterSchema.parse(entry);
}
