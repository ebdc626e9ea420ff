import { removeConditions } from '../../engine/effects/conditions';
import { identify, shownName } from '../../engine/items/carrying';
import { liftCurses } from '../../engine/items/curses';
import { belongingOf, belongingsOf } from '../../engine/party/paying';
import type { Condition } from '../../model/campaign/creature';
import type { Service } from '../api/party';

export function cure(
  id: string,
  what: string,
  summary: string,
  price: Service['price'],
  isCured: (condition: Condition) => boolean,
): Service {
  return {
    id,
    label: `Cure ${what}`,
    summary,
    price,
    needed: ({ conditions }) => conditions.some(isCured),
    perform({ log }, { character }) {
      const cured = removeConditions(character, isCured);
      log({
        kind: 'service',
        about: id,
        who: character.name,
        did: 'is cured',
        what: `of ${what}`,
        warning: cured.length > 0 ? undefined : 'None was on the sheet.',
      });
    },
  };
}

const CURSES = ['cursed', 'accursed'];

function isCurse({ name, tags }: Condition): boolean {
  return CURSES.includes(name) || Boolean(tags?.includes('curse'));
}

export function curseRemoval(price: number): Service {
  return {
    id: 'curse',
    label: 'Remove a curse',
    summary: 'Cursed items let go.',
    price: () => price,
    needed: ({ gear, conditions }) => gear.some(({ curse }) => curse?.awake) || conditions.some(isCurse),
    perform(context, { character }) {
      removeConditions(character, isCurse);
      context.log({ kind: 'service', about: 'curse', who: character.name, did: 'is freed', what: 'from any curse' });
      liftCurses(context, character);
    },
  };
}

export function identification(price: number): Service {
  return {
    id: 'identify',
    label: 'Identify an item',
    summary: 'Any that the party does not know.',
    price: () => price,
    subjects: ({ characters }) => belongingsOf(characters).filter(({ item }) => item.face !== undefined),
    perform({ campaign, log }, { subject }) {
      const { owner, item } = belongingOf(campaign.characters, subject);
      const seemed = shownName(item);
      identify(item);
      log({
        kind: 'service',
        about: 'identify',
        who: `${owner.name}’s ${seemed}`,
        did: 'is identified:',
        what: item.name,
      });
    },
  };
}

/** A stored condition's `name` is its id. */
const PETRIFIED = 'petrified';

export function stoneToFlesh(price: number): Service {
  const isStone = ({ name }: Condition): boolean => name === PETRIFIED;
  return {
    ...cure('stone', 'petrification', 'For one who was turned to stone.', () => price, isStone),
    label: 'Stone to flesh',
  };
}
