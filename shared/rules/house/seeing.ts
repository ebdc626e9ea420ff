import { KEEPER, keeperOfDouble } from '../../engine/combat/recall';
import type { Creature } from '../../model/campaign/creature';
import type { RuleOf } from '../../model/campaign/own-rules';
import type { House } from '../api/game';
import type { Ruleset } from '../api/ruleset';
import { disguised } from './guise';
import { modifierSources } from './modifiers';

type Fields = Record<string, unknown>;
type Procedure = (...given: unknown[]) => unknown;

/** Those whose results hold procedures in their turn. */
const MAKERS = new Set(['phases', 'actionsOf', 'actionsOfFoe']);
/** Those that read every creature of a fight. For the others, a battle is only the scene. */
const OF_WHOLE_FIGHT = new Set(['phases', 'make', 'after', 'perform']);

function isRecord(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

/** A character may come as a few of its fields. */
function isCreature(value: Fields): boolean {
  return 'classId' in value ? !('spellLevel' in value) : 'monster' in value && 'hp' in value;
}

/** Gives the function that puts each creature in an argument into its guise. `standIns` are classes, by the referee's ids. */
function disguiser(
  house: House,
  modifiers: readonly RuleOf<'modifier'>[],
  standIns: ReadonlyMap<string, string>,
): (value: unknown) => unknown {
  const guises = new WeakMap<object, object>();
  const sourcesOf = modifierSources(modifiers, standIns);

  function shown(key: string | symbol, value: unknown): unknown {
    if (standIns.size === 0) return value;
    if (key === 'classId' && typeof value === 'string') return value.replace(/[^/]+/g, (id) => standIns.get(id) ?? id);
    return key === 'careers' || key === 'rule' ? see(value) : value;
  }

  function see(value: unknown): unknown {
    if (!isRecord(value)) return value;
    const known = guises.get(value);
    if (known) return known;
    if (Array.isArray(value)) return value.some((each) => see(each) !== each) ? value.map(see) : value;
    if (isCreature(value)) {
      const creature = value as Creature;
      // What the simulator remembers of the creature itself does not hold for its guise.
      const keeper = keeperOfDouble(creature);
      const guise = disguised(value, {
        house,
        shown: (key, field) => (key === KEEPER ? keeper : shown(key, field)),
        sources: (gathered) => sourcesOf(creature, gathered),
      });
      guises.set(value, guise).set(guise, guise);
      return guise;
    }
    if ('experience' in value && standIns.has(String(value.id)))
      return { ...value, id: standIns.get(String(value.id)) };
    // An order, a peril and a combatant each hold one.
    if (value.character) return { ...value, character: see(value.character) };
    if (value.source) return { ...value, source: see(value.source) };
    return value.creature ? { ...value, creature: see(value.creature) } : value;
  }
  return see;
}

/** The same game, each of whose procedures sees the creatures that it is handed under the referee's rules. */
export function seeing(rules: Ruleset, ...under: Parameters<typeof disguiser>): Ruleset {
  const see = disguiser(...under);

  const seeAll = (value: unknown): unknown =>
    isRecord(value) && Array.isArray(value.combatants)
      ? { ...value, combatants: value.combatants.map(see) }
      : see(value);
  const made = new WeakMap<object, unknown>();
  const remade = (part: object): unknown => {
    if (!made.has(part)) made.set(part, wrapped(part));
    return made.get(part);
  };

  function wrapped<Part>(part: Part, key = '', owner?: object): Part {
    if (typeof part === 'function') {
      const look = OF_WHOLE_FIGHT.has(key) ? seeAll : see;
      const call: Procedure = (...given) => (part as Procedure).apply(owner, given.map(look));
      return (MAKERS.has(key) ? (...given: unknown[]) => (call(...given) as object[]).map(remade) : call) as Part;
    }
    if (!isRecord(part) || !(Array.isArray(part) || Object.getPrototypeOf(part) === Object.prototype)) return part;
    const entries = Object.entries(part).map(([name, value]) => [name, wrapped(value, name, part)] as const);
    if (entries.every(([name, value]) => Object.is(value, (part as Fields)[name]))) return part;
    return (Array.isArray(part) ? entries.map(([, value]) => value) : Object.fromEntries(entries)) as Part;
  }

  const { spells, tables, ...procedures } = rules;
  return { ...wrapped(procedures), spells, tables };
}
