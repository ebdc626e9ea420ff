import { findClass } from '../../engine/party/classes';
import { fitSpells } from '../../engine/party/spellbook';
import type { RuleOf } from '../../model/campaign/own-rules';
import type { ClassRule, PartyRules, RaceRule } from '../api/party';
import type { Ruleset } from '../api/ruleset';

type OwnClass = RuleOf<'class'>;

export function classIdOf({ name }: Pick<OwnClass, 'name'>): string {
  return name.toLowerCase();
}

function classRuleOf(own: OwnClass, like: ClassRule): ClassRule {
  const { text, prime, hitDie, experience, features = [], casting } = own;
  return {
    ...like,
    id: classIdOf(own),
    like: like.id,
    minimums: undefined,
    alsoCasting: undefined,
    summary: text ?? `Fights and saves as a ${like.id}.`,
    primes: prime ? [prime] : like.primes,
    hitDice: [hitDie],
    experience,
    titles: undefined,
    features: [...features, `Fights and saves as a ${like.id}, with that class’s abilities.`],
    casting: casting && {
      list: casting.list,
      slots: casting.slots,
      prepares: !casting.spontaneous,
      book: casting.book ?? null,
      favourites: like.casting?.favourites ?? [],
    },
  };
}

function opened(race: RaceRule, classes: readonly OwnClass[]): RaceRule {
  const open = classes.filter(({ races, like }) => (races?.length ? races.includes(race.id) : like in race.limits));
  const limits = Object.fromEntries(open.map((own) => [classIdOf(own), own.experience.length]));
  return { ...race, limits: { ...race.limits, ...limits } };
}

/** A game knows only its own spells and classes, so the book is fitted again after it has drained a level. */
function losingLevels({ party, spells }: Ruleset, classes: readonly ClassRule[]): PartyRules['loseLevel'] {
  return (context, character, ...rest) => {
    const { spells: book, xp, level } = character;
    const held = character.careers?.map(({ classId }) => classId);
    party.loseLevel(context, character, ...rest);
    for (const [at, career] of character.careers?.entries() ?? []) career.classId = held?.[at] ?? career.classId;
    character.spells = book;
    fitSpells(spells, classes, character);
    const rule = findClass(classes, character.classId);
    const [floor, ceiling] = rule?.like && character.level < level ? rule.experience.slice(character.level - 1) : [];
    if (floor !== undefined && ceiling !== undefined) character.xp = Math.min(xp, Math.floor((floor + ceiling) / 2));
  };
}

/** Adds the referee's classes to a game whose procedures already take each for the class that it is like. */
export function withClasses(rules: Ruleset, all: readonly OwnClass[]): Ruleset {
  const { party, sheet, combat } = rules;
  const added = all.flatMap((own) => {
    const like = findClass(party.classes, own.like);
    return like ? classRuleOf(own, like) : [];
  });
  const classes = [...party.classes, ...added];
  return {
    ...rules,
    party: {
      ...party,
      classes,
      races: party.races.map((race) => opened(race, all)),
      loseLevel: losingLevels(rules, classes),
    },
    // First, or a line that names a "holy fighter" would be read as a fighter's.
    sheet: { ...sheet, classes: [...added.map(({ id }) => ({ id, aliases: [] })), ...sheet.classes] },
    combat: {
      ...combat,
      actionsOf: (character) => [
        ...combat.actionsOf(character),
        ...all
          .filter((own) => character.classId.split('/').includes(classIdOf(own)))
          .flatMap(({ powers = [] }) => powers.map((power) => ({ power }))),
      ],
    },
  };
}
