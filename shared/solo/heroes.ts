import { findSpell } from '../engine/effects/spells';
import { createCharacter } from '../engine/party/create';
import type { Character } from '../model/campaign/creature';
import type { SoloBook } from '../model/campaign/solo';
import type { CommandContext } from '../rules/api/context';
import type { Ruleset } from '../rules/api/ruleset';
import type { ReadyHero, SoloRules } from '../rules/api/solo';
import { isLost } from './skeletons';
import { takeItems } from './items';

function spellIds(rules: Ruleset, { classId }: ReadyHero, names: readonly string[]): string[] {
  const list = rules.party.classes.find(({ id }) => id === classId)?.casting?.list;
  const own = { ...rules, spells: rules.spells.filter((spell) => spell.classId === list) };
  return names.flatMap((name) => findSpell(own, name)?.id ?? []);
}

export function createHero(context: CommandContext, ready: ReadyHero, level: number): Character {
  const { rules, dice } = context;
  const { prepared, spare, things, abilities, languages, ...sheet } = ready;
  const known = spellIds(rules, ready, [...prepared, ...spare]);
  // A ready hero has its own gear, so the usual kit and money are discarded, and so is the log of them.
  const quiet = { ...context, log: () => undefined };
  const hero = createCharacter(quiet, { ...sheet, level, abilities, languages: [...languages], shops: false });
  Object.assign(hero, { gear: [], coins: {} });
  hero.spells = { known, prepared: spellIds(rules, ready, prepared), cast: [] };
  takeItems(rules, dice, hero, things);
  return hero;
}

export function findSkeletonEntry({ margins }: SoloBook, name: string): string | undefined {
  return Object.entries(margins).find(([, { skeletons }]) => skeletons.some((each) => each.name === name))?.[0];
}

/** Says why a character cannot begin the adventure, or is null if they can. */
export function objectionToHero({ topLevel }: SoloRules, hero: Character): string | null {
  if (isLost({ hero })) return 'has fallen';
  return hero.level > topLevel ? `is above level ${topLevel}` : null;
}
