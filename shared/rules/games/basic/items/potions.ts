import { capitalised, grouped } from '../../../../base/words';
import type { Dice } from '../../../../dice/source';
import { magic, type MagicItemEntry, oneOf, scrollOf, spellPower } from '../../../../engine/items/magic';
import { usedTo } from '../../../../engine/items/purpose';
import type { Effect, Power, Traits } from '../../../../model/content/effect';
import type { ItemTemplate } from '../../../../model/content/item';
import { bonusOn, INVISIBILITY, makes } from '../../../kit/spell-book';
import { spells } from '../spells';
import { turns } from '../time';

const LASTS = `${turns('1d6')}+${turns(6)}`;

function potion(of: string, notes: string, ...effects: Effect[]): MagicItemEntry {
  const name = `potion of ${of}`;
  const drink: Power = {
    name: capitalised(name),
    summary: notes,
    purpose: 'none',
    targets: 'one',
    effects: effects.map((effect) => ({ tags: ['potion'], ...effect })),
  };
  return magic(name, 'potion', { kind: 'potion', weight: 10, notes, powers: [drink], filledIn: of !== 'healing' });
}

export const POTIONS: readonly MagicItemEntry[] = [
  potion(
    'diminution',
    'The drinker is 6 inches tall, and too small to hurt anything, for 1d6+6 turns.',
    makes('tiny', LASTS, { cannotAttack: true }),
  ),
  potion('ESP', 'The drinker hears thoughts within 60 ft, for 1d6+6 turns.', makes('reading thoughts', LASTS)),
  potion(
    'gaseous form',
    'The drinker is a cloud for 1d6+6 turns: unable to attack, and harmed only by magic.',
    makes('gaseous', LASTS, { cannotAttack: true, cannotCast: true, hurtOnlyBy: ['magic'] }),
  ),
  usedTo(
    'ruling',
    potion(
      'growth',
      'Twice the size, and twice the damage dice in melee, for 1d6+6 turns.',
      makes('grown', LASTS, { is: ['large'] }),
    ),
  ),
  usedTo('heal', potion('healing', 'Restores 1d6+1 hit points.', { heal: '1d6+1' })),
  usedTo(
    'ruling',
    potion('invisibility', 'Unseen for 1d6+6 turns, or until the drinker attacks.', {
      condition: { ...INVISIBILITY, rounds: LASTS },
    }),
  ),
  potion('levitation', 'The drinker rises or sinks 20 ft a round, for 1d6+6 turns.', makes('levitating', LASTS)),
  potion('poison', 'Even a sip is death, without a save against poison.', {
    name: 'poison',
    tags: ['poison'],
    save: 'negates',
    kills: true,
  }),
];

/** Who can cast from a scroll of each list. */
export function readable(scroll: ItemTemplate): ItemTemplate {
  return {
    ...scroll,
    weight: 1,
    usedBy: scroll.usedBy?.includes('magic-user') ? ['magic-user', 'elf'] : scroll.usedBy,
  };
}

const SCROLL_LEVELS = [1, 1, 1, 2, 2, 3];

/** One scroll in four is a cleric's (filled in). */
function spellScroll(count: number, dice: Dice): ItemTemplate {
  const list = dice.roll(4) === 1 ? 'cleric' : 'magic-user';
  const powers = Array.from({ length: count }, () => {
    const level = oneOf(SCROLL_LEVELS, dice);
    const listed = spells.filter(
      ({ classId, spellLevel, reverses }) => classId === list && spellLevel === level && !reverses,
    );
    // A scroll is cast at the least level that could have written it.
    return spellPower(spells, oneOf(listed, dice).id, { level: 2 * level - 1 });
  });
  return readable(scrollOf(list, powers));
}

const SCROLL_CURSES: readonly (readonly [name: string, notes: string, traits: Traits])[] = [
  ['a frog', 'The reader becomes a frog.', { cannotAttack: true, cannotCast: true }],
  ['feeble', 'The reader’s Strength is halved.', { abilities: { str: { times: 0.5 } } }],
  ['ill-starred', 'The reader is at -2 on saves.', bonusOn(['save'], -2)],
  ['slow to heal', 'Magic heals none of the reader’s wounds.', { cannotHeal: true }],
];

function scroll(name: string, parts: (dice: Dice) => Partial<ItemTemplate>): MagicItemEntry {
  return magic(name, 'scroll', (dice) => ({ kind: 'scroll', weight: 1, filledIn: true, ...parts(dice) }));
}

function protection(from: string, tag: string, count: number): MagicItemEntry {
  const notes = `Anyone can read it. For ${count} turns, ${from} cannot come within 10 ft of the reader.`;
  const effects = [makes(`warded from ${from}`, turns(count), { is: [`warded from ${tag}`] })];
  return scroll(`scroll of protection from ${from}`, () => ({
    notes,
    powers: [{ name: `Protection from ${from}`, purpose: 'ruling', summary: notes, targets: 'many', effects }],
  }));
}

export const SCROLLS: readonly MagicItemEntry[] = [
  ...['one spell', 'two spells', 'three spells'].map((words, at): MagicItemEntry => ({
    name: `scroll of ${words}`,
    make: (dice) => spellScroll(at + 1, dice),
  })),
  scroll('cursed scroll', (dice) => {
    const [name, notes, traits] = oneOf(SCROLL_CURSES, dice);
    const effects = [{ condition: { name, traits, tags: ['curse'] } }];
    return {
      notes: `${notes} It is one of four curses, and strikes whoever reads it.`,
      tags: ['read-curse'],
      powers: [{ name: 'Cursed scroll', purpose: 'none', summary: notes, targets: 'self', effects }],
    };
  }),
  protection('lycanthropes', 'lycanthrope', 6),
  protection('undead', 'undead', 6),
  { name: 'map to a magic item', make: () => ({ name: 'map to a magic item', face: 'treasure map', weight: 1 }) },
  {
    name: 'map to gold',
    make: (dice) => ({ name: `map to ${grouped(1000 * dice.roll(4))} gp`, face: 'treasure map', weight: 1 }),
  },
];
