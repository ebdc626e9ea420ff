import { z } from 'zod';
import { command, found } from '../../campaign/commands/command';
import { ABILITIES } from '../../campaign/creature';
import { id, name } from '../../campaign/fields';
import { victorySchema } from '../../campaign/fight';
import { grouped } from '../../words';
import { shareExperience, treasureWaiting } from '../experience';
import { gainLevel } from '../levels';
import { recordMilestone } from '../milestones';
import { characterOf } from '../roster';

const gainsSchema = z.object({ ability: z.enum(ABILITIES), skill: name, spellId: name }).partial();

export const experienceCommands = {
  'party/value-victory': command({ id, xp: victorySchema.shape.xp }, ({ campaign }, { id, xp }) => {
    found(campaign.victories[id], 'fight').xp = xp;
    return 'Change a fight’s experience';
  }),

  /** Awards the fights and hoards not yet counted, with `extra` for other treasure or good play. */
  'party/award': command({ extra: z.int().min(0).max(1e9), divided: z.boolean() }, (context, { extra, divided }) => {
    const { campaign, rules } = context;
    const waiting = Object.values(campaign.victories).filter(({ awarded }) => !awarded);
    const fromFights = waiting.reduce((sum, { xp }) => sum + xp, 0);
    const other = extra + treasureWaiting(rules, campaign);
    const sources = `${grouped(fromFights)} from fights + ${grouped(other)} ${rules.experience.treasureCoin ?? 'bonus'}`;
    shareExperience(context, fromFights + other, divided, sources);
    for (const victory of waiting) victory.awarded = true;
    for (const { id, taken } of Object.values(campaign.hoards)) campaign.lootAwarded[id] = taken;
    campaign.lootOwed = 0;
    recordMilestone(context, 'Back in town');
    return 'Award experience';
  }),

  'party/level-up': command({ id, gains: gainsSchema.default({}) }, (context, { id, gains }) => {
    const character = characterOf(context.campaign, id);
    gainLevel(context, character, gains);
    return `${character.name} reaches level ${character.level}`;
  }),

  'party/lose-level': command({ id }, (context, { id }) => {
    const character = characterOf(context.campaign, id);
    context.rules.party.loseLevel(context, character);
    recordMilestone(context, 'A level drained');
    return `Drain ${character.name}`;
  }),
};
