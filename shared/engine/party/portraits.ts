import type { Campaign } from '../../model/campaign/campaign';
import { CHARACTER_ICONS, type CharacterIcon } from '../../model/content/feature';
import type { Id } from '../../model/fields';
import type { ClassBearer, ClassIndex } from '../../rules/api/classes';
import { characterIcon } from './classes';

export type Portraits = Readonly<Record<Id, CharacterIcon>>;

/** What a character is shown as when somebody in the party already has that portrait. */
const LOOKALIKES: Partial<Record<CharacterIcon, readonly CharacterIcon[]>> = {
  'visored-helm': ['barbute', 'swordwoman', 'light-helm', 'viking-helmet', 'spartan-helmet'],
  'wizard-face': ['witch-face', 'pointy-hat', 'warlock-hood'],
  hood: ['cowled', 'bandit', 'robber-mask'],
  'pope-crown': ['nun-face', 'sun-priest'],
  'dwarf-face': ['dwarf-helmet', 'dwarf-king'],
  'woman-elf-face': ['elf-helmet', 'elf-ear'],
};

function choicesFor(index: ClassIndex, character: ClassBearer): CharacterIcon[] {
  const own = [characterIcon(index, character), index.raceOf(character)?.icon ?? []].flat();
  return [...own, ...own.flatMap((icon) => LOOKALIKES[icon] ?? []), ...CHARACTER_ICONS.toReversed()];
}

/** Each character's portrait: the one chosen for it, or else the best that no earlier character has. */
export function portraitsOf(index: ClassIndex, characters: Campaign['characters']): Portraits {
  const party = Object.values(characters);
  const taken = new Set(party.map(({ portrait }) => portrait));
  const portraits: Record<Id, CharacterIcon> = {};
  for (const character of party) {
    const usual = characterIcon(index, character);
    const portrait =
      character.portrait ??
      (taken.has(usual) ? choicesFor(index, character).find((icon) => !taken.has(icon)) : undefined) ??
      usual;
    taken.add(portrait);
    portraits[character.id] = portrait;
  }
  return portraits;
}
