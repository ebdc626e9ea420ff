import { bonusOn, circle, keepsUp, makes, type SpellEntry, square } from '../../../kit/spell-book';
import { darkens, detectEvil, detectMagic, lights } from './common';

type Form = Pick<SpellEntry, 'name' | 'purpose' | 'summary' | 'effects'>;

function endure(weather: string, harm: string, limit: string): Form {
  return {
    name: `Endure ${weather}`,
    purpose: 'none',
    summary: `One creature is at ease in weather ${limit}, and past that loses 1 hit point an hour. Magical ${harm} deals it 10 less, and ends the spell.`,
    effects: [
      {
        condition: {
          name: `enduring ${weather}`,
          rounds: '90x{L}',
          pool: 'absorb',
          points: '10',
          tags: [harm],
          lets: [`normal ${harm}`],
          once: true,
        },
      },
    ],
  };
}

function protectionFrom(side: string): Form {
  return {
    name: `Protection from ${side}`,
    purpose: 'protect',
    summary: `Any ${side} attacker is at -2 to hit the one touched, who saves at +2 against whatever it does.`,
    effects: [makes(`protected from ${side}`, '3x{L}', bonusOn(['armor', 'save'], 2, side))],
  };
}

export const CLERIC_1: readonly SpellEntry[] = [
  {
    name: 'Bless',
    purpose: 'protect',
    range: '180 ft',
    duration: '6 rounds',
    summary:
      'Friends in a 50 ft square who have not yet joined battle gain +1 to hit, and +1 on saves against fear. A second blessing adds nothing.',
    area: square(50),
    effects: [
      { option: 'Those not yet fighting', on: 'allies', sparesFighters: true, ...makes('blessed', '6') },
      { option: 'All who are ticked', on: 'allies', ...makes('blessed', '6') },
    ],
    reversed: {
      name: 'Curse',
      purpose: 'attack',
      summary: 'Enemies in a 50 ft square are at -1 to hit, and -1 on saves against fear.',
      effects: [{ on: 'enemies', ...makes('cursed', '6') }],
    },
  },
  {
    name: 'Combine',
    range: 'Touch',
    duration: 'While the ring concentrates',
    summary:
      'Two to four other clerics link hands around the caster, who turns undead and casts one level higher for each (4 at most). Hit points and THAC0 stay as they are. It breaks if one of the ring is disturbed.',
    targets: 'self',
    effects: [2, 3, 4].map((others) => ({
      option: `With ${others} other clerics`,
      ...makes('combined', undefined, { castingLevels: others }),
    })),
  },
  {
    name: 'Cure light wounds',
    purpose: 'heal',
    range: 'Touch',
    duration: 'Instant',
    summary: 'Heals 1d8. Poison and disease remain, though harm that poison has done is mended.',
    effects: [{ heal: '1d8' }],
    reversed: {
      name: 'Cause light wounds',
      purpose: 'attack',
      summary: 'A touch, which needs an attack roll, deals 1d8.',
      effects: [{ attackRoll: true, damage: '1d8' }],
    },
  },
  detectEvil('Caster', '10 rounds + 5 a level', '10+5x{L}'),
  detectMagic(90, '10 rounds', '10'),
  {
    ...endure('heat', 'fire', 'up to 130°F'),
    range: 'Touch',
    duration: '90 minutes a level',
    reversed: endure('cold', 'cold', 'down to -30°F'),
  },
  {
    name: 'Light',
    range: '360 ft',
    duration: '1 hour + 10 rounds a level',
    summary:
      'A glow of 20 ft radius rests on a spot, or travels with a thing or creature. An enemy who saves steps out from under it. It and magical darkness undo each other.',
    effects: lights(20, '60+10x{L}'),
    reversed: {
      name: 'Darkness',
      purpose: 'ruling',
      summary: 'Blacks out a 20 ft radius. Those inside who lack infravision are blind, and attack at -4.',
      area: circle(20),
      effects: [keepsUp('keeping up darkness', '60+10x{L}'), ...darkens('60+10x{L}', ['infravision'])],
    },
  },
  { ...protectionFrom('evil'), range: 'Touch', duration: '3 rounds a level', reversed: protectionFrom('good') },
  {
    name: 'Purify food and water',
    range: '90 ft',
    duration: 'Instant',
    summary: 'Spoiled or poisoned provisions in a 10 ft square become wholesome.',
    targets: 'none',
    effects: [{ on: 'self', note: 'the food and water are wholesome' }],
    reversed: {
      name: 'Putrefy food and water',
      summary: 'Provisions in a 10 ft square spoil, without turning poisonous.',
      effects: [{ on: 'self', note: 'the food and water spoil' }],
    },
  },
  {
    name: 'Remove fear',
    range: '30 ft',
    duration: '10 rounds',
    summary: 'Calms one creature for every 4 levels, which then saves at +4 against fear.',
    most: '{L/4}',
    effects: [{ removes: ['afraid'], ...makes('emboldened', '10', bonusOn(['save'], 4, 'fear')) }],
    reversed: {
      name: 'Cause fear',
      purpose: 'attack',
      summary: 'One creature for every 4 levels must save or flee.',
      effects: [{ tags: ['fear'], save: 'negates', ...makes('afraid', '10') }],
    },
  },
];
