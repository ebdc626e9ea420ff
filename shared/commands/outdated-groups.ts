import { idOfLeader, leaderKind } from '../engine/monsters/leaders';
import { asChosen, withChoices } from '../engine/monsters/variants';
import type { Campaign } from '../model/campaign/campaign';
import type { Encounter, Group } from '../model/campaign/encounter';
import type { Monster } from '../model/content/monster';
import { bundledNamesakes } from '../packs/bundled';
import { isSameMonster } from '../packs/compare';
import { copyMonster } from './monster-copies';

export interface OutdatedGroup {
  readonly encounter: Encounter;
  readonly group: Group;
  /** What it would be now. */
  readonly monster: Monster;
}

/** What a campaign's copy would be if it were made from `source` now. Variants that no longer exist take the first choice. */
function remade(copy: Monster, source: Monster): Monster {
  const choices = source.variants?.map(
    (variant) =>
      (variant.choices.find(({ name }) => copy.variantOf?.choices.includes(name)) ?? variant.choices[0])?.name,
  );
  return copy.variantOf && choices ? asChosen(withChoices(source, choices)) : source;
}

/** The groups that were prepared with `before`, or as leaders of its own kind, and that differ from `after`. */
export function outdatedGroups(
  { encounters }: Pick<Campaign, 'encounters'>,
  before: Monster,
  after: Monster,
): OutdatedGroup[] {
  const isCopyOf = (copy: Monster, source: Monster): boolean =>
    isSameMonster(copy, copyMonster({ pictures: {} }, remade(copy, source)));
  // A pack of another game may have a monster of the same id and name.
  const isOfItsKind = (copy: Monster): boolean =>
    copy.id === before.id &&
    (copy.variantOf?.name ?? copy.name) === before.name &&
    (isCopyOf(copy, before) || !bundledNamesakes(before).some((other) => isCopyOf(copy, other)));
  return Object.values(encounters).flatMap((encounter) => {
    const band = encounter.groups.find(({ monster }) => isOfItsKind(monster))?.monster;
    if (!band) return [];
    return encounter.groups.flatMap((group) => {
      const copy = group.monster;
      const leader = after.leaders?.find((each) => !each.monsterId && idOfLeader(band, each) === copy.id);
      if (!leader && !isOfItsKind(copy)) return [];
      const monster = leader ? leaderKind(remade(band, after), leader, () => copy) : remade(copy, after);
      return copy.id === monster.id && isCopyOf(copy, monster) ? [] : { encounter, group, monster };
    });
  });
}
