import { activeFight, lineupOf } from '@shared/engine/combat/lineup';
import { attacksInRound, rollNeeded } from '@shared/engine/combat/matchup';
import { currentPhase } from '@shared/engine/combat/round';
import { bundledMonster } from '@shared/packs/bundled';
import { rulesOf } from '@shared/rules/registry';
import { Table } from '../../../support/table';

/** A first-edition table, with some house rules switched on. */
export class FirstEditionTable extends Table {
  constructor(party: string[], houseRules: string[] = []) {
    super('first-edition', party);
    for (const optionId of houseRules) this.run({ type: 'party/set-option', optionId, on: true });
  }

  get ruleset() {
    return rulesOf(this.campaign);
  }

  override get phase() {
    return currentPhase(this.ruleset, lineupOf(activeFight(this.campaign), this.campaign.characters)).id;
  }

  /** Starts a fight against a monster, or the bundled one of that id. */
  facing(kind, ...hitPoints: number[]) {
    return this.against(typeof kind === 'string' ? bundledMonster(kind, 'first-edition') : kind, ...hitPoints);
  }

  /** Passes an opening with no surprise, and rolls initiative. */
  rolling(party: number, monsters: number) {
    if (this.phase === 'surprise') this.next([6, 6]);
    if (this.phase === 'declare') this.next();
    this.next([party, monsters]);
    return this;
  }

  pass(rounds: number, script: number[] = []) {
    for (let round = 0; round < rounds; round++) this.run({ type: 'clock/pass-round' }, script);
  }

  give(name: string, thing: string, worn = false) {
    const { id } = this.who(name);
    this.run({ type: 'gear/add', id, name: thing });
    if (worn) this.run({ type: 'gear/wear', id, itemId: this.campaign.characters[id].gear.at(-1).id, worn });
    return this;
  }

  /** The face that an attacker needs against a defender. */
  needs(attacker, defender, attack = this.ruleset.sheet.attacksOf(attacker)[0]) {
    return rollNeeded(this.ruleset, attacker, defender, attack).face;
  }

  /** How many attacks it has in each of the first rounds. */
  attacksBy(creature, target, rounds = 2) {
    const { sheet } = this.ruleset;
    return Array.from(
      { length: rounds },
      (_, at) => attacksInRound(this.ruleset, creature, sheet.attacksOf(creature), at + 1, target).length,
    );
  }

  /** The explanations of the last action's rolls. */
  get working() {
    return this.events()
      .map(({ why }) => why ?? '')
      .join('\n');
  }
}
