import { activeFight } from '../engine/combat/lineup';
import { byKind, labelOf, highestSeenNumber, newNumbers, numberInName } from '../engine/map/foe-numbers';
import { knowledgeOf } from '../engine/map/fog';
import { snapshotOf } from '../engine/map/scene';
import { sightedIn } from '../engine/map/sighted';
import { tableMap } from '../engine/map/tokens';
import type { Foe } from '../model/campaign/creature';
import type { Fight } from '../model/campaign/fight';
import { command } from './command';

/** Renumbers the unseen monsters whose numbers have gone to monsters that the players have seen. */
function renumberUnseen(fight: Fight, sameKind: readonly Foe[]): void {
  let next = highestSeenNumber(fight, sameKind);
  if (next === 0) return;
  const unseen = sameKind.filter(({ id }) => fight.seats[id]?.seenAs === undefined);
  const held = new Set(unseen.map(numberInName));
  for (const foe of unseen.filter((each) => (numberInName(each) ?? Infinity) <= next)) {
    do next++;
    while (held.has(next));
    foe.name = labelOf(foe, next);
  }
}

export const foeNumberCommands = {
  /** Gives the monsters in view their numbers for good, in the referee's list as in the players'. */
  'fight/number-seen': command({}, ({ campaign, rules, fight, log }) => {
    const label = 'Number the monsters in view';
    const snapshot = snapshotOf(campaign);
    const before = activeFight(snapshot);
    if (!fight || !before || Object.keys(before.foes).every((id) => before.seats[id]?.seenAs !== undefined))
      return label;
    const map = tableMap(snapshot);
    const numbers = newNumbers(
      before,
      sightedIn(rules, snapshot, map ? { map, knowledge: knowledgeOf(rules, snapshot, map) } : null),
    );
    if (numbers.size === 0) return label;
    for (const [id, number] of numbers) {
      const [foe, seat] = [fight.foes[id], fight.seats[id]];
      if (seat) seat.seenAs = number;
      if (foe && numberInName(foe) !== null) foe.name = labelOf(foe, number);
    }
    const foes = Object.values(fight.foes);
    for (const sameKind of byKind(foes)) renumberUnseen(fight, sameKind);
    const renamed = foes.flatMap(({ id, name }) =>
      name === before.foes[id]?.name ? [] : `${before.foes[id]?.name} is now ${name}`,
    );
    if (renamed.length > 0)
      log({ kind: 'note', did: 'Numbered as the players see them', why: renamed.join(', '), secret: true });
    return label;
  }),
};
