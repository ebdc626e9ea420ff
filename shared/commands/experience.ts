import { z } from 'zod';
import { mustExist } from '../base/errors';
import { grouped } from '../base/words';
import { changeCareer, levelText, setCareers, splitCareers } from '../engine/party/careers';
import { shareExperience, treasureWaiting } from '../engine/party/experience';
import { addClass, careerToAdvance, gainLevel } from '../engine/party/levels';
import { recordMilestone } from '../engine/party/milestones';
import { characterOf } from '../engine/party/roster';
import { fitSpells } from '../engine/party/spellbook';
import { ABILITIES } from '../model/campaign/creature';
import { victorySchema } from '../model/campaign/fight';
import { careerSchema, MOST_RATINGS, ratingSchema } from '../model/campaign/party';
import { id, name } from '../model/fields';
import { command } from './command';

const gainsSchema = z
  .object({
    ability: z.enum(ABILITIES),
    skill: name,
    spellId: name,
    spellIds: z.array(name).max(100),
    classId: name,
    training: z.object({ tutored: z.boolean(), passesTime: z.boolean() }),
  })
  .partial();

const awardShape = {
  extra: z.int().min(0).max(1e9),
  divided: z.boolean(),
  /** By character, in a game that rates the play. */
  ratings: z.record(id, ratingSchema).default({}),
};

export const experienceCommands = {
  'party/value-victory': command({ id, xp: victorySchema.shape.xp }, ({ campaign }, { id, xp }) => {
    mustExist(campaign.victories[id], 'fight').xp = xp;
    return 'Change a fight’s experience';
  }),

  /** Awards the fights and hoards not yet counted, with `extra` for other treasure or good play. */
  'party/award': command(awardShape, (context, { extra, divided, ratings }) => {
    const { campaign, rules } = context;
    const waiting = Object.values(campaign.victories).filter(({ awarded }) => !awarded);
    const fromFights = waiting.reduce((sum, { xp }) => sum + xp, 0);
    const other = extra + treasureWaiting(rules, campaign);
    const sources = `${grouped(fromFights)} from fights + ${grouped(other)} ${rules.experience.treasureCoin ?? 'bonus'}`;
    shareExperience(context, fromFights + other, divided, sources);
    for (const [rated, rating] of Object.entries(ratings)) {
      const character = characterOf(campaign, rated);
      character.ratings = [...(character.ratings ?? []), rating].slice(-MOST_RATINGS);
    }
    for (const victory of waiting) victory.awarded = true;
    for (const { id, taken } of Object.values(campaign.hoards)) campaign.lootAwarded[id] = taken;
    campaign.lootOwed = 0;
    recordMilestone(context, 'Back in town');
    return 'Award experience';
  }),

  'party/level-up': command({ id, gains: gainsSchema.default({}) }, (context, { id, gains }) => {
    const character = characterOf(context.campaign, id);
    gainLevel(context, character, gains);
    return `${character.name} reaches level ${levelText(character)}`;
  }),

  'party/add-class': command({ id, classId: name, passesTime: z.boolean().default(false) }, (context, input) => {
    const character = characterOf(context.campaign, input.id);
    addClass(context, character, input.classId, input.passesTime);
    return `Give ${character.name} a new class`;
  }),

  /** `resume` makes it the one class that earns experience. */
  'party/edit-career': command(
    {
      id,
      classId: name,
      ...careerSchema.pick({ level: true, xp: true }).partial().shape,
      resume: z.boolean().optional(),
    },
    ({ campaign, rules }, { id, classId, level, xp, resume }) => {
      const character = characterOf(campaign, id);
      careerToAdvance(rules.party, character, classId);
      changeCareer(character, classId, { level, xp });
      if (resume)
        setCareers(
          character,
          splitCareers(character).map((each) => ({ ...each, former: each.classId !== classId })),
        );
      if (level !== undefined) fitSpells(rules.spells, rules.party.classes, character);
      return `Edit ${character.name}`;
    },
  ),

  'party/lose-level': command({ id }, (context, { id }) => {
    const character = characterOf(context.campaign, id);
    context.rules.party.loseLevel(context, character);
    recordMilestone(context, 'A level drained');
    return `Drain ${character.name}`;
  }),
};
