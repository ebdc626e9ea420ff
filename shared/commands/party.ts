import { z } from 'zod';
import { InputError, mustExist } from '../base/errors';
import { listed } from '../base/words';
import { livingParty } from '../engine/combat/lineup';
import { isRanged, takeUp } from '../engine/items/carrying';
import { unseat } from '../engine/map/place-tokens';
import { setCareers, splitCareers } from '../engine/party/careers';
import { findClass } from '../engine/party/classes';
import { createCharacter, hire } from '../engine/party/create';
import { draftSchema } from '../engine/party/draft';
import { characterOf, marchingOrder } from '../engine/party/roster';
import { fitSpells } from '../engine/party/spellbook';
import { readParty } from '../import/characters/character';
import { newId } from '../model/campaign/campaign';
import { ABILITIES, type Character, characterSchema } from '../model/campaign/creature';
import { particularsSchema } from '../model/campaign/party';
import { id, name } from '../model/fields';
import { guessWeapon } from '../packs/guess/item';
import type { CommandContext } from '../rules/api/context';
import type { Contestant } from '../rules/api/party';
import { assignGiven, changesTo, command } from './command';

const EDITABLE = characterSchema
  .pick({
    classId: true,
    race: true,
    level: true,
    xp: true,
    abilities: true,
    portrait: true,
    player: true,
    present: true,
    hireling: true,
    alignment: true,
    spells: true,
    languages: true,
    skills: true,
    notes: true,
    playerNotes: true,
    debt: true,
  })
  .extend(particularsSchema.shape);

const contestant = z.union([
  z.object({ id, ability: z.enum(ABILITIES) }),
  z.object({ name, score: z.int().min(0).max(99) }),
]);

/** A level that is typed for the whole character goes to each of its classes, and experience is shared among them. */
function refitCareers({ rules }: CommandContext, character: Character, { level, xp }: Partial<Character>): void {
  if (!rules.party.careers || findClass(rules.party.classes, character.classId)) {
    delete character.careers;
    return;
  }
  const careers = splitCareers(character);
  const share = xp === undefined ? undefined : Math.floor(xp / careers.length);
  const following = careers.some(({ former }) => !former);
  setCareers(
    character,
    careers.map((each) => ({
      ...each,
      level: level ?? each.level,
      xp: share ?? each.xp,
      former: following && each.former,
    })),
  );
}

export const partyCommands = {
  /** Adds characters from typed or pasted sheets. */
  'party/add': command({ text: z.string().max(100_000) }, ({ campaign, rules, dice, log }, { text }) => {
    const written = readParty(rules, text, dice);
    for (const { character, doubts } of written) {
      const added = { ...character, id: newId(campaign) };
      campaign.characters[added.id] = added;
      if (doubts.length > 0) log({ kind: 'note', who: added.name, did: 'needs checking', warning: doubts.join(' ') });
    }
    return `Add ${listed(written.map(({ character }) => character.name))}`;
  }),

  /** Whatever is left out is rolled. */
  'party/create': command(draftSchema.shape, (context, draft) => {
    const { id, name } = createCharacter(context, draft);
    return { label: `Add ${name}`, created: id };
  }),

  'party/add-ready': command({ names: z.array(name).min(1).max(100) }, (context, { names }) => {
    for (const wanted of names) {
      const ready = mustExist(
        context.rules.party.ready.find(({ name }) => name === wanted),
        'ready-made character',
      );
      createCharacter(context, draftSchema.parse(ready));
    }
    return `Add ${listed(names)}`;
  }),

  'party/hire': command({ role: name }, (context, { role }) => {
    const terms = mustExist(
      context.rules.party.hirelings.find((each) => each.role === role),
      'kind of hireling',
    );
    const { id, name } = hire(context, terms);
    const why = terms.objection?.(livingParty(context.rules, context.campaign.characters));
    if (why)
      context.log({ kind: 'note', who: name, did: 'is one too many', why, warning: 'Against the rules, but hired.' });
    return { label: `Hire ${name}`, created: id };
  }),

  'party/edit': command({ id, changes: changesTo(EDITABLE) }, (context, { id, changes }) => {
    const character = characterOf(context.campaign, id);
    assignGiven(character, changes);
    if ((changes.level ?? changes.xp ?? changes.classId) !== undefined) refitCareers(context, character, changes);
    if (changes.level !== undefined || changes.classId !== undefined)
      fitSpells(context.rules.spells, context.rules.party.classes, character);
    return `Edit ${character.name}`;
  }),

  'party/clear': command({ id, field: particularsSchema.keyof() }, ({ campaign }, { id, field }) => {
    const character = characterOf(campaign, id);
    delete character[field];
    return `Edit ${character.name}`;
  }),

  'party/contest': command({ first: contestant, second: contestant }, (context, { first, second }) => {
    const { contest } = context.rules.party;
    if (!contest) throw new InputError('These rules have no opposed checks.');
    const resolve = (side: typeof first): Contestant =>
      'id' in side ? { character: characterOf(context.campaign, side.id), ability: side.ability } : side;
    contest(context, resolve(first), resolve(second));
    return 'An opposed check';
  }),

  /** Moves a character to a place in the marching order, counted from 1 at the front. */
  'party/march': command({ id, place: z.int().min(1) }, ({ campaign }, { id, place }) => {
    const character = characterOf(campaign, id);
    const others = marchingOrder(campaign.characters).filter((other) => other.id !== id);
    others.toSpliced(place - 1, 0, character).forEach((each, index) => (each.marchingPlace = index + 1));
    return `Move ${character.name} in the marching order`;
  }),

  /** Adds a spell to one of a character's lists, or takes one off. A spell forgotten is no longer prepared. */
  'party/list-spell': command(
    { id, list: z.enum(['known', 'prepared', 'cast']), spellId: name, add: z.boolean() },
    ({ campaign, rules }, { id, list, spellId, add }) => {
      const { spells, name } = characterOf(campaign, id);
      const spell = mustExist(
        rules.spells.find((each) => each.id === spellId),
        'spell',
      );
      const at = spells[list].lastIndexOf(spellId);
      if (add && (list !== 'known' || at < 0)) spells[list].push(spellId);
      if (!add && at >= 0) spells[list].splice(at, 1);
      if (!add && list === 'known') {
        const forms = [spellId, rules.spells.find(({ reverses }) => reverses === spellId)?.id];
        spells.prepared = spells.prepared.filter((each) => !forms.includes(each));
      }
      return `Change ${spell.name} for ${name}`;
    },
  ),

  /** Changes the weapon in hand, and clears any damage that was typed for the old one. */
  'party/arm': command({ id, weapon: name }, ({ campaign, rules }, { id, weapon }) => {
    const character = characterOf(campaign, id);
    const item = rules.items.make(weapon);
    const isListed = rules.items.entryOf(item.base) !== undefined;
    const named = { name: weapon, ranged: isRanged(item) };
    takeUp(character, isListed ? { ...named, base: item.base, tags: item.tags } : guessWeapon(named));
    delete character.stats.damage;
    return `Arm ${character.name}`;
  }),

  'party/remove': command({ id }, ({ campaign }, { id }) => {
    const { name } = characterOf(campaign, id);
    delete campaign.characters[id];
    for (const fight of Object.values(campaign.fights)) unseat(fight, id);
    return `Remove ${name}`;
  }),
};
