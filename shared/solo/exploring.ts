import { applyEffect } from '../engine/effects/apply';
import { removeCondition } from '../engine/effects/conditions';
import { endConditions } from '../engine/effects/harm';
import { DISEASE, endWithRoom } from '../engine/effects/solo-conditions';
import { rolled } from '../engine/party/chance';
import { passRounds } from '../engine/time/passing-time';
import { findPlace } from '../model/content/solo-adventure';
import { isLost } from './skeletons';
import { HIDING, isUnseen, meet, meetResident } from './fighting';
import { noticeLight } from './light';
import { monsterIn, type Play } from './play';

/** Rolls on the table with the place's dice. A total past either end is the row at that end. */
function meetWanderer(play: Play, asleep: boolean): void {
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
  const listed = monsterIn(adventure, rules, row.monsterId);
  log({
    kind: 'roll',
    about: row.monsterId,
    who: `${place.name}:`,
    did: listed.name.toLowerCase(),
    why: `${why}, row ${number}`,
  });
  const monster = play.solo.unmask?.(play, listed) ?? listed;
  const seeming = monster === listed;
  run.wandering = row.treasure;
  meet(
    play,
    seeming ? listed : monsterIn(adventure, rules, monster.id),
    seeming ? row : { ...row, hitPoints: undefined },
    asleep,
  );
}

function checkForWanderer(play: Play): void {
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

/** Ends whatever held only for the entry that is being left, and takes a turn to walk on. */
export function leave(play: Play): void {
  const { rules, run, hero } = play;
  Object.assign(run, { events: [], chased: false, scouting: false, waiting: false });
  endWithRoom(play, hero);
  removeCondition(hero, HIDING);
  passRounds(play, rules.time.roundsPerTurn, true);
}

/** All that happens on reaching an entry, in order: its hazard, its cure, a wanderer, its own monster. */
export function arrive(play: Play): void {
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
  else meetResident(play);
}

export function rest(play: Play): void {
  const { solo, run, hero } = play;
  if (solo.rest(play, [hero]) && !isLost(play)) meetWanderer(play, true);
  if (run.fight) run.studying = true;
  // The light is not noticed to have burnt out until the spell book has been read by it.
  else solo.study(play, hero);
}
