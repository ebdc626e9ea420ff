import type { Campaign } from '../campaign/campaign';
import { DAY } from '../campaign/clock';
import type { Character, Condition, Foe } from '../campaign/creature';
import { type Encounter, foesOf, type Opening } from '../campaign/encounter';
import { type Fight, fightSchema, newSeat } from '../campaign/fight';
import type { Id, Side } from '../campaign/fields';
import { activeFight, livingParty } from '../combat/lineup';
import { traitsOfCondition } from '../effects/traits';
import { marchingOrder } from '../party/roster';
import { type RulesChoice, rulesChoiceOf, rulesOf } from '../rules/registry';
import type { Ruleset } from '../rules/ruleset';
import { isFestering } from './aftermath';
import type { Tactics } from './tactics';

/** A party, with all that bears on how it fights. */
export interface Venture {
  readonly playedBy: RulesChoice;
  readonly tactics: Tactics;
  readonly clock: number;
  /** In marching order. */
  readonly party: readonly Character[];
  /** The names of those whose poison or bleeding from before has been left out. */
  readonly ailing?: readonly string[];
}

/** All that the odds of a fight depend on, as plain data. */
export interface Contest extends Venture {
  readonly fight: Fight;
  /** The monsters whose hit points are rolled anew for each fight. */
  readonly rolled?: readonly Id[];
}

/** Whether it will hurt or kill within the day that the odds look ahead. */
function isImminent(rules: Ruleset, condition: Condition): boolean {
  const { rounds, eachRound } = condition;
  return isFestering(rules, condition) && (eachRound !== undefined || (rounds ?? 0) * rules.time.roundSeconds <= DAY);
}

/** What hampers the character stays, and the harm to come goes. */
function reprieved(rules: Ruleset, character: Character): Character {
  const conditions = character.conditions.flatMap((condition) => {
    if (!isImminent(rules, condition)) return condition;
    if (Object.keys(traitsOfCondition(rules, condition)).length === 0) return [];
    const harmless = { ...condition, eachRound: undefined, atEnd: undefined, fatal: undefined };
    return isFestering(rules, harmless) ? { ...harmless, rounds: null } : harmless;
  });
  return { ...character, conditions };
}

/** The party for fights to come. Harm that is already on its way is no part of their danger. */
export function ventureOf(campaign: Campaign): Venture {
  const { tactics, clock, characters } = campaign;
  const rules = rulesOf(campaign);
  const living = livingParty(rules, characters);
  const ailing = living.filter(({ conditions }) => conditions.some((condition) => isImminent(rules, condition)));
  const party = living.map((character) => (ailing.includes(character) ? reprieved(rules, character) : character));
  return { playedBy: rulesChoiceOf(campaign), tactics, clock, party, ailing: ailing.map(({ name }) => name) };
}

/** A fight that has not yet begun. The monsters are numbered on from the characters, as they are at the table. */
export function contestAgainst(venture: Venture, monsters: readonly Foe[], opening: Opening): Contest {
  const lastId = Math.max(0, ...venture.party.map(({ id }) => Number(id)));
  const foes = monsters.map((foe, index) => ({ ...foe, id: String(lastId + 1 + index) }));
  const seated = (creatures: readonly { id: Id }[], side: Side): [Id, Fight['seats'][Id]][] =>
    creatures.map(({ id }) => [id, newSeat(side)]);
  const blank = { id: '0', name: 'Fight', encounterId: null, readAloud: '', notes: '', treasure: '', mapId: null };
  const start = { round: 1, phase: null, surprised: [], initiative: null, pending: [], seats: {}, foes: {} };
  const fight = {
    ...fightSchema.parse({ ...blank, ...start, opening }),
    seats: Object.fromEntries([...seated(venture.party, 'party'), ...seated(foes, 'monsters')]),
    foes: Object.fromEntries(foes.map((foe) => [foe.id, foe])),
  };
  return { ...venture, fight };
}

export function contestOf(venture: Venture, encounter: Pick<Encounter, 'groups' | 'opening'>): Contest {
  return contestAgainst(venture, foesOf(encounter), encounter.opening);
}

/** The running fight, from where it stands. */
export function contestNow(campaign: Campaign): Contest | null {
  const fight = activeFight(campaign);
  if (!fight) return null;
  const party = marchingOrder(campaign.characters).filter(({ id }) => id in fight.seats);
  return { ...ventureOf(campaign), party, ailing: [], fight };
}
