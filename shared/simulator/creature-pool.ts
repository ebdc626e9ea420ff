import { armWith } from '../engine/combat/arming';
import { backRankOf } from '../engine/combat/ground';
import { shoots } from '../engine/combat/targets';
import { wornOf } from '../engine/items/carrying';
import { type Character, type Creature, isFoe } from '../model/campaign/creature';
import type { Id } from '../model/fields';
import type { Ruleset } from '../rules/api/ruleset';
import { rulesOf } from '../rules/registry';
import { CacheStore } from './cache/cache-store';
import { withCache } from './cache/cached-rules';
import { TrackedCreature } from './cache/tracked-creature';
import type { SimulatedCreature } from './combatant';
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
    const behind = partySetup.isInRanks ? [] : backRankOf(plain, tactics, party);
    this.party = this.enrol(
      party,
      behind.filter((id) => !partySetup.inMelee?.includes(id)),
    );
  }

  /** Adds copies of some creatures to the pool. Those in `backRank` begin each fight there, with a missile in hand if they have one. */
  enrol<Kind extends Creature>(creatures: readonly Kind[], backRank: readonly Id[] = []): SimulatedCreature<Kind>[] {
    const { rules, store, partySetup } = this;
    return creatures.map((original) => {
      // The procedures stay quick only if they never see a creature of another shape, so even this draft is tracked.
      const draft = new TrackedCreature(store, { ...original, used: {} }).creature;
      const { powers } = rules.derived.repertoire(draft, partySetup.clock);
      const inBackRank = backRank.includes(original.id);
      if (inBackRank && !shoots(draft, rules)) armWith(draft, true);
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
