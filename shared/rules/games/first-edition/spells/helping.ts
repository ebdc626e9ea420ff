import type { Effect, Traits } from '../../../../model/content/effect';
import { bonusOn, circle, CURSES, INVISIBILITY, makes, square, unlessResisted } from '../../../kit/spell-book';
import { byLevel, does, LASTING, onMany, onSelf, reversible, state, type Working, type Workings } from './working';

function touch(summary: string, effect: Effect): Working {
  return does(`${summary} It needs a hit, and a save avoids it.`, { attackRoll: true, save: 'negates', ...effect });
}

export function wardAgainst(side: string): Traits {
  return bonusOn(['armor', 'save'], 2, side);
}

function protection(suffix: string, reach: Partial<Working>): Working {
  const against = (side: string): Working => ({
    ...does(
      `Foes who are ${side} attack at −2, and saves against them are at +2.`,
      state(`warded from ${side}`, wardAgainst(side)),
    ),
    ...reach,
  });
  return reversible(against('evil'), `Protection from good${suffix}`, against('good'));
}

export function resisting(harm: string, bonus: number): Traits {
  return { ...bonusOn(['save'], bonus, harm), halves: [harm] };
}

function chorus(summary: string, keptUp?: NonNullable<Effect['condition']>): Working {
  const swayed = (value: number): Traits => ({
    ...bonusOn(['attack', 'damage', 'save'], value),
    ...(keptUp && { endsWith: keptUp.name }),
  });
  return onMany(
    `Friends gain 1 on attacks, damage and saves, and enemies lose 1. ${summary}`,
    { area: circle(30) },
    { on: 'allies', ...state('heartened', swayed(1)) },
    { on: 'enemies', ...state('dismayed', swayed(-1)) },
    ...(keptUp ? [{ on: 'self', condition: keptUp } as const] : []),
  );
}

function light(summary: string, feet: number): Working {
  return does(
    `${summary} Cast at a creature’s eyes, it blinds unless a save is made.`,
    { on: 'allies', ...state('shining', { light: feet }) },
    { on: 'enemies', save: 'negates', ...state('blind') },
  );
}

function darkness(feet: number, rounds = LASTING): Working {
  return onMany(
    `Nothing can be seen within ${feet} ft, even by infravision: attacks are at −4.`,
    { area: circle(feet) },
    makes('in darkness', rounds, bonusOn(['attack'], -4)),
  );
}

function images(points: string): Working {
  return {
    summary: `${points} doubles surround the caster. A hit is as likely to burst one as to land.`,
    targets: 'self',
    effects: [{ condition: { ...state('mirrored').condition, pool: 'decoy', points } }],
  };
}

const DISPELLING: Effect = { dispels: 50, dispelsByLevel: { above: 5, below: 2, potions: 12, own: true } };

/** The level from which enlarge triples a creature. */
const FULL_GROWTH = 10;

function enlarged(level: number): Traits {
  const strength = level >= FULL_GROWTH ? 20 : 18;
  const doubled = 2 * level >= FULL_GROWTH;
  return { damageDice: (10 + level) / 10, ...(doubled && { abilities: { str: { add: strength, most: strength } } }) };
}

const UNSEEN = 'Attacks on it are at −4, until it attacks.';

