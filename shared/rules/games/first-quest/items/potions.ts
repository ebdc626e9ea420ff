import { capitalised } from '../../../../base/words';
import { magic, type MagicItemEntry, oneOf, spellPower, spellScroll } from '../../../../engine/items/magic';
import { usedTo } from '../../../../engine/items/purpose';
import type { Effect, Power, Traits } from '../../../../model/content/effect';
import type { ItemTemplate } from '../../../../model/content/item';
import { spells } from '../spells';

const USUAL_ROUNDS = '1d4+4';

export const FIRE_RESISTANCE = {
  notes: 'Ordinary flames do no harm. Against magical fire, +4 to save and 2 less on each die.',
  traits: {
    immune: ['normal fire'],
    modifiers: [{ on: 'save', value: 4, when: ['fire'] }],
    lessPerDie: { tags: ['fire'], points: 2 },
  } satisfies Traits,
};

function potion(
  name: string,
  notes: string,
  effects: () => Effect[],
  more: Partial<ItemTemplate> = {},
): MagicItemEntry {
  return magic(name, 'potion', () => {
    const drink: Power = {
      name: capitalised(name),
      summary: notes,
      purpose: 'none',
      targets: 'one',
      effects: effects().map((effect) => ({ tags: ['potion'], ...effect })),
    };
    return { kind: 'potion', notes, powers: [drink], ...more };
  });
}

export const POTIONS: readonly MagicItemEntry[] = [
  potion(
    'elixir of health',
    'Ends blindness, deafness, disease, madness, rot, and poison that has yet to bite. It restores no hit points.',
    () => [{ removes: ['blind', 'deaf', 'diseased', 'insane', 'poisoned'] }],
  ),
  potion('potion of fire resistance', `${FIRE_RESISTANCE.notes} Lasts ${USUAL_ROUNDS} rounds.`, () => [
    { condition: { name: 'fire resistant', rounds: USUAL_ROUNDS, traits: FIRE_RESISTANCE.traits } },
  ]),
  potion('potion of flying', `Flight at movement 18, for ${USUAL_ROUNDS} rounds.`, () => [
    { condition: { name: 'flying', rounds: USUAL_ROUNDS } },
  ]),
  usedTo(
    'protect',
    potion(
      'potion of giant strength',
      `A fighter has Strength 19, +3 to hit and +7 damage, for ${USUAL_ROUNDS} rounds. It does nothing for anyone else.`,
      () => [
        {
          onlyIf: ['fighter'],
          condition: {
            name: 'giant strength',
            rounds: USUAL_ROUNDS,
            traits: {
              is: ['mighty'],
              abilities: { str: { set: 19 } },
              modifiers: [
                { on: 'attack', value: 3 },
                { on: 'damage', value: 7 },
              ],
            },
          },
        },
      ],
    ),
  ),
  usedTo(
    'heal',
    potion('potion of healing', 'Restores 2d4+2 hit points.', () => [{ heal: '2d4+2' }]),
  ),
  usedTo(
    'ruling',
    potion('potion of invisibility', `Unseen for ${USUAL_ROUNDS} rounds, or until the drinker attacks.`, () =>
      spellPower(spells, 'wizard/invisibility').effects.map(({ condition }) => ({
        condition: condition && { ...condition, rounds: USUAL_ROUNDS },
      })),
    ),
  ),
  potion(
    'potion of poison',
    'Save, or take 15 damage after 1d20+10 rounds. It can be smeared on a blade instead.',
    () => [
      {
        name: 'poison',
        tags: ['poison'],
        save: 'negates',
        condition: { name: 'poisoned', rounds: '1d20+10', atEnd: '15' },
      },
    ],
    { tags: ['poison'] },
  ),
  usedTo(
    'protect',
    potion('potion of speed', 'Twice the movement and attacks, for 5d4 rounds.', () => [
      { condition: { name: 'hasted', rounds: '5d4' } },
    ]),
  ),
];

function curse(notes: string, name?: string, traits?: Traits): Partial<ItemTemplate> {
  const effect: Effect = name ? { condition: { name, traits, tags: ['curse'] } } : { note: notes };
  return {
    notes: `${notes} It strikes whoever reads it, even by magic.`,
    tags: name ? ['read-curse'] : ['read-curse', 'forgetting'],
    powers: [{ name: 'Cursed scroll', purpose: 'none', summary: notes, targets: 'self', effects: [effect] }],
  };
}

const SCROLL_CURSES = [
  curse('The reader is at -1 on every roll.', 'unlucky', {
    modifiers: [
      ...(['attack', 'damage', 'save', 'check', 'initiative'] as const).map((on) => ({ on, value: -1 })),
      { on: 'skill', value: -5 },
    ],
  }),
  curse('The reader’s Strength is halved.', 'enfeebled', { abilities: { str: { times: 0.5 } } }),
  curse('The reader goes blind.', 'blind'),
  curse('At each sight of a monster, the reader must save or run.', 'craven'),
  curse('The reader forgets every prepared spell.'),
  curse('The reader becomes a mouse.', 'a mouse', { cannotAttack: true, cannotCast: true }),
];

function scrolls(classId: string, counts: readonly string[]): MagicItemEntry[] {
  return counts.map((count, index) => ({
    name: `scroll of ${count} ${classId} ${index === 0 ? 'spell' : 'spells'}`,
    make: (dice) => spellScroll(spells, classId, index + 1, dice),
  }));
}

export const SCROLLS: readonly MagicItemEntry[] = [
  ...scrolls('wizard', ['one', 'two', 'three', 'four']),
  ...scrolls('cleric', ['one', 'two', 'three']),
  magic('cursed scroll', 'scroll', (dice) => ({ kind: 'scroll', ...oneOf(SCROLL_CURSES, dice) })),
];
