import { totalOf } from '../dice/roll';
import type { Dice } from '../dice/source';
import { resumeWeapon } from '../engine/combat/arming';
import { NO_BATTLEFIELD } from '../engine/combat/battlefield';
import { isHelpless } from '../engine/combat/lineup';
import { defendAll } from '../engine/combat/pending';
import { closeRanks, placeNewcomers, Ranks } from '../engine/combat/ranks';
import { isRout, letThemGo } from '../engine/combat/retreat';
import { beginNextRound } from '../engine/combat/round';
import { refreshTargets } from '../engine/combat/targets';
import { lowerWalls } from '../engine/effects/zones';
import { type Character, isFoe } from '../model/campaign/creature';
import { type Fight, fightSchema } from '../model/campaign/fight';
import { hitPointDice } from '../model/content/hit-dice';
import type { Side } from '../model/fields';
import { abandonFallen, regroup, runAftermath, type Survivors } from './aftermath';
import { draw, weaponAgainst } from './arms';
import { Arrivals } from './arrivals';
import { SimulatedCombatant, type SimulatedCreature } from './combatant';
import type { SimulatedContext } from './context';
import type { CreaturePool } from './creature-pool';
import { isStone } from './lasting';
import { copyRound } from './reset';
import { RoundPlayer } from './round';
import type { FightSetup } from './setup';
import { Sides } from './sides';
import { Spending } from './spending';
import { SimulatedTargeting } from './targeting';
import type { Skipped } from './uncounted';

export type Ending = 'won' | 'lost' | 'ran' | 'undecided';

export const MOST_ROUNDS = 1000;
/** A fight in which no hit point has moved for this long is given up sooner. */
export const IDLE_ROUNDS = 100;

/** A party that lies helpless for this many rounds is beaten. So are helpless monsters that cannot be hurt. */
const HELPLESS_ROUNDS = 3;

/** One fight, to be played any number of times through the table's own procedures. */
export class SimulatedFight implements Survivors {
  readonly context: SimulatedContext;
  readonly spending: Spending;
  /** The characters, in marching order. */
  readonly party: readonly SimulatedCombatant[];
  /** Those who would have joined the last fight, had there been places for them. */
  readonly newcomers: Skipped[] = [];
  private readonly arrivals: Arrivals;
  /** Those who rise once the fight is over have no part in it. */
  private isOver = false;
  private readonly sides: Sides;
  private readonly round: RoundPlayer;
  private readonly mayRun: boolean;
  private readonly isAble = ({ creature }: SimulatedCombatant): boolean => !isHelpless(creature, this.context.rules);
  /** The weapons that are drawn as the fight begins, against monsters that only they can hurt. */
  private readonly draws: { creature: Character; itemId: string }[];
  private readonly start: Fight;

  /** The pool already holds the party. */
  constructor(
    private readonly setup: FightSetup,
    pool: CreaturePool,
    dice: Dice,
  ) {
    const { fight, tactics, rolled = [], clock } = setup;
    const { rules } = pool;
    const monsters = Object.values(fight.foes);
    const foes = pool.enrol(monsters);
    const members = new Map([...pool.party, ...foes].map((member) => [member.creature.id, member]));
    const combatants = Object.entries(fight.seats).flatMap(([id, seat]) => {
      const member = members.get(id);
      if (!member) return [];
      const hitPoints = isFoe(member.creature) && rolled.includes(id) ? hitPointDice(member.creature.monster) : null;
      return new SimulatedCombatant(rules, member, seat, hitPoints);
    });
    this.sides = new Sides(combatants, pool.store);
    const targeting = new SimulatedTargeting(combatants, this.sides, tactics.aim === 'focus');
    this.arrivals = new Arrivals(pool, combatants, targeting);
    const seated = ({ creature }: SimulatedCreature): SimulatedCombatant | [] => targeting.find(creature.id) ?? [];
    this.party = pool.party.flatMap(seated);
    this.spending = new Spending(tactics);
    this.mayRun = tactics.run !== 'never';
    this.start = {
      ...Object.fromEntries(Object.keys(fightSchema.shape).map((key) => [key, undefined])),
      ...fight,
      opening: tactics.surprise ? fight.opening : { ambush: null, chances: { party: 0, monsters: 0 } },
      seats: Object.fromEntries(combatants.map(({ creature, seat }) => [creature.id, seat])),
      foes: Object.fromEntries(foes.map(({ creature }) => [creature.id, creature])),
    };
    const played = { ...this.start };
    const isOneMelee =
      (fight.gap ?? fight.frontage) === undefined &&
      combatants.every(({ seat }) => (seat.rank ?? seat.manoeuvre) === undefined);
    this.context = {
      rules,
      dice,
      rollerDice: dice,
      log: null,
      clock,
      summon: ({ monster, hitPoints, beside }) => {
        const side = played.seats[beside?.id ?? '']?.side ?? 'party';
        if (this.isOver || this.arrivals.seat(this.context, monster, hitPoints, side)) return;
        const who = beside && isFoe(beside) ? beside.monster.name : (beside?.name ?? monster.name);
        this.newcomers.push({ who, what: `a new ${monster.name.toLowerCase()} joining the fight`, decides: false });
      },
      fight: played,
      combatants,
      battlefield: isOneMelee ? NO_BATTLEFIELD : new Ranks(rules, played, combatants, setup.inTheDark),
      targeting,
    };
    this.draws = pool.party.flatMap(({ creature, inBackRank }) => {
      const itemId = inBackRank ? undefined : weaponAgainst(rules, creature, Object.values(this.start.foes));
      return itemId === undefined ? [] : { creature, itemId };
    });
    pool.reset();
    this.round = new RoundPlayer(this.context, pool.store, this.sides, this.party, this.spending, tactics.morale);
    placeNewcomers(this.context);
    if (setup.isInRanks !== true) closeRanks(this.context);
    refreshTargets(this.context);
    for (const combatant of combatants) combatant.markStart();
  }

