import { wornOf } from '../engine/items/carrying';
import { type Character, type Creature, isFoe } from '../model/campaign/creature';
import type { Ruleset } from '../rules/api/ruleset';
import { rulesOf } from '../rules/registry';
import { armWith } from './arms';
import { CacheStore } from './cache/cache-store';
import { withCache } from './cache/cached-rules';
import { TrackedCreature } from './cache/tracked-creature';
import type { SimulatedCreature } from './combatant';
import { frontOf } from './ranks';
import type { PartySetup } from './setup';

/** The creatures of one simulation: a party, and the monsters of each fight that it meets. */
export class CreaturePool {
  readonly rules: Ruleset;
  readonly store: CacheStore;
  readonly party: readonly SimulatedCreature<Character>[];
  private readonly trackedCreatures: TrackedCreature[] = [];

  /** Without the cache, fights end the same but take many times as long. */
  constructor(
    private readonly partySetup: PartySetup,
    { cached = true } = {},
  ) {
    const { playedBy, party, tactics } = partySetup;
    const plain = rulesOf(playedBy);
    const namesMatter = playedBy.ownRules.rules.some(({ kind }) => kind === 'modifier');
    this.store = new CacheStore(plain, namesMatter);
    this.rules = cached ? withCache(plain, this.store) : plain;
    this.party = this.enrol(party, frontOf(tactics, 'party', party.length));
  }

  /** Adds copies of some creatures to the pool. The first `front` of them stand in the front rank. */
  enrol<Kind extends Creature>(creatures: readonly Kind[], front: number): SimulatedCreature<Kind>[] {
    const { rules, store, partySetup } = this;
    return creatures.map((original, place) => {
      // The procedures stay quick only if they never see a creature of another shape, so even this draft is tracked.
      const draft = new TrackedCreature(store, { ...original, used: {} }).creature;
      const { powers } = rules.derived.repertoire(draft, partySetup.clock);
      const casts = powers.some(({ usable, use }) => usable.verb === 'casts' && use === 'attack');
      const inBackRank =
        place >= front && (armWith(rules, draft, true) || casts || partySetup.tactics.ground === 'passage');
      const tracked = new TrackedCreature(store, { ...draft, used: original.used });
      this.trackedCreatures.push(tracked);
      return {
        creature: tracked.creature as Creature as Kind,
        tracked,
        inBackRank,
        hasChoices: powers.length > 0 || rules.derived.repertoire(draft, partySetup.clock).routines.length > 0,
        holdsWeapon: !isFoe(draft) && wornOf(draft, 'weapon') !== undefined,
      };
    });
  }

  /** Puts every creature back as it began. */
  reset(): void {
    for (const tracked of this.trackedCreatures) tracked.reset();
    this.store.version = 0;
  }
}
