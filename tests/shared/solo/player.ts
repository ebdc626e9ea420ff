import { movesOf } from '@shared/solo/moves';
import { currentFoe, openBook, soloStateOf } from '@shared/solo/play';
import { Table } from '../../support/table';

export const go = (to: string, more = {}) => ({ text: `To ${to}`, to, ...more });

/** An adventure of one place, with a way back to A1 from every other entry. */
export function adventureOf(entries: object[], more = {}) {
  return {
    title: 'Test',
    start: 'A1',
    places: [{ id: 'keep', name: 'The keep', wandering: 'd4' }],
    wanderers: ['orc', 'boar', 'skeleton', 'stirge'].map((monsterId) => ({
      monsterId,
      hitPoints: 5,
      treasure: '3 gp',
    })),
    entries: entries.map((entry, index) => ({
      id: `A${index + 1}`,
      placeId: 'keep',
      choices: index === 0 ? entries.slice(1).map((_, at) => go(`A${at + 2}`)) : [go('A1')],
      ...entry,
    })),
    ...more,
  };
}

export class Player extends Table {
  constructor(adventure: object | null, name: string | null = 'Odile Marsh', seed = 1) {
    super('basic', [], seed);
    this.run(adventure ? { type: 'solo/add', adventure } : { type: 'solo/add-bundled' });
    if (name) this.begin(name);
  }

  begin(name: string) {
    this.run({ type: 'solo/begin-ready', name });
  }

  get book() {
    return openBook(this.campaign);
  }

  get state() {
    return soloStateOf(this.campaign);
  }

  get hero() {
    return this.state.hero;
  }

  get foe() {
    return currentFoe(this.book.run);
  }

  get moves() {
    return movesOf(this.state);
  }

  get allowed() {
    return this.moves.filter(({ objection }) => !objection).map(({ label }) => label);
  }

  get carried() {
    return this.hero.gear.map(({ name }) => name);
  }

  /** Makes the move whose label starts so, with real dice, and stops before the next roll. */
  do(label: string, ...faces: number[]) {
    const move = this.moves.find((each) => each.label.startsWith(label));
    if (!move) throw new Error(`"${label}" is not among: ${this.moves.map((each) => each.label).join('; ')}`);
    return this.run({ type: 'solo/move', key: move.key, stepwise: true }, [], faces);
  }

  /** Goes to an entry with a monster, and wins the initiative. */
  confront(entryId: string) {
    this.do(`To ${entryId}`);
    this.do('Roll initiative', 6, 1);
    return this;
  }
}
