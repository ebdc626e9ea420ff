import { type Character, type Creature, isFoe } from '../campaign/creature';
import type { Company, Memory } from '../combat/recall';
import { rulesOf } from '../rules/registry';
import type { Ruleset } from '../rules/ruleset';
import { repertoireOf } from '../combat/choices/appraisal';
import { routinesAtHand } from '../combat/choices/blows';
import type { Venture } from './contest';
import { armWith } from './arms';
import { frontOf } from './ranks';
import { type Ledger, StandIn } from './stand-in';
import { wornOf } from '../items/carrying';
import { States } from './states';

export interface Player<Kind extends Creature = Creature> {
  readonly creature: Kind;
  readonly standIn: StandIn;
  /** Whether it begins each fight in the back rank. */
  readonly behind: boolean;
  /** Whether it has a power, or more than one way of attacking. */
  readonly hasChoices: boolean;
  /** Whether it begins with a weapon from its gear in hand. */
  readonly holdsWeapon: boolean;
}

const UNKNOWN: readonly unknown[] = [];

/** The stand-ins of one simulation: a party, and the monsters of each fight that it meets. */
export class Troupe implements Company, Ledger {
  readonly rules: Ruleset;
  readonly party: readonly Player<Character>[];
  answers = UNKNOWN;
  /** Counts every change to anybody, but for hit points. */
  changes = 0;
  memories = 0;
  readonly namesMatter: boolean;
  readonly kin = new Map<string, Map<string, Memory>>();
  /** Whether anybody has changed, but for hit points, since the last reset. */
  changed = false;
  private states = new States();
  private readonly standIns: StandIn[] = [];

  constructor(private readonly venture: Venture) {
    this.rules = rulesOf(venture.playedBy);
    this.namesMatter = venture.playedBy.ownRules.rules.length > 0;
    this.party = this.enrol(venture.party, frontOf(venture.tactics, 'party', venture.party.length));
  }

  /** The creatures are copied, and never changed. The first so many stand in front. */
  enrol<Kind extends Creature>(creatures: readonly Kind[], front: number): Player<Kind>[] {
    const { rules, venture } = this;
    return creatures.map((original, place) => {
      // The procedures stay quick only if they never see a creature of another shape.
      const copy = new StandIn(this, { ...original, used: {} }).creature;
      const powers = repertoireOf({ rules, clock: venture.clock }, copy).powers;
      const casts = powers.some(({ usable, use }) => usable.verb === 'casts' && use === 'attack');
      const behind = place >= front && (armWith(rules, copy, true) || casts || venture.tactics.ground === 'passage');
      const standIn = new StandIn(this, { ...copy, used: original.used });
      this.standIns.push(standIn);
      return {
        creature: standIn.creature as Creature as Kind,
        standIn,
        behind,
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
    const answers = this.answers === UNKNOWN ? this.states.answersOf(this.standIns) : (this.answers as unknown[]);
    return (this.answers = answers);
  }

  /** Begins a fight. */
  enter(states: States): void {
    this.states = states;
    this.answers = this.changed ? UNKNOWN : states.first;
  }

  reset(): void {
    for (const standIn of this.standIns) standIn.reset();
    this.changed = false;
  }
}
