import { z } from 'zod';
import { mustExist } from '../base/errors';
import { capitalised, counted, grouped, listed } from '../base/words';
import { updatePresence } from '../engine/combat/absence';
import { aftermathOf } from '../engine/combat/aftermath';
import { fightContextOf } from '../engine/combat/context';
import { endOrphanedConditions, enterFight, leaveFight, warnOfLooseEnds } from '../engine/combat/fight-start-end';
import { lineupNow } from '../engine/combat/forward';
import { openGround } from '../engine/combat/ground';
import { combatantOf, livingParty } from '../engine/combat/lineup';
import { outcomeOf } from '../engine/combat/outcome';
import { defendAll, releaseHeld } from '../engine/combat/pending';
import { addReinforcements } from '../engine/combat/reinforce';
import { letThemGo } from '../engine/combat/retreat';
import { appointLeaders, rollCount, rollMembers } from '../engine/combat/roll-monsters';
import { defeatedIn, defeatedMemberIds } from '../engine/combat/spoils';
import { switchToFight } from '../engine/combat/switch-fight';
import { refreshTargets } from '../engine/combat/targets';
import { spreadAuras } from '../engine/effects/auras';
import { warnMonstersByLight } from '../engine/exploring/light';
import { rememberWounds, restoreWounds } from '../engine/exploring/monster-wounds';
import { leaveBodies } from '../engine/map/bodies';
import { layOut, placeOfPartysRoom, seat, unseat } from '../engine/map/place-tokens';
import { leaveSurvivors } from '../engine/map/survivors';
import { characterOf } from '../engine/party/roster';
import { passRestOfTurn } from '../engine/time/after-fight';
import { newId } from '../model/campaign/campaign';
import {
  describeAmbush,
  describeGroups,
  type Encounter,
  encounterSchema,
  foesOf,
  openingSchema,
  usualOpening,
} from '../model/campaign/encounter';
import type { Fight } from '../model/campaign/fight';
import { monsterSchema } from '../model/content/monster';
import { id, name, side } from '../model/fields';
import type { CommandContext } from '../rules/api/context';
import { assignGiven, command, type Outcome } from './command';
import { encounterWith } from './encounters';
import { meetMonster } from './monster-copies';

export function beginFight(context: CommandContext, encounter: Encounter): Outcome {
  const { campaign, rules, log } = context;
  const { name, readAloud, notes, treasure, opening, place } = encounter;
  const created = newId(campaign);
  const foes = foesOf(encounter).map((foe) => ({ ...foe, id: newId(campaign), memberId: foe.id }));
  const fight: Fight = {
    id: created,
    name,
    encounterId: encounter.id in campaign.encounters ? encounter.id : null,
    readAloud,
    notes,
    treasure,
    opening,
    mapId: null,
    round: 1,
    phase: null,
    surprised: [],
    initiative: null,
    seats: {},
    foes: Object.fromEntries(foes.map((foe) => [foe.id, foe])),
    pending: [],
  };
  campaign.fights[created] = fight;
  switchToFight(context, fight);
  const party = livingParty(rules, campaign.characters);
  seat(
    context,
    party.map(({ id }) => id),
    'party',
  );
  seat(
    context,
    foes.map(({ id }) => id),
    'monsters',
    !place,
  );
  for (const character of party) updatePresence(context, character);
  const room = fight.mapId === null ? placeOfPartysRoom(campaign) : null;
  if (place) layOut(context, place.mapId, place);
  else if (room) layOut(context, room.mapId);
  if (fight.mapId === null) openGround(fightContextOf(context), campaign.tactics, party);
  refreshTargets(fightContextOf(context));
  log({ kind: 'fight', who: `${name}:`, did: 'the fight begins', why: describeGroups(encounter) });
  if (opening.ambush !== null) log({ kind: 'surprise', success: true, did: describeAmbush(opening.ambush) });
  warnMonstersByLight(context);
  for (const character of party) enterFight(context, character);
  return { label: `Start ${name}`, created };
}

