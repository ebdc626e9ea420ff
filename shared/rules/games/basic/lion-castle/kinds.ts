import { type Character, type Creature, type Foe, isFoe } from '../../../../model/campaign/creature';
import type { Monster } from '../../../../model/content/monster';

/** The rules name their monsters, so an imported one is known by its name too. */
export function isCalled({ name }: Monster, ...kinds: readonly string[]): boolean {
  const words: readonly string[] = name.toLowerCase().match(/\p{L}+/gu) ?? [];
  return kinds.some((kind) => kind.split(' ').every((word) => words.includes(word)));
}

export const TRIBES = ['bugbear', 'gnoll', 'goblin', 'hobgoblin', 'orc'];

export function wantsTreasure({ monster }: Foe): boolean {
  return isCalled(monster, ...TRIBES, 'wereboar', 'wererat');
}

export function isLycanthrope(creature: Creature): creature is Foe {
  if (!isFoe(creature)) return false;
  const { kind, name } = creature.monster;
  return kind === 'lycanthrope' || /\bwere(?:bear|boar|rat|tiger|wolf)\b/i.test(name);
}

export function flies({ monster }: Foe): boolean {
  return /\bfl(?:y|\b)|glid/i.test(monster.movement ?? '') || isCalled(monster, 'bee', 'stirge');
}

/** A language that both speak. Most are named for their speakers. */
export function sharedLanguage({ languages }: Character, { monster }: Foe): string | undefined {
  const speaksCommon = isCalled(monster, 'wererat') || monster.kind === 'human';
  return languages
    .map(({ name }) => name)
    .find((name) => {
      const tongue = name.toLowerCase();
      if (tongue === 'common') return speaksCommon;
      const stem = tongue.replace(/v?ish$/, '');
      return isCalled(monster, tongue, stem, `${stem}f`, `${stem}e`);
    });
}
