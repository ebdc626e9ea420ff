import { totalOf } from '../dice/roll';
import type { Dice } from '../dice/source';
import { attackInTurn } from '../engine/combat/attacks';
import { carryOut, chooseAction, wayOutFor } from '../engine/combat/choices/turn';
import { isHelpless } from '../engine/combat/lineup';
import { defendAll, isUnsettled, settle } from '../engine/combat/pending';
import { recalledOfAll } from '../engine/combat/recall';
import { beginNextRound, concludePhase, currentPhase, isReady, leavePhase } from '../engine/combat/round';
import { SIDES } from '../engine/combat/surprise';
import { refreshTargets, shoots } from '../engine/combat/targets';
import { mends } from '../engine/effects/regeneration';
import { countDown } from '../engine/effects/ticking';
import { type Character, type Creature, isFoe } from '../model/campaign/creature';
import { type Fight, fightSchema } from '../model/campaign/fight';
import { hitPointDice } from '../model/content/hit-dice';
import type { Side } from '../model/fields';
import type { Phase } from '../rules/api/combat';
import type { FightContext } from '../rules/api/context';
import type { Ruleset } from '../rules/api/ruleset';
import { abandonFallen, regroup, runAftermath, type Survivors } from './aftermath';
import { draw, rearm, weaponAgainst } from './arms';
import { FightStateCache } from './cache/fight-states';
import type { CreaturePool } from './creature-pool';
import { dropFallen, type Fighter, isAwaited, isMislisted, isWeakened, noteHarm, type Writable } from './fighter';
import { isStone } from './lasting';
import { closeRanks, frontOf, type Ranks } from './ranks';
import { copyRound, copySeat, seatLike } from './reset';
import type { FightSetup } from './setup';
import { Spending } from './spending';
import type { Skipped } from './uncounted';

export type Ending = 'won' | 'lost' | 'ran' | 'undecided';

export const MOST_ROUNDS = 1000;
/** A fight in which no hit point has moved for this long is given up sooner. */
export const IDLE_ROUNDS = 100;

/** A side that lies helpless for this long is beaten: the party whatever befalls it, and monsters if they cannot be hurt. */
const HELPLESS_ROUNDS = 3;

const clockRunsFor = recalledOfAll((creatures, rules: Ruleset) =>
  creatures.filter((creature) => creature.conditions.length > 0 || mends(creature, rules)),
);

/** One fight, to be played any number of times through the table's own procedures. */
export class SimulatedFight implements Survivors {
  readonly battle: Writable<FightContext>;
  readonly spending: Spending;
  /** The characters, in marching order. */
  readonly party: readonly Fighter[];
  /** Those who would have joined the last fight, had there been places for them. */
  readonly newcomers: Skipped[] = [];
  private readonly creatures: readonly Creature[];
  private readonly fighters: Fighter[];
  private readonly standingBySide: Record<Side, Fighter[]> = { party: [], monsters: [] };
  private readonly firstStanding: Record<Side, Fighter[]>;
  /** The troupe's count of changes when the sides were last listed. */
  private mustered = 0;
  private readonly beganAfflicted: boolean;
  private readonly mayRun: boolean;
  private readonly isAble = ({ creature }: Fighter): boolean => !isHelpless(creature, this.battle.rules);
  private readonly draws: { creature: Character; itemId: string }[];
  private readonly files: Ranks[] = [];
  private readonly start: Fight;
  private readonly states = new FightStateCache();

