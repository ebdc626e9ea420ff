import type { Effect } from '../../../../model/content/effect';
import { makes, type SpellEntry } from '../../../kit/spell-book';
import { turns } from '../time';
import { PROTECTED } from '../traits';

/** Not the undead, and nothing above 4+1 hit dice. */
export const PERSONS = { onlyIf: ['person', 'humanoid'], unless: ['undead'], belowHitDice: 4.2 } satisfies Effect;

export function lasting(count: number): string {
  return count === 1 ? '1 turn' : `${count} turns`;
}

/** A spell that only the caster is the wiser for, which the clock counts down. */
export function sense(name: string, range: string, count: number, state: string, summary: string): SpellEntry {
  return { name, range, duration: lasting(count), summary, targets: 'self', effects: [makes(state, turns(count))] };
}

export const DETECT_MAGIC = sense(
  'Detect magic',
  '60 ft',
  2,
  'detecting magic',
  'Enchanted things, places and creatures glow.',
);

export function detectEvil(range: string, count: number): SpellEntry {
  return sense(
    'Detect evil',
    range,
    count,
    'detecting evil',
    'Shows who means harm, and what bears evil magic. Traps and poison do not show.',
  );
}

export function protectionFromEvil(count: number): SpellEntry {
  const summary =
    'Creatures of another alignment are at -1 to hit the caster, who saves at +1 against them. The enchanted, summoned or constructed cannot close to melee unless the caster starts it.';
  return sense('Protection from evil', 'Caster', count, PROTECTED, summary);
}

export function light(name: string, dark: string, feet: number, duration: string, rounds?: string): SpellEntry {
  const blinds: Effect = { option: 'At the eyes', save: 'negates', ...makes('blind', rounds) };
  const eyes = 'Aimed at the eyes, it blinds a creature that fails a save, and the blind cannot attack.';
  return {
    name,
    purpose: 'attack',
    range: '120 ft',
    duration,
    summary: `Lights ${feet} ft around. ${eyes}`,
    effects: [
      { option: 'For light', ...makes('shining', rounds, { light: feet }) },
      { option: 'For light', removes: ['in darkness'] },
      blinds,
    ],
    reversed: {
      name: dark,
      purpose: 'attack',
      summary: `Blacks out ${feet} ft around, ${rounds ? 'though not' : 'even'} to infravision. ${eyes}`,
      effects: [
        { option: 'For darkness', ...makes('in darkness', rounds) },
        { option: 'For darkness', removes: ['shining'] },
        blinds,
      ],
    },
  };
}
