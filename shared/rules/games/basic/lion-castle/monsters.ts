import { type Character, type Creature, type Foe, isFoe } from '../../../../model/campaign/creature';
import { countsAs } from '../../../../model/content/monster';

export const TRIBES = ['bugbear', 'gnoll', 'goblin', 'hobgoblin', 'orc'];

export function wantsTreasure({ monster }: Foe): boolean {
  return countsAs(monster, ...TRIBES, 'wereboar', 'wererat');
}

export function isLycanthrope(creature: Creature): creature is Foe {
  return isFoe(creature) && countsAs(creature.monster, 'lycanthrope');
}

export function flies({ monster }: Foe): boolean {
  return Boolean(monster.speeds?.fly);
}

/** Finds a language that both speak. Languages are free text, so each is matched to a monster's tag: Elvish to `elf`. */
export function sharedLanguage({ languages }: Character, { monster }: Foe): string | undefined {
  return languages
    .map(({ name }) => name)
    .find((language) => {
      const tongue = language.toLowerCase();
      if (tongue === 'common') return countsAs(monster, 'human', 'wererat');
      const stem = tongue.replace(/v?ish$/, '');
      return countsAs(monster, tongue, stem, `${stem}f`, `${stem}e`);
    });
}
