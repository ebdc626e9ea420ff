import type { RulesetId } from '@shared/model/ruleset-ids';
import { bundledMonster } from '@shared/packs/bundled';
import { Table } from './table';

const SCORES = 'STR 13, DEX 12, CON 12, INT 16, WIS 16, CHA 10';

/** A fighter, a wizard and a cleric who can take a beating, in any of the games. */
export class Skirmish extends Table {
  constructor(rulesetId: RulesetId, seed = 1) {
    const wizard = rulesetId === 'first-quest' ? 'wizard' : 'magic-user';
    const lines = ['Bryn, fighter 1, 60 hp, long sword', `Mira, ${wizard} 3, 40 hp`, 'Odo, cleric 3, 40 hp, mace'];
    super(
      rulesetId,
      lines.map((line) => `${line}, ${SCORES}`),
      seed,
    );
    this.run({ type: 'wandering/set', changes: { on: false } });
  }

  /** Starts a fight with the game's own monsters, or a given one, in which nobody is surprised. */
  facing(kind, count = 1, hp = 20) {
    const monster = typeof kind === 'string' ? bundledMonster(kind, this.rules.packId) : kind;
    this.against({ ...monster, leader: undefined, leaders: undefined }, ...Array(count).fill(hp));
    this.run({ type: 'fight/edit', changes: { opening: { ambush: null, chances: { party: 0, monsters: 0 } } } });
    return this;
  }

  seat(name: string) {
    return this.fight.seats[this.who(name).id];
  }

  has(name: string) {
    return this.who(name).conditions.map((condition) => condition.name);
  }

  aim(attacker: string, target: string) {
    this.run({ type: 'turn/target', ids: [this.who(attacker).id], targetId: this.who(target).id });
  }

  /** As from the casting dialog, so that it may have to wait for its turn. */
  choose(user: string, key: string, targets: string[] = []) {
    const targetIds = targets.map((name) => this.who(name).id);
    return this.run({ type: 'creature/use', id: this.who(user).id, key, targetIds });
  }

  /** Goes from Declare to the first side's turn, with the party's initiative die and the monsters'. */
  rollInitiative(party: number, monsters: number) {
    this.next();
    this.next([party, monsters]);
  }
}
