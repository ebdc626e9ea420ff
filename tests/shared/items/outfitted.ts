import { strike } from '@shared/engine/combat/strike';
import { usablesOf } from '@shared/engine/effects/usables';
import { Table } from '../../support/table';

/** A table whose first character is handed things, and puts them on. */
export class Outfitted extends Table {
  get hero() {
    return Object.values(this.campaign.characters)[0];
  }

  get attack() {
    return this.rules.sheet.attacksOf(this.hero)[0];
  }

  get armor() {
    return this.rules.sheet.armorLabel(this.hero);
  }

  item(name: string) {
    return this.hero.gear.find((item) => item.name.includes(name));
  }

  which(name: string) {
    return { id: this.hero.id, itemId: this.item(name).id };
  }

  carry(name: string, script: number[] = []) {
    this.run({ type: 'gear/add', id: this.hero.id, name }, script);
    return this;
  }

  wear(...names: string[]) {
    for (const name of names) {
      this.carry(name);
      this.run({ type: 'gear/wear', id: this.hero.id, itemId: this.hero.gear.at(-1).id, worn: true });
    }
    return this;
  }

  usable(power: string) {
    const usables = usablesOf(this.rules, this.hero, this.campaign.clock);
    return usables.find((each) => each.key.startsWith('item/') && each.power.name.includes(power));
  }

  use(power: string, targets: string[], script: number[] = []) {
    const targetIds = targets.map((name) => this.who(name).id);
    return this.run(
      { type: 'creature/use', id: this.hero.id, key: this.usable(power).key, targetIds, now: true },
      script,
    );
  }

  /** Runs a rule on a copy of the campaign, with scripted dice, and keeps the result. */
  play(rule, script: number[] = []) {
    const campaign = structuredClone(this.campaign);
    const lines = [];
    const faces = [...script];
    const dice = { nextIsTyped: false, roll: (sides: number) => faces.shift() ?? sides };
    const fight = campaign.fights[campaign.activeFightId] ?? null;
    const stage = {
      campaign,
      fight,
      rules: this.rules,
      dice,
      rollerDice: dice,
      clock: campaign.clock,
      log: (line) => lines.push(line),
    };
    const result = rule(stage, campaign.characters[this.hero.id], Object.values(fight?.foes ?? {})[0]);
    this.history.campaign = campaign;
    return { lines, result };
  }

  strike(script: number[]) {
    return this.play((stage, hero, foe) => strike(stage, hero, foe, this.attack, {}), script).lines;
  }
}