  /** The troupe already holds the party. */
  constructor(
    private readonly setup: FightSetup,
    private readonly pool: CreaturePool,
    dice: Dice,
  ) {
    const { fight, tactics, rolled = [], playedBy, clock } = setup;
    const monsters = Object.values(fight.foes);
    const foes = pool.enrol(monsters, frontOf(tactics, 'monsters', monsters.length));
    const players = new Map([...pool.party, ...foes].map((player) => [player.creature.id, player]));
    this.fighters = Object.entries(fight.seats).flatMap(([id, given]) => {
      const player = players.get(id);
      if (!player) return [];
      const { creature, inBackRank } = player;
      const seat = seatLike(given);
      const hitPoints = isFoe(creature) && rolled.includes(id) ? hitPointDice(creature.monster) : null;
      return {
        seat,
        creature,
        inBackRank,
        target: undefined,
        attackerCount: 0,
        player,
        start: seatLike(given),
        firstQuarry: undefined,
        hitPoints,
        isPlain: !(inBackRank || player.hasChoices || player.holdsWeapon),
        beganHelpless: isHelpless(creature, pool.rules),
        beganWeakened: isWeakened(creature),
        hasFallen: false,
        wasHelpless: false,
        wasWeakened: false,
        isAbandoned: false,
        listedIn: null,
      };
    });
    this.party = pool.party.flatMap((member) => this.fighters.filter(({ player }) => player === member));
    this.creatures = this.fighters.map(({ creature }) => creature);
    this.spending = new Spending(tactics);
    this.start = {
      ...Object.fromEntries(Object.keys(fightSchema.shape).map((key) => [key, undefined])),
      ...fight,
      opening: tactics.surprise ? fight.opening : { ambush: null, chances: { party: 0, monsters: 0 } },
      seats: Object.fromEntries(this.fighters.map(({ creature, seat }) => [creature.id, seat])),
      foes: Object.fromEntries(foes.flatMap(({ creature }) => (isFoe(creature) ? [[creature.id, creature]] : []))),
    };
    this.battle = {
      rules: pool.rules,
      dice,
      rollerDice: dice,
      log: null,
      clock,
      options: playedBy.options,
      summon: ({ monster, beside }) => {
        const who = beside && isFoe(beside) ? beside.monster.name : (beside?.name ?? monster.name);
        this.newcomers.push({ who, what: `a new ${monster.name.toLowerCase()} joining the fight`, decides: false });
      },
      fight: { ...this.start },
      combatants: this.fighters,
      standingBySide: this.standingBySide,
      byId: new Map(this.fighters.map((fighter) => [fighter.creature.id, fighter])),
      company: pool,
      skipMorale: !tactics.morale,
      focusFireSide: tactics.aim === 'focus' ? 'party' : undefined,
    };
    for (const [side, members] of [pool.party, foes].entries()) {
      const file = members.flatMap((member) => this.fighters.filter(({ player }) => player === member));
      const front = frontOf(tactics, SIDES[side] ?? 'party', file.length);
      if (file.some(({ inBackRank }) => inBackRank)) this.files.push({ members: file, front });
    }
    this.draws = pool.party.flatMap(({ creature, inBackRank }) => {
      const itemId = inBackRank ? undefined : weaponAgainst(pool.rules, creature, Object.values(this.start.foes));
      return itemId === undefined ? [] : { creature, itemId };
    });
    pool.reset();
    pool.enter(this.states);
    this.muster();
    this.firstStanding = { ...this.standingBySide };
    this.beganAfflicted = this.fighters.some(({ creature }) => creature.conditions.length > 0);
    this.mayRun = tactics.run !== 'never';
    refreshTargets(this.battle);
    for (const fighter of this.fighters) {
      copySeat(fighter.seat, fighter.start);
      fighter.firstQuarry = fighter.target;
    }
  }

  /** Plays to the end. The troupe is as the last fight, or its reset, left it. */
  play(clock: number): Ending {
    this.begin(clock);
    const ending = this.playRounds();
    if (this.hasStateChanges && isUnsettled(this.battle)) settle(this.battle);
    return ending;
  }

  private playRounds(): Ending {
    const { battle, standingBySide } = this;
    for (let rounds = 1, idle = 0, helpless = 0, before = 0; ; rounds++) {
      this.playRound();
      const hitPoints = dropFallen(standingBySide.party) + dropFallen(standingBySide.monsters);
      if (standingBySide.party.length === 0 && !isAwaited(this.fighters, 'party')) return this.defeat();
      if (standingBySide.monsters.length === 0 && !(this.hasStateChanges && isAwaited(this.fighters, 'monsters')))
        return this.victory();
      idle = hitPoints === before ? idle + 1 : 0;
      before = hitPoints;
      if (this.hasStateChanges) {
        helpless = this.isOverpowered('party') ? helpless + 1 : 0;
        if (helpless >= HELPLESS_ROUNDS) return this.defeat();
        if (idle >= HELPLESS_ROUNDS && helpless === 0 && this.isOverpowered('monsters')) return this.victory();
      }
      if (this.mayRun && helpless === 0 && this.partyRuns()) return 'ran';
      if (rounds >= MOST_ROUNDS || idle >= IDLE_ROUNDS) return 'undecided';
      beginNextRound(battle);
      if (this.hasStateChanges && isUnsettled(battle)) settle(battle);
    }
  }

  private isOverpowered(side: Side): boolean {
    return !this.standingBySide[side].some(this.isAble) && !isAwaited(this.fighters, side);
  }

  /** Allies cannot win it for a party that has nobody left. */
  private victory(): Ending {
    return this.party.some(({ creature }) => creature.hp > 0 && !isStone(creature)) ? 'won' : this.defeat();
  }

  /** Those who have fled get away, and the rest are left to the monsters. */
  private defeat(): Ending {
    return abandonFallen(this.party) ? 'ran' : 'lost';
  }

  /** Plays out what follows the fight. */
  conclude(ending: Ending): void {
    if (ending === 'lost' || !this.hasStateChanges) return;
    const joined = this.newcomers.length;
    runAftermath(this);
    this.newcomers.length = joined;
  }

  /** After a victory, the party makes ready for another fight. Gives the clock then. */
  regroup(): number {
    this.conclude('won');
    regroup(this);
    return this.battle.clock;
  }

