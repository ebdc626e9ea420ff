import type { Spell } from '../../../../model/content/effect';
import { spellBook } from '../../../kit/spell-book';
import { CLERIC_1 } from './cleric-1';
import { CLERIC_2 } from './cleric-2';
import { CLERIC_3 } from './cleric-3';
import { WIZARD_1 } from './wizard-1';
import { WIZARD_2 } from './wizard-2';
import { WIZARD_3 } from './wizard-3';

export const spells: readonly Spell[] = [
  ...spellBook('wizard', [WIZARD_1, WIZARD_2, WIZARD_3]),
  ...spellBook('cleric', [CLERIC_1, CLERIC_2, CLERIC_3]),
];
