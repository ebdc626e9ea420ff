import { knowledgeOf } from '@shared/engine/map/fog';
import { tableMap, tokensOn } from '@shared/engine/map/tokens';
import { covers } from '@shared/geometry/region';
import { readUniversalVtt } from '@shared/import/maps/universal-vtt';
import type { RulesetId } from '@shared/model/ruleset-ids';
import { rulesOf } from '@shared/rules/registry';
import { square, twoRooms } from './maps';
import { Table } from './table';

/** A party with a torch, in the west of two rooms. */
export class Dungeon extends Table {
  constructor(rulesetId: RulesetId = 'first-quest', party = ['Bryn, fighter 1, 8 hp']) {
    super(rulesetId, party);
    const { draft } = readUniversalVtt(twoRooms(null), 'Cellar', null);
    this.run({ type: 'map/import', draft, picture: null });
    this.run({ type: 'clock/light', name: this.rules.time.lights[0].name });
    this.run({ type: 'map/place-party', id: Object.keys(this.campaign.maps)[0], at: square(5, 3) });
  }

  get map() {
    return tableMap(this.campaign);
  }

  /** What the players have of a square. */
  sees(column: number, row: number) {
    const { cell, shown, known } = knowledgeOf(rulesOf(this.campaign), this.campaign, this.map);
    const at = square(column, row);
    return covers(shown, cell, at) ? 'now' : covers(known, cell, at) ? 'remembered' : 'never';
  }

  where(name: string) {
    return tokensOn(rulesOf(this.campaign), this.campaign, this.map).find(({ creature }) => creature.name === name).at;
  }

  move(name: string, to: { x: number; y: number }) {
    this.run({ type: 'map/move-tokens', id: this.map.id, places: { [this.who(name).id]: to } });
  }

  setDoor(changes: object) {
    const [[featureId, door]] = Object.entries(this.map.features);
    this.run({ type: 'map/set-feature', id: this.map.id, featureId, feature: { ...door, ...changes } });
  }
}
