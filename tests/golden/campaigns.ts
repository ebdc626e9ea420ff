import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededDice } from '@shared/dice/source';
import { lineupOf } from '@shared/engine/combat/lineup';
import { currentPhase } from '@shared/engine/combat/round';
import { readRules } from '@shared/rules/house/file';
import { gameOf, rulesOf } from '@shared/rules/registry';
import { sampleOf } from '../support/samples';
import { Table } from '../support/table';

/** A table that plays on from a given campaign, by its house rules, and counts the dice that it rolls. */
export class SeededTable extends Table {
  rolled = 0;

  constructor(campaign, seed = 1) {
    super(campaign.rulesetId);
    this.history.campaign = campaign;
    const dice = seededDice(seed);
    const roll = (sides: number) => {
      this.rolled++;
      return dice.roll(sides);
    };
    Object.assign(this, { rules: rulesOf(campaign), dice: { nextIsTyped: false, roll } });
  }

  get turn() {
    return currentPhase(this.rules, lineupOf(this.fight, this.campaign.characters));
  }

  get characters() {
    return Object.values(this.campaign.characters);
  }

  get creatures() {
    return [...this.characters, ...Object.values(this.fight?.foes ?? {})];
  }
}

const preset = (id: string) => (game) => ({ on: gameOf(game).presets.find((each) => each.id === id).ruleIds });

/** Rules of every kind, with a class, a spell, an item and an edit of every table. */
function ownRules(game) {
  const file = join(import.meta.dirname, `../fixtures/format-1-house/${game}.rules.json`);
  return { save: readRules(readFileSync(file, 'utf8'), game).rules };
}

const VARIANTS = {
  'first-quest': { 'own rules': ownRules },
  'rat-hack': { 'armour pool': () => ({ on: ['armor-pool'] }), 'own rules': ownRules },
  basic: { 'Lion Castle': preset('lion-castle'), 'own rules': ownRules },
  'first-edition': { notes: preset('campaign-notes'), Vey: preset('vey'), 'own rules': ownRules },
};

/** A game's sample campaign and an empty one: first by the book, then under each set of house rules. */
export function campaignsOf(game) {
  const book = { name: 'book', isBook: true, sample: sampleOf(game), empty: new Table(game).campaign };
  const variants = Object.entries(VARIANTS[game] ?? {}).map(([name, change]) => {
    const [sample, empty] = [book.sample, book.empty].map((campaign) => {
      const table = new SeededTable(campaign);
      table.run({ type: 'house/change', ...change(game) });
      return table.campaign;
    });
    return { name, sample, empty };
  });
  return [book, ...variants];
}