/** Spells that heal, ward or strengthen, with their reversed forms. */
export const HELPING: Workings = {
  Bless: reversible(
    onMany('Friends not yet in melee gain +1 to hit and +5% morale.', { area: square(50) }, state('blessed')),
    'Curse',
    does('Enemies not yet in melee lose 1 to hit and 5% morale.', state('cursed')),
  ),
  'Cure light wounds': reversible(
    does('Restores 1d8 hit points.', { heal: '1d8' }),
    'Cause light wounds',
    touch('A touch deals 1d8.', { damage: '1d8' }),
  ),
  Light: reversible(light('Lights 20 ft all round.', 20), 'Darkness', {
    ...darkness(20, '30+5x{L}'),
    duration: '3 turns + 5 rounds a level',
  }),
  'Continual light': reversible(light('Lights 60 ft all round, for ever.', 60), 'Continual darkness', darkness(60)),
  'Darkness, 15 ft radius': darkness(15),
  Darkness: darkness(15),
  'Continual darkness': darkness(30),
  'Protection from evil': protection('', {}),
  'Protection from evil, 10 ft radius': protection(', 10 ft radius', { area: circle(10), targets: 'many' }),
  'Remove fear': reversible(
    does('Gives +4 to saves against fear for a turn. One under a spell of fear saves again, at +1 a level.', {
      removesOnSave: '{L}',
      removes: ['afraid', 'trembling', 'frozen with fear'],
      ...makes('emboldened', '10', bonusOn(['save'], 4, 'fear')),
    }),
    'Cause fear',
    touch('One who is touched runs for a round a level.', { tags: ['fear'], ...makes('afraid', '{L}') }),
  ),
  'Resist cold': does(
    'Half damage from cold, and +3 to saves against it (filled in).',
    state('resisting cold', resisting('cold', 3)),
  ),
  'Resist fire': does(
    'Half damage from fire, and +3 to saves against it (filled in).',
    state('resisting fire', resisting('fire', 3)),
  ),
  Sanctuary: {
    summary: 'An enemy must save against spells before it can strike the caster, who must not attack.',
    targets: 'self',
    effects: [{ condition: { ...state('in sanctuary').condition, endsOn: 'attacking' } }],
  },
  Chant: chorus('The caster can do nothing else, and a wound ends it.', {
    name: 'chanting',
    traits: { cannotAttack: true },
  }),
  Prayer: chorus('The caster is free to act.'),
  'Slow poison': does(
    'Holds a poison in check, which costs the poisoned a hit point each turn but never the last. One who has died of it within a turn a level wakes with 1 hit point, and dies again at the end unless the poison is neutralised.',
    { unless: ['dead'], condition: { ...state('poison slowed', { delays: ['poisoned'] }).condition, saps: 1 } },
    {
      onlyIf: ['killed by poison'],
      deadWithin: '10x{L}',
      raises: true,
      condition: { ...state('poisoned').condition, saps: 1, atEnd: '999' },
    },
  ),
  'Cure blindness': reversible(
    does('Gives back sight.', { removes: ['blind'] }),
    'Cause blindness',
    touch('A touch blinds for good.', makes('blind')),
  ),
  'Cure disease': reversible(
    does('Ends a disease, a mummy’s rot among them.', { removes: ['diseased', 'rotting', 'wasting'] }),
    'Cause disease',
    touch('Its victim loses 1 hit point a turn, down to a tenth.', { tags: ['disease'], ...makes('wasting', '10') }),
  ),
  'Dispel magic': onMany(
    'Each spell and potion in a 30 ft cube ends on its own roll of 50%, +5 for each level that the caster is above its maker and −2 for each below. Potions count as level 12. The caster’s own spells always end.',
    { area: square(30) },
    { ...DISPELLING, dispelsGear: 50 },
  ),
  'Dispel illusion': onMany(
    'Ends a phantasm for certain, and any other illusion on the roll of dispel magic.',
    {},
    { ...DISPELLING, removes: ['deceived'], dispelsOnly: ['illusion', 'mirrored', 'blurred', 'disguised'] },
  ),
  'Feign death': does(
    'A willing creature lies as if dead. It takes half damage, and poison waits.',
    state('feigning death', {
      helpless: true,
      halves: ['melee', 'missile'],
      immune: ['paralysis', 'drain'],
      delays: ['poisoned'],
    }),
  ),
  'Remove curse': reversible(
    does('Lifts a curse, or lets a cursed thing be put down.', { removes: CURSES }),
    'Bestow curse',
    touch(
      'For a turn a level, its victim is at −4 on attacks and saves (filled in).',
      makes('accursed', '10x{L}', bonusOn(['attack', 'save'], -4)),
    ),
  ),
  Shillelagh: does(
    'The holder’s club is magical: +1 to hit, and 2d4, or 1d4+1 against large foes.',
    state('shillelagh'),
  ),
  Barkskin: does(
    'Armour class is 1 better, and so is every save but those against spells.',
    state('barkskin', {
      modifiers: [
        { on: 'armor', value: 1 },
        { on: 'save', value: 1, unless: ['spell'] },
      ],
    }),
  ),
  Stalk: does(
    'In the wild, a creature that keeps still cannot be found from over 30 ft away, and it moves silently half the time. An attack ends it (filled in).',
    { condition: { name: 'stalking', rounds: LASTING, endsOn: 'attacking' } },
  ),
  'Invisibility to animals': does(
    'Ordinary beasts cannot find it.',
    state('unseen by animals', bonusOn(['armor'], 4, 'animal')),
  ),
  'Neutralise poison': reversible(
    does('Draws the poison from a creature or a thing.', { removes: ['poisoned', 'poison slowed'] }),
    'Poison',
    touch('A touch kills.', { tags: ['poison'], kills: true }),
  ),
  'Protection from fire': does(
    'On the druid, it soaks 12 points of fire a level. Another takes half damage and saves at +4, for a turn a level (filled in).',
    {
      option: 'On the druid',
      on: 'self',
      condition: { name: 'fireproof', pool: 'absorb', tags: ['fire'], points: '12x{L}' },
    },
    { option: 'On another', ...makes('resisting fire', '10x{L}', resisting('fire', 4)) },
  ),
  Enlarge: reversible(
    does(
      'A creature grows by a fifth for each level, to three times its size. Doubled, it has Strength 18, and tripled 20. Its damage dice count a tenth more for each level (filled in).',
      ...byLevel(FULL_GROWTH, (level) => state('enlarged', enlarged(level))).flatMap(unlessResisted),
    ),
    'Reduce',
    does(
      'A creature shrinks in the same ratio, and its damage dice with it, down to half at level 10 (filled in).',
      ...byLevel(FULL_GROWTH, (level) =>
        state('reduced', { damageDice: Math.round(1000 / (10 + level)) / 100 }),
      ).flatMap(unlessResisted),
    ),
  ),
  'Feather fall': does('A fall does no harm.', state('feather-light', { immune: ['fall'] })),
  Shield: onSelf(
    'Armour class 2 against things thrown, 3 against things shot and 4 against the rest; +1 to saves; no harm from magic missile.',
    'shielded',
    { is: ['shielded'], armorClass: { atWorst: 4 }, immune: ['magic missile'], ...bonusOn(['save'], 1) },
  ),
  Invisibility: does(`A creature vanishes. ${UNSEEN}`, { condition: INVISIBILITY }),
  'Invisibility, 10 ft radius': onMany(
    `Each creature close by vanishes. ${UNSEEN}`,
    { area: circle(10) },
    { condition: INVISIBILITY },
  ),
  'magic-user/Mirror image': images('1d4'),
  'illusionist/Mirror image': images('1d4+1'),
  Strength: does(
    'Strength rises by 1d6, or 1d6+1 for a fighter, paladin or ranger, as far as 18.',
    state('strengthened'),
  ),
  Blink: onSelf(
    'The caster flickers from spot to spot, 2 ft at a time, and a blow that comes after the flicker misses.',
    'blinking',
  ),
  'Flame arrow': onMany(
    'Each arrow or bolt loosed this round deals 1 more.',
    {},
    state('flaming arrows', bonusOn(['damage'], 1, 'missile')),
  ),
  Haste: onMany(
    'One creature a level moves and attacks at twice its rate, and ages a year. It cancels slow.',
    { most: '{L}' },
    { tags: ['haste'], unless: ['slowed'], ages: 1, ...state('hasted') },
    { removes: ['slowed'] },
  ),
  Infravision: does('Sight by warmth, to 60 ft.', state('seeing warmth', { infravision: 60 })),
  'Protection from normal missiles': does(
    'Arrows, bolts and thrown weapons do no harm unless they are magical.',
    state('proof against missiles', { immune: ['normal missile'] }),
  ),
  Blur: onSelf('Attacks on the caster are at −2, and saves against spells at +1 (filled in).', 'blurred', {
    modifiers: [
      { on: 'armor', value: 2 },
      { on: 'save', value: 1, when: ['spell'] },
    ],
  }),
  'Gaze reflection': onSelf('A gaze is turned back on its owner.', 'reflecting gazes', { immune: ['gaze'] }),
};
