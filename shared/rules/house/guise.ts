import type { Creature } from '../../model/campaign/creature';
import type { TraitSource } from '../../model/content/effect';
import type { House } from '../api/game';

const GUISE = Symbol('guise');

/** How a game is to see one creature under the referee's own rules. */
export interface Guise {
  readonly house: House;
  /** What is read in place of one of its fields. */
  shown(key: string | symbol, value: unknown): unknown;
  /** What the referee's rules add to the traits already gathered. */
  sources(gathered: readonly TraitSource[]): readonly TraitSource[];
}

const NONE: readonly TraitSource[] = [];

function guiseOf(creature: object): Guise | undefined {
  return (creature as { [GUISE]?: Guise })[GUISE];
}

export function houseSources(creature: Creature, gathered: readonly TraitSource[]): readonly TraitSource[] {
  return guiseOf(creature)?.sources(gathered) ?? NONE;
}

/** The same creature, for reading and for changing, with the guise attached. Nothing of the guise is stored. */
export function disguised<Seen extends object>(creature: Seen, guise: Guise): Seen {
  // A proxy may not misreport a frozen object, and nothing can be written to one.
  return new Proxy(Object.isFrozen(creature) ? { ...creature } : creature, {
    get: (target, key) => (key === GUISE ? guise : guise.shown(key, target[key as keyof Seen])),
    set: (target, key, value) => Reflect.set(target, key, value),
  });
}
