import { applyEffect } from '../engine/effects/apply';
import { removeCondition } from '../engine/effects/conditions';
import { endConditions } from '../engine/effects/harm';
import { DISEASE, endWithRoom } from '../engine/effects/solo-conditions';
import { rolled } from '../engine/party/chance';
import { passRounds } from '../engine/time/passing-time';
import { findPlace } from '../model/content/solo-adventure';
import { isLost } from './skeletons';
import { HIDING, isUnseen, beginFight, meetEntryMonster } from './fighting';
import { noticeLight } from './light';
import { findAdventureMonster, type SoloContext } from './play';

/** Rolls the place's dice on the wandering table. A total beyond either end of the table gives the row at that end. */
function meetWanderer(play: SoloContext, asleep: boolean): void {
  const { book, rules, run, entry, rollerDice, log } = play;
  const { adventure } = book;
  const place = findPlace(adventure, entry.placeId);
  const rows = adventure.wanderers;
  if (!place?.wandering || rows.length === 0) {
    log({ kind: 'note', did: 'Nothing wanders here', why: 'this place has no wandering monsters' });
    return;
  }
  const { total, why } = rolled(rollerDice, place.wandering);
  const number = Math.min(rows.length, Math.max(1, total));
  const row = rows[number - 1];
  if (!row) return;
  const listed = findAdventureMonster(adventure, rules, row.monsterId);
  log({
    kind: 'roll',
    about: row.monsterId,
    who: `${place.name}:`,
    did: listed.name.toLowerCase(),
    why: `${why}, row ${number}`,
  });
  const monster = play.solo.unmask?.(play, listed) ?? listed;
  const isAsListed = monster === listed;
  run.wandering = row.treasure;
  beginFight(
    play,
    isAsListed ? listed : findAdventureMonster(adventure, rules, monster.id),
    isAsListed ? row : { ...row, hitPoints: undefined },
    asleep,
  );
}

function checkForWanderer(play: SoloContext): void {
  const { chance, sides } = play.solo.wandering;
  const face = play.rollerDice.roll(sides);
  const comes = face <= chance;
  const why = `d${sides} ${face}, one comes on ${chance} or less`;
  const unseen = comes && isUnseen(play);
  play.log({
    kind: 'wandering',
    success: comes,
    did: unseen ? 'Something goes by without seeing you' : comes ? 'Something is coming' : 'No wandering monster',
    why,
  });
  if (comes && !unseen) meetWanderer(play, false);
}

/** Ends whatever lasts only while the character is at this entry. Walking to the next takes a turn. */
export function leave(play: SoloContext): void {
  const { rules, run, hero } = play;
  Object.assign(run, { events: [], chased: false, scouting: false, waiting: false });
  endWithRoom(play, hero);
  removeCondition(hero, HIDING);
  passRounds(play, rules.time.roundsPerTurn, { safe: true });
}

/** Applies an entry's hazard, then its cure, then its check for wanderers, and then brings on its own monster. */
export function arrive(play: SoloContext): void {
  const { run, hero, entry, log } = play;
  if (!run.visited.includes(entry.id)) run.visited.push(entry.id);
  noticeLight(play);
  if (entry.hazard && !isLost(play)) {
    const { name, damage, save } = entry.hazard;
    const effect = { damage, ...(save && { save: 'negates' as const, tags: [save.toLowerCase()] }) };
    applyEffect(play, { source: null, target: hero, effect, cause: { name, level: 1, isSpell: false, rolled: {} } });
  }
  if (isLost(play)) return;
  const cured = entry.cures ? endConditions(play, hero, ({ tags }) => tags?.includes(DISEASE) ?? false) : [];
  if (cured.length > 0)
    log({
      kind: 'condition-ended',
      about: DISEASE,
      who: hero.name,
      did: 'is cured',
      why: cured.map(({ name }) => name).join(', '),
    });
  if (entry.ending) {
    run.fate = 'finished';
    return;
  }
  if (entry.check) checkForWanderer(play);
  if (run.fight) run.waiting = true;
  else meetEntryMonster(play);
}

export function rest(play: SoloContext): void {
  const { solo, run, hero } = play;
  if (solo.rest(play, [hero]) && !isLost(play)) meetWanderer(play, true);
  if (run.fight) run.studying = true;
  // Darkness is updated only after this, so a light that burnt out during the rest still serves for study.
  else solo.study(play, hero);
}
