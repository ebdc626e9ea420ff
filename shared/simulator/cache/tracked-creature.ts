import { KEEPER, type Memory, newMemory } from '../../engine/combat/recall';
import { characterSchema, type Condition, type Creature, foeSchema } from '../../model/campaign/creature';

/*
 * A stand-in is a creature that notices every change to itself but its hit points. That lets the procedures remember
 * what they derive from it (see combat/recall.ts), and lets it be put back as it was for the next fight.
 */

type Fields = Record<string, unknown>;

const PLAIN = ['id', 'name', 'hp', 'maxHp'];
/** Replaced, and never changed in place, so they are read without watching. */
const WHOLE = new Set<unknown>(['monster', 'routine', 'powers', 'traits', 'onHit', 'tags']);
/** Past this many states, a new one's answers last only until the next change. */
const MOST_MEMORIES = 20_000;

/** What the stand-ins of one simulation keep together. */
export interface CacheStore {
  memories: number;
  /** Creatures that differ only in name and hit points share their memories, by state. */
  readonly cachesByStatBlock: Map<string, Map<string, Memory>>;
  /** A referee's own rule may single a creature out by name. */
  readonly namesMatter: boolean;
  noteChange(): void;
}

const marks = new WeakMap<object, number>();
let lastMark = 0;

/** A number that stands for an object's identity. */
function markOf(value: object): number {
  if (!marks.has(value)) marks.set(value, ++lastMark);
  return marks.get(value) ?? 0;
}

const kinds = new Map<string, number>();
const kindsByObject = new WeakMap<object, number>();

/** A number that stands for the content of an object that never changes. */
function kindOf(value: object): number {
  let kind = kindsByObject.get(value);
  if (kind === undefined) {
    const json = JSON.stringify(value);
    kinds.set(json, (kind = kinds.get(json) ?? kinds.size));
    kindsByObject.set(value, kind);
  }
  return kind;
}

const OWNER = Symbol('stand-in');

type Holder = { [OWNER]: TrackedCreature; [KEEPER]: Memory };

/** These two are read on every blow. */
const QUICK: Partial<Record<string, (this: Holder) => unknown>> = {
  conditions() {
    return this[OWNER].conditions;
  },
  monster() {
    return this[OWNER].monster;
  },
};

const accessors = new Map<string, PropertyDescriptor>();

/** The same functions serve every stand-in, so that they all have one shape to the engine that runs them. */
function accessorFor(key: string): PropertyDescriptor {
  const accessor = accessors.get(key) ?? {
    enumerable: true,
    get:
      QUICK[key] ??
      function (this: Holder): unknown {
        return this[OWNER].read(key);
      },
    set(this: Holder, value: unknown): void {
      this[OWNER].assign(key, value);
    },
  };
  accessors.set(key, accessor);
  return accessor;
}

const NO_CONDITIONS: readonly Condition[] = [];

/** Made by a class, for which the engine leaves room inside the object for the fields that are added next. */
class Body {
  constructor(
    readonly id: string,
    readonly name: string,
    public hp: number,
    public maxHp: number,
  ) {}
}

export class TrackedCreature {
  conditions = NO_CONDITIONS;
  monster: unknown;
  /** Since the last reset, and but for its hit points. */
  changed = false;
  readonly creature: Creature & Holder;
  private readonly blank = newMemory(undefined, () => this.recollect());
  private readonly fields: Fields;
  private readonly memories: Map<string, Memory>;
  private readonly watchers = new WeakMap<object, object>();
  /** What now differs from the start, by where it is. */
  private readonly changes = new Map<string, unknown>();
  private readonly undo: (() => void)[] = [];
  private readonly first: Memory;
  private readonly start: Pick<Creature, 'hp' | 'maxHp' | 'conditions'>;

  /** The creature is copied, and never changed. */
  constructor(
    private readonly ledger: CacheStore,
    original: Creature,
  ) {
    const start = JSON.parse(JSON.stringify(original)) as Creature;
    const { id, name, hp, maxHp, conditions } = start;
    this.start = { hp, maxHp, conditions };
    const likeness = JSON.stringify({
      ...start,
      id: 0,
      name: ledger.namesMatter && name,
      hp: 0,
      maxHp: 0,
      memberId: 0,
      conditions: 0,
    });
    this.memories = ledger.cachesByStatBlock.get(likeness) ?? new Map<string, Memory>();
    ledger.cachesByStatBlock.set(likeness, this.memories);
    this.fields = { ...start, used: start.used ?? {}, conditions: undefined };
    this.monster = this.fields.monster;
    const hidden = { [KEEPER]: { value: this.blank, writable: true }, [OWNER]: { value: this } };
    this.creature = Object.defineProperties(new Body(id, name, hp, maxHp), hidden) as Creature & Holder;
    for (const key of Object.keys({ ...foeSchema.shape, ...characterSchema.shape }))
      if (!PLAIN.includes(key)) Object.defineProperty(this.creature, key, accessorFor(key));
    this.reset();
    this.first = this.recollect();
  }

  /** A number for the state that it is in. */
  get state(): number {
    return this.creature[KEEPER][0] ?? this.recollect()[0] ?? 0;
  }

  read(key: string): unknown {
    return WHOLE.has(key) ? this.fields[key] : this.watched(this.fields[key]);
  }

  assign(key: string, value: unknown): void {
    if (key === 'conditions') this.conditions = value as Condition[];
    else this.write(this.fields, key, value);
    this.monster = this.fields.monster;
    this.forget();
  }

  private recollect(): Memory {
    const { ledger } = this;
    let state = '';
    for (const { name, traits, pool, holderId, endsOn } of this.conditions)
      state += `${name}|${traits ? kindOf(traits) : ''}|${pool ?? ''}|${holderId ?? ''}|${endsOn ?? ''};`;
    for (const [place, value] of this.changes) state += `${place}=${this.describe(value)};`;
    let memory = this.memories.get(state);
    if (!memory) {
      memory = newMemory(2 * ledger.memories++, this.blank[1]);
      if (ledger.memories < MOST_MEMORIES) this.memories.set(state, memory);
    }
    return (this.creature[KEEPER] = memory);
  }

  reset(): void {
    const { start, creature } = this;
    creature.hp = start.hp;
    creature.maxHp = start.maxHp;
    // A condition counts down in place.
    if (start.conditions.length > 0) this.conditions = start.conditions.map((each) => ({ ...each }));
    if (!this.changed) return;
    if (start.conditions.length === 0) this.conditions = NO_CONDITIONS;
    for (let step = this.undo.pop(); step; step = this.undo.pop()) step();
    this.changes.clear();
    this.monster = this.fields.monster;
    this.changed = false;
    creature[KEEPER] = this.first;
  }

  private forget(): void {
    this.changed = true;
    this.creature[KEEPER] = this.blank;
    this.ledger.noteChange();
  }

  /** What was there from the start goes by its identity, and anything new by its content. */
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
    this.forget();
  }

  private watched(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    let watcher = this.watchers.get(value);
    if (!watcher) {
      watcher = new Proxy(value as Fields, {
        get: (holder, key) => (WHOLE.has(key) ? holder[key as string] : this.watched(holder[key as string])),
        set: (holder, key, given) => (this.write(holder, String(key), given), true),
        deleteProperty: (holder, key) => (this.write(holder, String(key), undefined, true), true),
      });
      this.watchers.set(value, watcher).set(watcher, watcher);
    }
    return watcher;
  }
}
