import { InputError, mustExist } from '../base/errors';
import { NO_BATTLEFIELD } from '../engine/combat/battlefield';
import { lineupOf } from '../engine/combat/lineup';
import { TableTargeting } from '../engine/combat/table-targeting';
import { snapshotOf } from '../engine/map/scene';
import type { Campaign } from '../model/campaign/campaign';
import type { Character, Foe } from '../model/campaign/creature';
import { rulesChoiceOf } from '../model/campaign/rules-choice';
import { marginSchema, type Run, type SoloBook, type SoloNote } from '../model/campaign/solo';
import type { Monster } from '../model/content/monster';
import { type Adventure, findEntry, findPlace, type SoloEntry } from '../model/content/solo-adventure';
import { bundledMonster } from '../packs/bundled';
import type { CommandContext, FightContext } from '../rules/api/context';
import type { Ruleset } from '../rules/api/ruleset';
import type { SoloRules } from '../rules/api/solo';
import { rulesOf } from '../rules/registry';

const MOST_EVENTS = 60;

/** The adventure being played, its character, and the entry that they have reached. */
export interface SoloState {
  readonly campaign: Campaign;
  /** The rules in force at this entry. The ward's rules apply only in a warded place. */
  readonly rules: Ruleset;
  readonly solo: SoloRules;
  readonly book: SoloBook;
  readonly run: Run;
  readonly hero: Character;
  readonly entry: SoloEntry;
}

/** A command's context in solo play. Its fight is the run's own, and every die in it is the player's to roll. */
export interface SoloContext extends CommandContext, SoloState {
  /** Builds the context afresh, after the character has moved to another entry. */
  readonly onward: () => SoloContext;
}

export function openBook({ soloBooks, soloBookId }: Campaign): SoloBook | undefined {
  return soloBookId === null ? undefined : soloBooks[soloBookId];
}

export function requireOpenBook(campaign: Campaign): SoloBook {
  return mustExist(openBook(campaign), 'adventure');
}

export function soloRulesOf({ name, solo }: Ruleset): SoloRules {
  if (!solo) throw new InputError(`${name} has no rules for solo play.`);
  return solo;
}

function rulesAt(campaign: Campaign, warded: boolean): Ruleset {
  const choice = rulesChoiceOf(snapshotOf(campaign));
  const rules = rulesOf(choice);
  if (warded) return rules;
  return rulesOf({ ...choice, options: choice.options.filter((id) => !rules.solo?.wardRuleIds.includes(id)) });
}

/** Returns null when nobody is playing. A character whose entry has been removed goes back to the first entry. */
export function soloStateOf(campaign: Campaign): SoloState | null {
  const book = openBook(campaign);
  const run = book?.run;
  const hero = run && campaign.characters[run.heroId];
  const entry = run && (findEntry(book.adventure, run.entryId) ?? book.adventure.entries[0]);
  if (!hero || !entry) return null;
  const rules = rulesAt(campaign, findPlace(book.adventure, entry.placeId)?.warded ?? false);
  return rules.solo ? { campaign, rules, solo: rules.solo, book, run, hero, entry } : null;
}

export function soloContextOf(context: CommandContext): SoloContext {
  const state = soloStateOf(context.campaign);
  if (!state) throw new InputError('Nobody is playing. Choose a character first.');
  const { run, campaign } = state;
  const { rollerDice, log, summon } = context;
  return {
    ...state,
    rollerDice,
    summon,
    dice: rollerDice,
    onward: () => soloContextOf(context),
    get clock() {
      return campaign.clock;
    },
    get fight() {
      return run.fight;
    },
    log(event) {
      log(event);
      run.events.push({ ...event, at: campaign.clock });
      if (run.events.length > MOST_EVENTS) run.events.shift();
    },
  };
}

export function soloFightOf(play: SoloContext): FightContext {
  if (!play.run.fight) throw new InputError('There is nothing here to fight.');
  const lineup = lineupOf(play.run.fight, play.campaign.characters);
  return { ...play, ...lineup, battlefield: NO_BATTLEFIELD, targeting: new TableTargeting(lineup.combatants) };
}

export function currentFoe({ fight }: Run): Foe | undefined {
  return Object.values(fight?.foes ?? {})[0];
}

/** Returns the journal's note on an entry, which it creates if there is none yet. */
export function ensureNote({ margins }: SoloBook, entryId: string): SoloNote {
  margins[entryId] ??= marginSchema.parse({});
  return margins[entryId];
}

export function isTaken({ margins }: SoloBook, entryId: string, things: string): boolean {
  return margins[entryId]?.taken.includes(things) ?? false;
}

export function findAdventureMonster({ monsters }: Adventure, { packId }: Ruleset, id: string): Monster {
  return monsters.find((monster) => monster.id === id) ?? bundledMonster(id, packId);
}
