import { z } from 'zod';
import { livingParty } from '../../combat/lineup';
import { InputError } from '../../errors';
import { grouped, listed } from '../../words';
import { readCharacter } from '../character-line';
import { type Character, characterSchema } from '../creature';
import { victorySchema } from '../fight';
import { id, name } from '../fields';
import { assignGiven, checked, command, type Context, found, newId } from './command';
import { unseat } from './seating';

function readLine({ campaign, rules }: Context, line: string, place: string): Character {
  try {
    return checked(characterSchema, { id: newId(campaign), ...readCharacter(line, rules.sheet) });
  } catch (error) {
    throw error instanceof InputError ? new InputError(place + error.message) : error;
  }
}

export const partyCommands = {
  /** One character to a line. */
  'party/add': command({ text: z.string().max(20_000) }, (context, { text }) => {
    const lines = text.trim().split(/\r\n?|\n/);
    const added = lines.flatMap((line, index) =>
      line.trim() || lines.length === 1 ? readLine(context, line, lines.length > 1 ? `Line ${index + 1}: ` : '') : [],
    );
    for (const character of added) context.campaign.characters[character.id] = character;
    return `Add ${listed(added.map(({ name }) => name))}`;
  }),

  'party/edit': command(
    {
      id,
      changes: characterSchema.pick({ classId: true, race: true, level: true, xp: true, abilities: true }).partial(),
    },
    ({ campaign }, { id, changes }) => {
      const character = found(campaign.characters[id], 'character');
      assignGiven(character, changes);
      return `Edit ${character.name}`;
    },
  ),

  /** Damage that was typed for the old weapon goes with it. */
  'party/arm': command({ id, weapon: name }, ({ campaign, rules }, { id, weapon }) => {
    const character = found(campaign.characters[id], 'character');
    character.weapon = {
      name: weapon,
      ranged: rules.sheet.weapons.some((known) => known.name === weapon && known.ranged),
    };
    delete character.stats.damage;
    return `Arm ${character.name}`;
  }),

  'party/remove': command({ id }, ({ campaign }, { id }) => {
    const { name } = found(campaign.characters[id], 'character');
    delete campaign.characters[id];
    for (const fight of Object.values(campaign.fights)) unseat(fight, id);
    return `Remove ${name}`;
  }),

  'party/value-victory': command({ id, xp: victorySchema.shape.xp }, ({ campaign }, { id, xp }) => {
    found(campaign.victories[id], 'fight').xp = xp;
    return 'Change a fight’s experience';
  }),

  /** Awards the fights not yet counted, with `extra` for treasure or good play, to every living character. */
  'party/award': command(
    { extra: z.int().min(0).max(1e9), divided: z.boolean() },
    ({ campaign, rules, log }, { extra, divided }) => {
      const living = livingParty(rules, campaign.characters);
      if (living.length === 0) throw new InputError('There is no living character to award experience to.');
      const waiting = Object.values(campaign.victories).filter(({ awarded }) => !awarded);
      const fromFights = waiting.reduce((sum, { xp }) => sum + xp, 0);
      const share = Math.floor((fromFights + extra) / (divided ? living.length : 1));
      for (const character of living) character.xp += share;
      for (const victory of waiting) victory.awarded = true;
      const sources = `${grouped(fromFights)} from fights + ${grouped(extra)} ${rules.experience.treasureCoin ?? 'bonus'}`;
      log({
        who: 'Each character',
        did: 'gains',
        what: `${grouped(share)} XP`,
        why: divided ? `${sources}, among ${living.length}` : sources,
      });
      return 'Award experience';
    },
  ),
};
