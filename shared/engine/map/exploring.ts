import { overlap, packRegion, type Region, union } from '../../geometry/region';
import { inSteps, lengthOf, type Point } from '../../geometry/shapes';
import type { Campaign } from '../../model/campaign/campaign';
import type { GameMap } from '../../model/campaign/map';
import type { Id } from '../../model/fields';
import type { Ruleset } from '../../rules/api/ruleset';
import { doorsSeenOpen } from './door-memory';
import { everywhere, fogOf, partySight, regionIn } from './fog';
import { obstaclesOn } from './plan';
import { snapshotOf } from './scene';
import { tokensOn } from './tokens';

/** A long way is looked along in about this many steps. */
const MOST_LOOKS = 60;

/** Rewrites only the bands that differ, which keeps a step small in the journal. */
export function updateFog(
  campaign: Campaign,
  map: GameMap,
  layer: 'revealed' | 'explored',
  to: (region: Region) => Region,
): void {
  const fog = fogOf(snapshotOf(campaign), map);
  const bands = packRegion(overlap(to(regionIn(fog[layer])), everywhere(map, fog.cell)));
  for (const band of Object.keys({ ...fog[layer], ...bands })) {
    const text = bands[band];
    if (text === fog[layer][band]) continue;
    const stored = (campaign.fogs[map.id] ??= { cell: fog.cell, revealed: {}, explored: {} })[layer];
    if (text === undefined) delete stored[band];
    else stored[band] = text;
  }
}

/** Adds what the party can see now to what it has explored, and notes how the doors in view stand. */
export function rememberSight(rules: Ruleset, campaign: Campaign, mapId: Id | null): void {
  const snapshot = snapshotOf(campaign);
  const map = snapshot.maps[mapId ?? ''];
  if (map?.fog !== 'sight') return;
  const sight = partySight(rules, snapshot, map, tokensOn(rules, snapshot, map));
  updateFog(campaign, map, 'explored', (explored) => union([explored, sight]));
  const fog = campaign.fogs[map.id];
  const open = doorsSeenOpen(snapshot, map, union([sight, regionIn(fogOf(snapshot, map).revealed)]));
  if (fog && open.join() !== (fog.seenOpen ?? []).join()) fog.seenOpen = open;
}

/** Adds what the party would see at each square of some paths, by token, to what it has explored. */
export function rememberWays(
  rules: Ruleset,
  campaign: Campaign,
  mapId: Id,
  paths: ReadonlyMap<Id, readonly Point[]>,
): void {
  const snapshot = snapshotOf(campaign);
  const map = snapshot.maps[mapId];
  if (map?.fog !== 'sight') return;
  const obstacles = obstaclesOn(snapshot, map);
  const walkers = tokensOn(rules, snapshot, map).map((token) => {
    const path = (token.side === 'party' && paths.get(token.id)) || [];
    const step = Math.max(map.grid.size, lengthOf(path) / MOST_LOOKS);
    const all = inSteps(path, step).filter((at) => !obstacles.touching(at, map.grid.size / 16));
    return { token, steps: all.filter((_, index) => index % Math.ceil(all.length / (2 * MOST_LOOKS)) === 0) };
  });
  const looks = Array.from({ length: Math.max(0, ...walkers.map(({ steps }) => steps.length)) }, (_, index) => {
    const tokens = walkers.map(({ token, steps }) => ({ ...token, at: steps[index] ?? steps.at(-1) ?? token.at }));
    return partySight(rules, snapshot, map, tokens);
  });
  if (looks.length > 0) updateFog(campaign, map, 'explored', (explored) => union([explored, ...looks]));
}
