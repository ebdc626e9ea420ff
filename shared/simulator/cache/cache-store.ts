import type { Creature } from '../../model/campaign/creature';
import type { Ruleset } from '../../rules/api/ruleset';
import { CreatureCache } from './creature-cache';
import { copyState } from './state';

/** Past this many states, the cache of a new one lasts only until its creature next changes. */
const MOST_CACHES = 20_000;

/** Holds the caches of one simulation, and counts the changes to its creatures. Hit points do not count as a change. */
export class CacheStore {
  /** The number of changes so far, which is never reset. */
  changes = 0;
  /** It is 0 while every creature is as it began, and a new number after each change. */
  version = 0;
  private created = 0;
  /** Creatures that begin alike share their caches, which are kept by state. */
  private readonly cachesByStatBlock = new Map<string, Map<string, CreatureCache>>();

  /** `namesMatter` where one of the referee's own rules may single a creature out by name. */
  constructor(
    private readonly rules: Ruleset,
    private readonly namesMatter: boolean,
  ) {}

  noteChange(): void {
    this.version = ++this.changes;
  }

  /** The caches, by state, of all the creatures that begin as this one does. */
  cachesFor(start: Creature): Map<string, CreatureCache> {
    const key = JSON.stringify({ ...copyState(start, this.namesMatter), conditions: undefined, used: start.used });
    const caches = this.cachesByStatBlock.get(key) ?? new Map<string, CreatureCache>();
    this.cachesByStatBlock.set(key, caches);
    return caches;
  }

  get isFull(): boolean {
    return this.created >= MOST_CACHES;
  }

  createCache(creature: Creature): CreatureCache {
    const recharges = Object.values(creature.used ?? {}).map(({ until }) => until);
    return new CreatureCache(this.created++, this.rules, copyState(creature, this.namesMatter), recharges);
  }
}
