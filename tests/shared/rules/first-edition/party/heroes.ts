import { oddsFor, skillOf } from '@shared/engine/exploring/skills';
import { rulesOf } from '@shared/rules/registry';
import { Table } from '../../../../support/table';

const ABLE = { str: 15, dex: 15, con: 14, int: 15, wis: 12, cha: 12 };

/** A first-edition campaign with some house rules on, and one character called Wren. */
export class Hero extends Table {
  /** The log's line for its making. */
  readonly joined;

  /** `faces` are its hit dice. */
  constructor(options: string[], draft: Record<string, unknown> & { abilities?: object }, faces: number[] = []) {
    super('first-edition');
    for (const optionId of options) this.run({ type: 'party/set-option', optionId, on: true });
    const whole = { name: 'Wren', race: 'human', shops: false, ...draft, abilities: { ...ABLE, ...draft.abilities } };
    this.joined = this.run({ type: 'party/create', ...whole }, [], faces).at(-1);
  }

  get wren() {
    return this.who('Wren');
  }

  get ruleset() {
    return rulesOf(this.campaign);
  }

  get offered() {
    return this.ruleset.party.options.offeredTo(this.wren);
  }

  get warnings() {
    return this.ruleset.sheet.warnings(this.wren).join(' ');
  }

  edit(changes: object) {
    this.run({ type: 'party/edit', id: this.wren.id, changes });
    return this;
  }

  wear(name: string) {
    this.run({ type: 'gear/add', id: this.wren.id, name });
    const { id, worn } = this.wren.gear.at(-1);
    if (!worn) this.run({ type: 'gear/wear', id: this.wren.id, itemId: id, worn: true });
    return this;
  }

  award(extra: number, rating?: number) {
    return this.run({
      type: 'party/award',
      extra,
      divided: true,
      ratings: rating ? { [this.wren.id]: rating } : {},
    })[0];
  }

  levelUp(gains: object, faces: number[] = [], script: number[] = []) {
    return this.run({ type: 'party/level-up', id: this.wren.id, gains }, script, faces);
  }

  chance(skillId: string) {
    return oddsFor(this.campaign, skillOf(this.ruleset, skillId), this.wren)?.text;
  }
}
