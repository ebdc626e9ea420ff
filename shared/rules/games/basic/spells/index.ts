import type { Spell } from '../../../../model/content/effect';
import { spellBook } from '../../../kit/spell-book';
import { CLERIC } from './cleric';
import { MAGIC_USER } from './magic-user';

export const spells: readonly Spell[] = [...spellBook('magic-user', MAGIC_USER), ...spellBook('cleric', CLERIC)];
