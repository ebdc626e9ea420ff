import type { Effect, Traits } from '../../../../model/content/effect';
import { keepsUp, makes, type SpellEntry } from '../../../kit/spell-book';

/** What a spell does, on whichever list it stands. */
export type Working = Omit<SpellEntry, 'name'>;

/** By the spell's name, or by its list and name where one list's differs: "cleric/Hold person". */
export type Workings = Readonly<Record<string, Working>>;

/** Stands for the rounds of the duration on the spell's list. */
export const LASTING = 'lasting';

/** What monster summoning can bring. */
export const SUMMONED = { Goblins: 'goblin', Kobolds: 'kobold', Orcs: 'orc', 'Giant rats': 'giant-rat' };

export function state(name: string, traits?: Traits): Required<Pick<Effect, 'condition'>> {
  return makes(name, LASTING, traits);
}

export function does(summary: string, ...effects: Effect[]): Working {
  return { summary, effects };
}

export function onMany(
  summary: string,
  reach: Pick<SpellEntry, 'area' | 'most' | 'hitPointPool'>,
  ...effects: Effect[]
): Working {
  return { summary, targets: 'many', ...reach, effects };
}

export function onSelf(summary: string, name: string, traits?: Traits): Working {
  return { summary, targets: 'self', effects: [state(name, traits)] };
}

/** One with no numbers of its own: the log tells the referee what to see to. */
export function told(summary: string): Working {
  return { summary, targets: 'none', effects: [{ note: summary }] };
}

/** The clock counts it down on its caster. */
export function kept(summary: string, name: string): Working {
  return { summary, targets: 'none', effects: [keepsUp(name, LASTING)] };
}

export function reversible(working: Working, name: string, reversed: Working): Working {
  return { ...working, reversed: { name, targets: working.targets, ...reversed } };
}

/** Cast once to set it, and used again on its victims when it goes off. */
export function trap(summary: string, name: string, sprung: Readonly<Record<string, Effect>>): Working {
  const sustainedBy = `keeping ${name}`;
  const effects = Object.entries(sprung).flatMap(([option, effect]): Effect[] => [
    { ...effect, option },
    { on: 'self', option, removes: [sustainedBy] },
  ]);
  return {
    summary,
    targets: 'many',
    sustainedBy,
    effects: [{ ...keepsUp(sustainedBy, LASTING), option: 'Set it' }, ...effects],
  };
}

/** One effect for each level up to `top`, whose effect is also that of all higher levels. */
export function byLevel(top: number, effectAt: (level: number) => Effect): Effect[] {
  return Array.from({ length: top }, (_, at) => ({
    ...effectAt(at + 1),
    atLevels: [at + 1, at + 1 === top ? 999 : at + 1],
  }));
}
