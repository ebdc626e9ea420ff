import { routinesAtHand } from '../engine/combat/choices/blows';
import { repertoireOf } from '../engine/combat/choices/power-estimate';
import type { Memory } from '../engine/combat/recall';
import { wornOf } from '../engine/items/carrying';
import { type Character, type Creature, isFoe } from '../model/campaign/creature';
import type { Company } from '../rules/api/context';
import type { Ruleset } from '../rules/api/ruleset';
import { rulesOf } from '../rules/registry';
import { armWith } from './arms';
import { FightStateCache } from './cache/fight-states';
import { type CacheStore, TrackedCreature } from './cache/tracked-creature';
import { frontOf } from './ranks';
import type { PartySetup } from './setup';

export interface SimulatedCreature<Kind extends Creature = Creature> {
  readonly creature: Kind;
  readonly tracked: TrackedCreature;
  /** Whether it begins each fight in the back rank. */
  readonly inBackRank: boolean;
  /** Whether it has a power, or more than one way of attacking. */
  readonly hasChoices: boolean;
  /** Whether it begins with a weapon from its gear in hand. */
  readonly holdsWeapon: boolean;
}

const UNKNOWN: readonly unknown[] = [];

/** The creatures of one simulation: a party, and the monsters of each fight that it meets. */
export class CreaturePool implements Company, CacheStore {
  readonly rules: Ruleset;
  readonly party: readonly SimulatedCreature<Character>[];
  answers = UNKNOWN;
  /** Counts every change to anybody, but for hit points. */
  changes = 0;
  memories = 0;
  readonly namesMatter: boolean;
  readonly cachesByStatBlock = new Map<string, Map<string, Memory>>();
  /** Whether anybody has changed, but for hit points, since the last reset. */
  changed = false;
  private states = new FightStateCache();
  private readonly trackedCreatures: TrackedCreature[] = [];

  constructor(private readonly partySetup: PartySetup) {
    this.rules = rulesOf(partySetup.playedBy);
    this.namesMatter = partySetup.playedBy.ownRules.rules.length > 0;
    this.party = this.enrol(partySetup.party, frontOf(partySetup.tactics, 'party', partySetup.party.length));
  }

  /** The creatures are copied, and never changed. The first so many stand in front. */
  enrol<Kind extends Creature>(creatures: readonly Kind[], front: number): SimulatedCreature<Kind>[] {
    const { rules, partySetup } = this;
    return creatures.map((original, place) => {
      // The procedures stay quick only if they never see a creature of another shape.
      const copy = new TrackedCreature(this, { ...original, used: {} }).creature;
      const powers = repertoireOf({ rules, clock: partySetup.clock }, copy).powers;
      const casts = powers.some(({ usable, use }) => usable.verb === 'casts' && use === 'attack');
      const inBackRank =
        place >= front && (armWith(rules, copy, true) || casts || partySetup.tactics.ground === 'passage');
      const tracked = new TrackedCreature(this, { ...copy, used: original.used });
      this.trackedCreatures.push(tracked);
      return {
        creature: tracked.creature as Creature as Kind,
        tracked,
        inBackRank,
        hasChoices: powers.length > 0 || routinesAtHand(copy).length > 0,
        holdsWeapon: !isFoe(copy) && wornOf(copy, 'weapon') !== undefined,
      };
    });
  }

  noteChange(): void {
    this.changed = true;
    this.changes++;
    this.answers = UNKNOWN;
  }

  recollect(): unknown[] {
    const answers =
      this.answers === UNKNOWN ? this.states.answersOf(this.trackedCreatures) : (this.answers as unknown[]);
    return (this.answers = answers);
  }

  /** Begins a fight. */
  enter(states: FightStateCache): void {
    this.states = states;
    this.answers = this.changed ? UNKNOWN : states.first;
  }

  reset(): void {
    for (const tracked of this.trackedCreatures) tracked.reset();
    this.changed = false;
  }
}
