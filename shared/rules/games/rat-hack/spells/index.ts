import type { Spell } from '../../../../model/content/effect';
import { spellBook } from '../../../kit/spell-book';
import { CLERIC } from './cleric';
import { MAGIC_USER_1_TO_3 } from './magic-user-1-to-3';
import { MAGIC_USER_4_TO_6 } from './magic-user-4-to-6';

const USUAL = { range: 'Nearby', duration: '1 minute a level' };

/** The game says which spells can be reversed, but what a reverse does only for stone to flesh. */
function marked(spell: Spell): Spell {
  const stated = !spell.reverses || spell.reverses === 'magic-user/stone-to-flesh';
  return stated ? spell : { ...spell, summary: `${spell.summary ?? ''} (Filled in.)` };
}

export const spells: readonly Spell[] = [
  ...spellBook('magic-user', [...MAGIC_USER_1_TO_3, ...MAGIC_USER_4_TO_6], USUAL),
  ...spellBook('cleric', CLERIC, USUAL),
].map(marked);
