import { InputError } from '../../../../base/errors';
import { capitalised, plural } from '../../../../base/words';
import { hasCondition, removeCondition, removeConditions } from '../../../../engine/effects/conditions';
import { RISEN } from '../../../../engine/effects/summoning';
import { nameInSentence } from '../../../../engine/party/classes';
import type { Character } from '../../../../model/campaign/creature';
import type { Service, TownLocation } from '../../../api/party';
import { cure, curseRemoval, identification } from '../../../kit/services';
import { deathPoint } from '../combat/wounds';
import type { FirstQuestParts } from '../parts';
import { BITTEN, DISEASED, WEREWOLF } from './recovery';

const POISONED = 'poisoned';

/** At this Constitution or less, each raising costs a hit point too. */
const FRAIL = 6;

export function createTemple({ house, index }: FirstQuestParts): TownLocation {
  const deadAt = deathPoint(house);
  const isDead = (character: Character): boolean => character.hp <= deadAt;
  const fee = (key: string): number => house.table('temple').number(key, 'fee');

  const raise: Service = {
    id: 'raise',
    label: 'Raise the dead',
    summary: 'For a point of Constitution.',
    price: () => fee('raise'),
    needed: isDead,
    objection(character) {
      if (!isDead(character)) return null;
      const lost = index.feature(character, 'cannot-be-raised');
      if (lost) return `${capitalised(plural(nameInSentence(lost.from)))} cannot be raised.`;
      if (hasCondition(character, RISEN)) return 'One who has risen as undead is lost.';
      return character.abilities.con === 0 ? 'Nobody can be raised with no Constitution left.' : null;
    },
    perform({ log }, { character }) {
      if (!isDead(character)) throw new InputError(`${character.name} is not dead.`);
      const { abilities } = character;
      if (abilities.con !== undefined) abilities.con = Math.max(0, abilities.con - 1);
      const frail = abilities.con !== undefined && abilities.con <= FRAIL && character.maxHp > 1;
      if (frail) character.maxHp--;
      character.hp = character.maxHp;
      removeConditions(character, ({ name, rounds }) => rounds !== null || name === RISEN);
      log({
        kind: 'revival',
        who: character.name,
        did: 'is raised',
        what: 'from the dead',
        why: `Constitution falls ${abilities.con === undefined ? 'by 1' : `to ${abilities.con}`}${frail ? `, and hit points to ${character.maxHp}` : ''}`,
      });
    },
  };

  return {
    name: 'Temple',
    barters: true,
    services: [
      {
        id: 'heal',
        label: 'Heal wounds',
        summary: 'Every hit point, at once.',
        price: () => fee('wounds'),
        needed: (character) => character.hp < character.maxHp && !isDead(character),
        objection(character) {
          if (isDead(character)) return 'Healing does not raise the dead.';
          return hasCondition(character, DISEASED) ? 'The disease must be cured first.' : null;
        },
        perform({ log }, { character }) {
          log({
            kind: 'healing',
            who: character.name,
            did: 'is healed',
            healed: Math.max(0, character.maxHp - character.hp),
            why: 'at the temple',
          });
          character.hp = Math.max(character.hp, character.maxHp);
          removeCondition(character, 'unconscious');
        },
      },
      cure(
        'poison',
        'poison',
        'Before it takes effect.',
        () => fee('wounds'),
        ({ name, tags }) => name === POISONED || Boolean(tags?.includes('poison')),
      ),
      cure(
        'disease',
        'disease',
        'Double for a rat’s, or a spell’s.',
        // A condition keeps the tags of the bite or spell that caused it, and one set by hand has none.
        ({ conditions }) =>
          fee('disease') *
          (conditions.some(({ name, tags }) => name === DISEASED && tags?.includes('disease')) ? 2 : 1),
        ({ name }) => name === DISEASED,
      ),
      curseRemoval(fee('curse')),
      {
        id: 'limb',
        label: 'Restore a limb',
        summary: 'Makes the body whole.',
        price: () => fee('limb'),
        perform: ({ log }, { character }) =>
          log({ kind: 'service', about: 'limb', who: character.name, did: 'is made whole', what: 'at the temple' }),
      },
      raise,
      cure(
        'lycanthropy',
        'lycanthropy',
        'From a werewolf’s bite.',
        () => 5000,
        ({ name }) => name === WEREWOLF || name === BITTEN,
      ),
    ],
  };
}

export const tower: TownLocation = {
  name: 'Wizard’s tower',
  barters: true,
  services: [identification(1000)],
};
