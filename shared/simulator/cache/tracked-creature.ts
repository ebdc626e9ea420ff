import { characterSchema, type Condition, type Creature, foeSchema } from '../../model/campaign/creature';
import type { CacheStore } from './cache-store';
import type { CreatureCache } from './creature-cache';
import { keyOfConditions, WHOLE_FIELDS } from './state';

type Fields = Record<string, unknown>;

/** These are not watched. */
const PLAIN_FIELDS = ['id', 'name', 'hp', 'maxHp'];

const TRACKER = Symbol('tracker');
/** The cache for the creature's present state. It is undefined from a change until it is next needed. */
const CACHE = Symbol('cache');

type Tracked = Creature & { [TRACKER]: TrackedCreature; [CACHE]: CreatureCache | undefined };

/** The cache for the state that a creature is in. A copy that a rule has made for its own use gets a new one. */
export function cacheOf(store: CacheStore, creature: Creature): CreatureCache {
  const cache = (creature as Tracked)[CACHE];
  return cache === undefined ? findCache(store, creature) : cache;
}

function findCache(store: CacheStore, creature: Creature): CreatureCache {
  return (creature as Partial<Tracked>)[TRACKER]?.refreshCache() ?? store.createCache(creature);
}

const marks = new WeakMap<object, number>();
let lastMark = 0;

/** A number that stands for an object's identity. */
function markOf(value: object): number {
  if (!marks.has(value)) marks.set(value, ++lastMark);
  return marks.get(value) ?? 0;
}

/** These two are read on every blow, so they have getters of their own. */
const QUICK_GETTERS: Partial<Record<string, (this: Tracked) => unknown>> = {
  conditions() {
    return this[TRACKER].conditions;
  },
  monster() {
    return this[TRACKER].monster;
  },
};

/** Every tracked creature has the same accessors, so that V8 gives them all one shape. */
const ACCESSORS: PropertyDescriptorMap = Object.fromEntries(
  Object.keys({ ...foeSchema.shape, ...characterSchema.shape })
    .filter((key) => !PLAIN_FIELDS.includes(key))
    .map((key) => [
      key,
      {
        enumerable: true,
        get:
          QUICK_GETTERS[key] ??
          function (this: Tracked): unknown {
            return this[TRACKER].read(key);
          },
        set(this: Tracked, value: unknown): void {
          this[TRACKER].assign(key, value);
        },
      },
    ]),
);

const NO_CONDITIONS: readonly Condition[] = [];

/** V8 leaves room inside an instance of a class for the fields that are added next, which makes them quicker to read. */
class PlainFields {
  constructor(
    readonly id: string,
    readonly name: string,
    public hp: number,
    public maxHp: number,
  ) {}
}

/**
 * Makes a copy of a creature that notices every change to itself, except to its hit points and the counters of its
 * conditions. That tells which cache applies to it, and lets it be put back as it was for the next fight.
 */
export class TrackedCreature {
  conditions = NO_CONDITIONS;
  monster: unknown;
  /** Whether it has changed since the last reset. */
  changed = false;
  /** The copy, which the rules read and change like any other creature. */
  readonly creature: Tracked;
  private readonly fields: Fields;
  private readonly caches: Map<string, CreatureCache>;
  private readonly watchers = new WeakMap<object, object>();
  /** What now differs from the start, by where it is. */
  private readonly changes = new Map<string, unknown>();
  private readonly undo: (() => void)[] = [];
  private readonly firstCache: CreatureCache;
  private readonly start: Pick<Creature, 'hp' | 'maxHp' | 'conditions'>;

  constructor(
    private readonly store: CacheStore,
    original: Creature,
  ) {
    const start = JSON.parse(JSON.stringify(original)) as Creature;
    const { id, name, hp, maxHp, conditions } = start;
    this.start = { hp, maxHp, conditions };
    this.caches = store.cachesFor(start);
    this.fields = { ...start, used: start.used ?? {}, conditions: undefined };
    this.monster = this.fields.monster;
    const hidden = { [CACHE]: { value: undefined, writable: true }, [TRACKER]: { value: this } };
    const tracked = Object.defineProperties(new PlainFields(id, name, hp, maxHp), hidden);
    this.creature = Object.defineProperties(tracked, ACCESSORS) as Tracked;
    this.reset();
    this.firstCache = this.refreshCache();
  }

  read(key: string): unknown {
    return WHOLE_FIELDS.has(key) ? this.fields[key] : this.watched(this.fields[key]);
  }

  assign(key: string, value: unknown): void {
    if (key === 'conditions') this.conditions = value as Condition[];
    else this.write(this.fields, key, value);
    this.monster = this.fields.monster;
    this.noteChange();
  }

  refreshCache(): CreatureCache {
    let state = keyOfConditions(this.conditions);
    for (const [place, value] of this.changes) state += `${place}=${this.describe(value)};`;
    let cache = this.caches.get(state);
    if (!cache) {
      cache = this.store.createCache({ ...this.fields, conditions: this.conditions } as Creature);
      if (!this.store.isFull) this.caches.set(state, cache);
    }
    return (this.creature[CACHE] = cache);
  }

  reset(): void {
    const { start, creature } = this;
    creature.hp = start.hp;
    creature.maxHp = start.maxHp;
    // A condition counts down in place, so each fight needs its own copies.
    if (start.conditions.length > 0) this.conditions = start.conditions.map((each) => ({ ...each }));
    if (!this.changed) return;
    if (start.conditions.length === 0) this.conditions = NO_CONDITIONS;
    for (let step = this.undo.pop(); step; step = this.undo.pop()) step();
    this.changes.clear();
    this.monster = this.fields.monster;
    this.changed = false;
    creature[CACHE] = this.firstCache;
  }

  private noteChange(): void {
    this.changed = true;
    this.creature[CACHE] = undefined;
    this.store.noteChange();
  }

  /** An object that was there from the start is described by its identity, and a new one by its content. */
  private describe(value: unknown): string {
    if (typeof value !== 'object' || value === null) return String(value);
    if (this.watchers.get(value) === value) return `#${markOf(value)}`;
    return Array.isArray(value) ? `[${value.map((each) => this.describe(each)).join()}]` : JSON.stringify(value);
  }

  private write(holder: Fields, key: string, value: unknown, remove = false): void {
    const [had, before] = [key in holder, holder[key]];
    if (before === value && had !== remove) return;
    const length = Array.isArray(holder) ? holder.length : 0;
    this.undo.push(() => {
      if (had) holder[key] = before;
      else Reflect.deleteProperty(holder, key);
      if (Array.isArray(holder)) holder.length = length;
    });
    if (remove) Reflect.deleteProperty(holder, key);
    else holder[key] = value;
    this.changes.set(`${markOf(holder)}.${key}`, value);
    this.noteChange();
  }

  private watched(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    let watcher = this.watchers.get(value);
    if (!watcher) {
      watcher = new Proxy(value as Fields, {
        get: (holder, key) => (WHOLE_FIELDS.has(key) ? holder[key as string] : this.watched(holder[key as string])),
        set: (holder, key, given) => (this.write(holder, String(key), given), true),
        deleteProperty: (holder, key) => (this.write(holder, String(key), undefined, true), true),
      });
      this.watchers.set(value, watcher).set(watcher, watcher);
    }
    return watcher;
  }
}
