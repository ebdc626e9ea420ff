import { rollNeeded } from '@shared/engine/combat/matchup';
import { bundledMonster } from '@shared/packs/bundled';
import { rulesOf } from '@shared/rules/registry';
import { Outfitted } from '../../items/outfitted';

export const beast = (id: string) => bundledMonster(id, 'basic');

/** A Basic campaign, whose monsters come from the Basic pack. */
export class Basic extends Outfitted {
  constructor(...party: string[]) {
    super('basic', party);
  }

  override against(kind, ...hitPoints: number[]) {
    return super.against(typeof kind === 'string' ? beast(kind) : kind, ...hitPoints);
  }

  switchOn(optionId: string) {
    this.run({ type: 'party/set-option', optionId, on: true });
    return Object.assign(this, { rules: rulesOf(this.campaign) });
  }

  figures(name: string) {
    return Object.fromEntries(this.rules.sheet.figures(this.who(name)).map(({ label, value }) => [label, value]));
  }

  needs(attacker: string, defender: string) {
    const [attack] = this.rules.sheet.attacksOf(this.who(attacker));
    return rollNeeded(this.rules, this.who(attacker), this.who(defender), attack).face;
  }

  /** Every monster attacks, and the saves that follow are rolled. */
  maul(script: number[]) {
    return this.runThrough({ type: 'turn/side-attacks', side: 'monsters' }, script);
  }

  /** Goes on to the named phase, and says whether the round has one. */
  reaches(phase: string) {
    const { round } = this.fight;
    while (this.phase !== phase && this.fight.round === round) this.next();
    return this.phase === phase;
  }

  get lastWorking() {
    return this.history.log.at(-1).why;
  }
}
