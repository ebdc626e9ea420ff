import { produce } from 'immer';
import { characterSchema } from '@shared/model/campaign/creature';
import { Table } from '../../support/table';

export const firstQuest = () =>
  new Table('first-quest', [
    'Bryn, fighter 1, hp 20, AC 5, str 17',
    'Isaude, elf fighter/wizard 1, hp 6, AC 10',
    'Pell, thief 2, hp 9, AC 8',
  ]);

export const ratHack = () =>
  new Table('rat-hack', [
    'Bryn, fighter 1, hp 20, str 14, dex 13, con 12, int 10, wis 10, cha 10',
    'Pell, elf thief 1, hp 9, str 9, dex 13, con 10, int 10, wis 10, cha 10',
  ]);

/** Sets parts of a character's record directly. */
export function rewrite(game: Table, name: string, fields: object) {
  const character = characterSchema.parse({ ...game.who(name), ...fields });
  game.history.campaign = produce(game.campaign, (draft) => void (draft.characters[character.id] = character));
}
