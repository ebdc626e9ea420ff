import { z } from 'zod';
import { InputError, mustExist } from '../base/errors';
import { removeConditions } from '../engine/effects/conditions';
import { IN_THE_DARK } from '../engine/effects/solo-conditions';
import { characterOf } from '../engine/party/roster';
import type { Character } from '../model/campaign/creature';
import { newRun } from '../model/campaign/solo';
import { slug } from '../model/content/monster';
import { entryId, findEntry, shapesSchema } from '../model/content/solo-adventure';
import { id, name, prose } from '../model/fields';
import type { CommandContext } from '../rules/api/context';
import { arrive } from '../solo/exploring';
import { playOn } from '../solo/fighting';
import { createHero, findSkeletonEntry, objectionToHero } from '../solo/heroes';
import { noticeLight } from '../solo/light';
import { movesOf } from '../solo/moves';
import { ensureNote, requireOpenBook, soloContextOf, soloRulesOf, soloStateOf } from '../solo/play';
import { buryIfLost } from '../solo/skeletons';
import { command } from './command';

function settle(context: CommandContext, stepwise: boolean): void {
  const play = soloContextOf(context);
  playOn(play, stepwise);
  buryIfLost(play);
  noticeLight(play);
}

/** Takes whoever is playing out of the adventure. One who has died meanwhile, as by the clock, leaves a skeleton. */
function withdraw(context: CommandContext): void {
  const standing = soloStateOf(context.campaign);
  if (standing) {
    buryIfLost(soloContextOf(context));
    const { hero } = standing;
    removeConditions(hero, (held) => held.name === IN_THE_DARK || held.holderId !== undefined);
  }
  requireOpenBook(context.campaign).run = null;
}

function beginAdventure(context: CommandContext, choose: () => Character): string {
  const { campaign, rules, log } = context;
  const book = requireOpenBook(campaign);
  const { start, title } = book.adventure;
  const solo = soloRulesOf(rules);
  if (!findEntry(book.adventure, start)) throw new InputError(`${title} starts at ${start}, which is not written yet.`);
  withdraw(context);
  const hero = choose();
  const objection = objectionToHero(solo, hero);
  if (objection) throw new InputError(`${hero.name} ${objection}, and cannot play ${title}.`);
  const added = solo.ruleIds.filter((ruleId) => !campaign.options.includes(ruleId));
  campaign.options.push(...added);
  const why = added.length > 0 ? 'the house rules for solo play are switched on' : undefined;
  log({ kind: 'note', who: hero.name, did: 'sets out', what: `for ${title}`, why });
  book.run = newRun(hero.id, start);
  arrive(soloContextOf(context));
  settle(context, true);
  return `Set out with ${hero.name}`;
}

export const soloCommands = {
  'solo/begin': command({ characterId: id }, (context, { characterId }) =>
    beginAdventure(context, () => characterOf(context.campaign, characterId)),
  ),

  'solo/begin-ready': command({ name }, (context, { name }) =>
    beginAdventure(context, () => {
      const solo = soloRulesOf(context.rules);
      const grave = findSkeletonEntry(requireOpenBook(context.campaign), name);
      if (grave) throw new InputError(`${name} lies at ${grave}. Choose another, or restore the adventure.`);
      const ready = solo.ready.find((each) => each.name === name);
      return createHero(context, mustExist(ready, 'character'), solo.topLevel);
    }),
  ),

  /** With real dice typed, or `stepwise`, a fight stops before each further roll. */
  'solo/move': command(
    { key: z.string().max(2100), stepwise: z.boolean().default(false) },
    (context, { key, stepwise }) => {
      const play = soloContextOf(context);
      const { label, objection, make } = mustExist(
        movesOf(play).find((move) => move.key === key),
        'choice',
      );
      if (objection) throw new InputError(`${label}: ${objection}.`);
      // A fight that has only just begun waits to be read.
      const pausing = stepwise || context.rollerDice.nextIsTyped || !play.run.fight;
      noticeLight(play);
      make(play);
      settle(context, pausing);
      return label.slice(0, 80);
    },
  ),

  'solo/withdraw': command({}, (context) => {
    withdraw(context);
    return 'Leave the adventure';
  }),

  'solo/note': command({ entryId, note: prose }, ({ campaign }, { entryId, note }) => {
    ensureNote(requireOpenBook(campaign), entryId).note = note;
    return `Write in the journal at ${entryId}`;
  }),

  'solo/sketch': command({ placeId: slug, shapes: shapesSchema }, ({ campaign }, { placeId, shapes }) => {
    requireOpenBook(campaign).sketches[placeId] = shapes;
    return 'Draw on the map';
  }),

  /** Puts back what was taken and clears away the dead. The journal's notes and the maps stay. */
  'solo/restore': command({}, (context) => {
    withdraw(context);
    for (const margin of Object.values(requireOpenBook(context.campaign).margins))
      Object.assign(margin, { taken: [], skeletons: [] });
    return 'Restore the adventure';
  }),
};