export function endFight(context: CommandContext): string {
  const { campaign, rules, clock, log } = context;
  const fightContext = fightContextOf(context);
  const { id, name, encounterId, round, treasure } = fightContext.fight;
  defendAll(fightContext);
  letThemGo(fightContext);
  const outcome = outcomeOf(rules, fightContext);
  warnOfLooseEnds(fightContext);
  releaseHeld(fightContext, true);
  leaveFight(context);
  const defeated = defeatedIn(rules, fightContext);
  const xp = outcome === 'lost' ? 0 : defeated.reduce((sum, entry) => sum + entry.xp, 0);
  campaign.victories[id] = {
    id,
    name,
    encounterId,
    goneMemberIds: defeatedMemberIds(rules, fightContext),
    at: clock,
    rounds: round,
    defeated,
    treasure,
    xp,
    awarded: false,
  };
  rememberWounds(campaign, fightContext.fight);
  leaveBodies(context);
  if (outcome === 'lost' || outcome === 'escaped') leaveSurvivors(context, lineupNow(context));
  const ended = lineupNow(context);
  delete campaign.fights[id];
  campaign.activeFightId = null;
  const tally =
    defeated.map((entry) => `${counted(entry.count, entry.name)} ${entry.how}`).join(', ') || 'nothing defeated';
  log({
    kind: 'fight',
    success: outcome !== 'lost',
    who: `${name}:`,
    did: outcome === 'lost' ? 'the fight is lost' : 'the fight ends',
    why: xp > 0 ? `${tally} · ${grouped(xp)} XP` : tally,
  });
  endOrphanedConditions(context, campaign);
  if (outcome !== 'lost') passRestOfTurn(context, round - 1);
  campaign.aftermath = aftermathOf(context, ended, outcome);
  return `End ${name}`;
}

export const fightCommands = {
  'fight/start': command({ encounterId: id }, (context, { encounterId }) => {
    const { encounters, rooms } = context.campaign;
    // Parsing makes a copy, which the fight is free to change.
    const outcome = beginFight(context, encounterSchema.parse(mustExist(encounters[encounterId], 'encounter')));
    if (!Object.values(rooms).some((room) => room.encounterId === encounterId)) restoreWounds(context);
    return outcome;
  }),

  'fight/improvise': command({ monster: monsterSchema, count: z.string() }, (context, { monster: given, count }) => {
    const monster = meetMonster(context, given);
    const members = rollMembers(context, monster, rollCount(context, count, monster), 0);
    return beginFight(
      context,
      encounterWith({
        name: capitalised(counted(members.length, monster.name)).slice(0, 200),

        opening: usualOpening([monster]),
        groups: appointLeaders(context, [{ id: '0', monster, members }]),
      }),
    );
  }),

  'fight/reinforce': command(
    { monster: monsterSchema, count: z.string(), side: side.default('monsters') },
    (context, { monster: given, count, side }) => {
      const monster = meetMonster(context, given);
      const members = rollMembers(
        context,
        monster,
        rollCount(context, count, monster),
        Object.keys(fightContextOf(context).fight.foes).length,
      );
      return `Bring in ${addReinforcements(
        context,
        monster,
        members.map(({ hp }) => hp),
        side,
        side === 'monsters',
      )}`;
    },
  ),

  'fight/join': command({ characterId: id }, (context, { characterId }) => {
    const character = characterOf(context.campaign, characterId);
    const { name } = character;
    seat(context, [characterId], 'party');
    refreshTargets(fightContextOf(context));
    context.log({ kind: 'arrival', who: name, did: 'joins', what: 'the fight' });
    enterFight(context, character);
    return `Bring in ${name}`;
  }),

  /** Removes creatures that were added by mistake. They do not count as defeated. */
  'fight/remove': command({ ids: z.array(id).min(1) }, (context, { ids }) => {
    const fightContext = fightContextOf(context);
    const names = ids.map((id) => combatantOf(fightContext, id).creature.name);
    for (const id of ids) combatantOf(fightContext, id).seat.left = 'fled';
    releaseHeld(fightContext);
    spreadAuras(fightContext);
    for (const id of ids) unseat(fightContext.fight, id);
    return `Take out ${listed(names)}`;
  }),

  'fight/edit': command({ changes: z.object({ name, opening: openingSchema }).partial() }, (context, { changes }) => {
    assignGiven(fightContextOf(context).fight, changes);
    return 'Edit the fight';
  }),

  /** Makes another fight the running one, or none. The previous fight is paused as it stands. */
  'fight/resume': command({ id: id.nullable() }, (context, { id }) => {
    const fight = id === null ? null : mustExist(context.campaign.fights[id], 'fight');
    if (fight) switchToFight(context, fight);
    else context.campaign.activeFightId = null;
    return fight ? `Resume ${fight.name}` : 'Pause the fight';
  }),

  'fight/end': command({}, endFight),
};
