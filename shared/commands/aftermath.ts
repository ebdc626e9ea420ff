import { z } from 'zod';
import { InputError } from '../base/errors';
import { grouped } from '../base/words';
import { stow, withCount } from '../engine/items/carrying';
import { fillHoard, watchGains } from '../engine/items/hoards';
import { keepHoard } from '../engine/items/room-treasure';
import { dealThings, sharersOf, thingKey, treasureExperience } from '../engine/items/sharing';
import { shareExperience } from '../engine/party/experience';
import { recordMilestone } from '../engine/party/milestones';
import type { Aftermath } from '../model/campaign/aftermath';
import type { Hoard, Holdings } from '../model/content/item';
import { id } from '../model/fields';
import type { CommandContext } from '../rules/api/context';
import { command } from './command';
import { takeHoard } from './treasure';

function unshared({ campaign: { aftermath } }: CommandContext): Aftermath {
  if (aftermath?.shares !== null) throw new InputError('What the last fight left has been shared already.');
  return aftermath;
}

/** Awards the fight, unless that was done in Party, with what has been taken from these hoards. */
function award(context: CommandContext, { victoryId }: Aftermath, hoards: readonly Hoard[]): void {
  const { campaign, rules } = context;
  const victory = campaign.victories[victoryId];
  const forFight = victory && !victory.awarded ? victory.xp : 0;
  const forTreasure = treasureExperience(rules, hoards, campaign.lootAwarded);
  if (victory) victory.awarded = true;
  for (const hoard of hoards) campaign.lootAwarded[hoard.id] = hoard.taken;
  if (forFight + forTreasure === 0) return;
  const sources = [
    forFight > 0 && `${grouped(forFight)} for the fight`,
    forTreasure > 0 && `${grouped(forTreasure)} for treasure`,
  ];
  shareExperience(context, forFight + forTreasure, rules.experience.divided, sources.filter(Boolean).join(' + '));
  recordMilestone(context, victory?.name ?? 'A fight');
}

function addHoard(context: CommandContext, aftermath: Aftermath, what: string, holdings: Holdings): void {
  const { campaign } = context;
  const hoard = keepHoard(
    campaign,
    `${campaign.victories[aftermath.victoryId]?.name ?? 'The fight'}: ${what}`,
    holdings,
  );
  if (hoard) aftermath.hoardIds.push(hoard.id);
  else context.log({ kind: 'treasure', who: 'The party', did: 'finds nothing', what });
}

export const aftermathCommands = {
  /** Takes the treasure but for the hoards that are `left`. `carriers` overrules who gets a thing, or leaves it. */
  'aftermath/share': command(
    {
      left: z.array(id).default([]),
      carriers: z.record(z.string().max(100), id.nullable()).default({}),
      experience: z.boolean().default(true),
    },
    (context, { left, carriers: chosen, experience }) => {
      const { campaign, rules } = context;
      const aftermath = unshared(context);
      const sharers = sharersOf(rules, campaign.characters);
      if (sharers.length === 0) throw new InputError('Nobody is left to take it.');
      const hoards = aftermath.hoardIds.flatMap((each) => campaign.hoards[each] ?? []);
      const carriers = { ...dealThings(hoards, sharers), ...chosen };
      const taken = hoards.filter((hoard) => !left.includes(hoard.id));
      const before = sharers.map((character) => ({
        character,
        xp: character.xp,
        gains: watchGains(character, rules.items),
        things: taken.flatMap((hoard) =>
          hoard.gear
            .filter((item) => carriers[thingKey(hoard, item)] === character.id)
            .map(({ name, count }) => withCount(name, count)),
        ),
      }));
      for (const hoard of taken) takeHoard(context, hoard, carriers);
      if (experience) award(context, aftermath, hoards);
      aftermath.shares = before.map(({ character, xp, gains, things }) => {
        const got = [gains(), ...things].filter(Boolean).join(', ').slice(0, 2000);
        return { name: character.name, xp: character.xp - xp, got };
      });
      return 'Share what the fight left';
    },
  ),

  'aftermath/gather-weapons': command({}, (context) => {
    const { items } = context.rules;
    const aftermath = unshared(context);
    const holdings: Holdings = { gear: [], coins: {} };
    for (const { base, count } of aftermath.weapons) {
      const entry = items.entryOf(base);
      if (entry) stow(holdings, { ...items.makeEntry(entry), count });
    }
    addHoard(context, aftermath, 'weapons', holdings);
    aftermath.weapons = [];
    return 'Gather the weapons';
  }),

  'aftermath/roll-lair': command({}, (context) => {
    const aftermath = unshared(context);
    const holdings: Holdings = { gear: [], coins: {} };
    fillHoard(context, holdings, aftermath.lairTypes);
    addHoard(context, aftermath, 'in the lair', holdings);
    aftermath.lairTypes = '';
    return 'Roll the lair’s treasure';
  }),

  /** Experience that was not awarded waits in Party, and treasure that was not taken stays among the hoards. */
  'aftermath/close': command({}, ({ campaign }) => {
    delete campaign.aftermath;
    return 'Close the fight’s card';
  }),
};
