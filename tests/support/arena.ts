import { createMapBattlefield } from '@shared/engine/map/battlefield';
import { planSide } from '@shared/engine/map/tactics/plan-side';
import { readUniversalVtt } from '@shared/import/maps/universal-vtt';
import { line, square } from './maps';
import { homebrew, Table } from './table';

export const AXE = [{ name: 'axe', damage: '1d2' }];
export const BOW = [{ name: 'bow', damage: '1d2', ranged: true, ranges: [30, 60, 90] }];

export const raider = (fields = {}) =>
  homebrew({ armorClass: { descending: 7 }, routines: [AXE], speeds: { usual: 120 }, ...fields });

interface Setting {
  game?: string;
  party?: Record<string, [number, number]>;
  foes?: [number, number][];
  kind?: object;
  /** Each is a line of corners, in squares. */
  walls?: number[][];
  doors?: number[][];
  feet?: number;
  daylight?: boolean;
}

/** A fight on a map of 30 by 20 squares, in its second round. The foes are Raider 1, Raider 2… */
export class Arena extends Table {
  constructor({ game = 'basic', party = { Bryn: [2, 5] }, foes = [], kind = raider(), ...ground }: Setting) {
    const { walls = [], doors = [], feet = 5, daylight = true } = ground;
    super(
      game,
      Object.keys(party).map((name) => (name.includes(',') ? name : `${name}, fighter 3, 90 hp`)),
    );
    const file = {
      resolution: { map_size: { x: 30, y: 20 }, pixels_per_grid: 64 },
      line_of_sight: [[0, 0, 30, 0], ...walls].map((wall) => line(...wall)),
      portals: doors.map((door) => ({ bounds: line(...door), closed: true })),
    };
    this.against(kind, ...foes.map(() => 60));
    this.run({ type: 'map/import', draft: readUniversalVtt(file, 'Arena', null).draft, picture: null, forFight: true });
    this.run({ type: 'map/edit', id: this.map.id, grid: { feet }, changes: { daylight } });
    const ids = [...Object.keys(this.campaign.characters), ...Object.keys(this.fight.foes)];
    const places = [...Object.values(party), ...foes].map((at, index) => [ids[index], square(...at)]);
    this.run({ type: 'map/move-tokens', id: this.map.id, places: Object.fromEntries(places) });
    this.endRound();
  }

  get map() {
    return Object.values(this.campaign.maps)[0];
  }

  get foes() {
    return Object.values(this.fight.foes);
  }

  seat(name: string) {
    return this.fight.seats[this.who(name).id];
  }

  plan(orders = {}, side = 'monsters') {
    return planSide(this.rules, this.campaign, side, orders).map((move) => ({
      ...move,
      end: [move.path.at(-1).x / 64 - 0.5, move.path.at(-1).y / 64 - 0.5],
      target: this.campaign.characters[move.targetId]?.name,
    }));
  }

  situation(attacker: string, defender: string, [attack] = AXE) {
    return createMapBattlefield(this.rules, this.campaign).situation(this.who(attacker), this.who(defender), attack);
  }

  drag(name: string, ...squares: [number, number][]) {
    const from = this.seat(name).token;
    const trail = squares.map((at) => ({ x: square(...at).x - from.x, y: square(...at).y - from.y }));
    const places = { [this.who(name).id]: square(...squares.at(-1)) };
    return this.run({ type: 'map/move-tokens', id: this.map.id, places, trail });
  }
}