  get hasStateChanges(): boolean {
    return this.round.hasStateChanges;
  }

  /** How many rounds the last fight lasted. */
  get rounds(): number {
    return this.context.fight.round - this.start.round + 1;
  }

  /** Plays to the end. The party begins as the last fight left it, unless the pool has been reset. */
  play(clock: number): Ending {
    this.begin(clock);
    const ending = this.playRounds();
    this.round.settle();
    this.isOver = true;
    return ending;
  }

  /** Plays out what follows the fight. */
  conclude(ending: Ending): void {
    if (ending === 'lost' || !this.hasStateChanges) return;
    runAftermath(this);
  }

  /** After a victory, makes the party ready for another fight. Returns the time by then. */
  regroup(): number {
    this.conclude('won');
    regroup(this);
    for (const character of this.party) resumeWeapon(character);
    return this.context.clock;
  }

  private begin(clock: number): void {
    const { context, start } = this;
    this.isOver = false;
    this.arrivals.dismiss(context);
    this.spending.reset();
    if (this.newcomers.length > 0) this.newcomers.length = 0;
    context.clock = clock;
    copyRound(start, context.fight);
    for (let at = 0; at < context.combatants.length; at++) {
      const combatant = context.combatants[at] as SimulatedCombatant;
      const { creature, hitPointDice: hitPoints } = combatant;
      combatant.reset();
      if (hitPoints !== null) creature.hp = creature.maxHp = Math.max(1, totalOf(hitPoints, context.dice));
    }
    this.round.reset();
    for (const { creature, itemId } of this.draws) draw(creature, itemId);
    if (start.pending.length === 0) return;
    context.fight.pending = JSON.parse(JSON.stringify(start.pending)) as Fight['pending'];
    defendAll(context);
  }

  private playRounds(): Ending {
    const { sides, round } = this;
    for (let rounds = 1, idle = 0, helpless = 0, before = 0; ; rounds++) {
      round.play();
      if (isRout(this.context.rules, this.context)) letThemGo(this.context);
      const hitPoints = sides.dropFallen();
      if (
        (sides.party.length === 0 || sides.monsters.length === 0) &&
        round.hasStateChanges &&
        lowerWalls(this.context)
      )
        sides.relist();
      if (sides.party.length === 0 && !sides.isAwaited('party')) return this.defeat();
      if (sides.monsters.length === 0 && !(round.hasStateChanges && sides.isAwaited('monsters'))) return this.victory();
      idle = hitPoints === before ? idle + 1 : 0;
      before = hitPoints;
      if (round.hasStateChanges) {
        helpless = this.isOverpowered('party') ? helpless + 1 : 0;
        if (helpless >= HELPLESS_ROUNDS) return this.defeat();
        if (idle >= HELPLESS_ROUNDS && helpless === 0 && this.isOverpowered('monsters')) return this.victory();
      }
      if (this.mayRun && helpless === 0 && this.partyRuns()) return 'ran';
      if (rounds >= MOST_ROUNDS || idle >= IDLE_ROUNDS)
        return this.party.some(({ creature }) => creature.hp > 0) ? 'undecided' : this.defeat();
      beginNextRound(this.context);
      round.settle();
    }
  }

  private isOverpowered(side: Side): boolean {
    return !this.sides.membersOf(side).some(this.isAble) && !this.sides.isAwaited(side);
  }

  /** Allies cannot win the fight for a party that has nobody left. */
  private victory(): Ending {
    return this.party.some(({ creature }) => creature.hp > 0 && !isStone(creature)) ? 'won' : this.defeat();
  }

  /** Those who have fled get away, and the rest are left to the monsters. */
  private defeat(): Ending {
    return abandonFallen(this.party) ? 'ran' : 'lost';
  }

  private partyRuns(): boolean {
    const party = this.context.combatants.filter(
      (each) => each.firstSeat.side === 'party' && !this.arrivals.includes(each),
    );
    const down = party.filter((each) => each.creature.hp <= 0 || !this.isAble(each)).length;
    return this.setup.tactics.run === 'first-down' ? down > 0 : 2 * down >= party.length;
  }
}