  private playRound(): void {
    const { battle, files, pool } = this;
    const { rules } = battle;
    for (let at = 0; at < files.length; at++) closeRanks(battle, files[at] as Ranks);
    const { combat } = rules;
    let phases = combat.phases(battle);
    for (let phase: Phase | undefined = currentPhase(rules, battle, phases); phase !== undefined;) {
      const { changes } = pool;
      if (phase.side !== undefined) this.takeTurns(phase);
      else if (battle.fight.pending.length > 0) defendAll(battle);
      if (concludePhase(battle, phase) || changes !== pool.changes || combat.phasesFollowWounds === true)
        phases = combat.phases(battle);
      phase = leavePhase(battle, phase, phases);
    }
    battle.clock += rules.time.roundSeconds;
    const ticking = clockRunsFor(battle, rules);
    if (battle.fight.pending.length > 0) defendAll(battle);
    if (ticking.length > 0) noteHarm(this.party, rules);
    for (let at = 0; at < ticking.length; at++) countDown(battle, ticking[at] as Creature, 1, this.creatures);
    if (battle.fight.pending.length > 0) defendAll(battle);
    if (this.mustered !== this.pool.changes || ticking.length > 0) this.muster();
  }

  /** Until something but a wound befalls somebody, there is nothing to put in order. */
  get hasStateChanges(): boolean {
    return this.beganAfflicted || this.pool.changed;
  }

  /** Those of the last fight that was played. */
  get rounds(): number {
    return this.battle.fight.round - this.start.round + 1;
  }

  private begin(clock: number): void {
    const { battle, start } = this;
    this.pool.enter(this.states);
    this.spending.reset();
    if (this.newcomers.length > 0) this.newcomers.length = 0;
    battle.clock = clock;
    copyRound(start, battle.fight);
    for (let at = 0; at < this.fighters.length; at++) {
      const fighter = this.fighters[at] as Fighter;
      const { creature, hitPoints } = fighter;
      copySeat(fighter.start, fighter.seat);
      fighter.inBackRank = fighter.player.inBackRank;
      fighter.hasFallen = fighter.wasHelpless = fighter.wasWeakened = fighter.isAbandoned = false;
      fighter.listedIn = fighter.start.side;
      fighter.target = fighter.firstQuarry;
      if (hitPoints !== null) creature.hp = creature.maxHp = Math.max(1, totalOf(hitPoints, battle.dice));
    }
    this.standingBySide.party = this.firstStanding.party.slice();
    this.standingBySide.monsters = this.firstStanding.monsters.slice();
    this.mustered = this.pool.changes;
    for (const { creature, itemId } of this.draws) draw(creature, itemId);
    if (start.pending.length === 0) return;
    battle.fight.pending = JSON.parse(JSON.stringify(start.pending)) as Fight['pending'];
    defendAll(battle);
  }

  /** Lists each side afresh, if one of the fallen has been healed or somebody has changed sides. */
  private muster(): void {
    this.mustered = this.pool.changes;
    if (!this.fighters.some(isMislisted)) return;
    const party: Fighter[] = [];
    const monsters: Fighter[] = [];
    for (const fighter of this.fighters) {
      fighter.listedIn = fighter.seat.side;
      (fighter.listedIn === 'party' ? party : monsters).push(fighter);
    }
    this.standingBySide.party = party;
    this.standingBySide.monsters = monsters;
  }

  private takeTurns(phase: Phase): void {
    const { battle, pool, standingBySide } = this;
    const { rules } = battle;
    const { includes } = phase;
    if (this.mustered !== pool.changes) this.muster();
    if (this.hasStateChanges) noteHarm(this.party, rules);
    const fighters = phase.side === 'party' ? standingBySide.party : standingBySide.monsters;
    for (let at = 0; at < fighters.length; at++) {
      const fighter = fighters[at] as Fighter;
      if (includes !== undefined && !includes(fighter)) continue;
      if (!isReady(rules, fighter)) this.struggle(fighter);
      else if (fighter.isPlain === true || this.readies(fighter)) attackInTurn(battle, fighter);
      if (this.mustered !== pool.changes) this.muster();
    }
    if (this.hasStateChanges && isUnsettled(battle)) settle(battle);
    if (battle.fight.pending.length > 0) defendAll(battle);
  }

  /** Draws a weapon or uses a power, if it should. Returns whether it then attacks. */
  private readies(fighter: Fighter): boolean {
    const { rules } = this.battle;
    if (fighter.player.holdsWeapon) rearm(fighter.creature);
    if (fighter.player.hasChoices && !chooseAction(this.battle, fighter, this.spending)) return false;
    if (this.mustered !== this.pool.changes) this.muster();
    return !fighter.inBackRank || shoots(fighter.creature, rules);
  }

  private struggle(fighter: Fighter): void {
    const wayOut = this.hasStateChanges ? wayOutFor(this.battle, fighter) : undefined;
    if (wayOut) carryOut(this.battle, fighter, wayOut);
  }

  private partyRuns(): boolean {
    const { run } = this.setup.tactics;
    const party = this.fighters.filter(({ start }) => start.side === 'party');
    const down = party.filter((each) => each.creature.hp <= 0 || !this.isAble(each)).length;
    return run === 'first-down' ? down > 0 : 2 * down >= party.length;
  }
}
