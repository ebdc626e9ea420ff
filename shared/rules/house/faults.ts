import { z } from 'zod';
import { findClass } from '../../engine/party/classes';
import { ofKind, type OwnRule, type RuleOf } from '../../model/campaign/own-rules';
import { editProblems } from '../../packs/table-problems';
import type { Ruleset } from '../api/ruleset';
import { classIdOf } from './own-classes';

/** Why a rule cannot be used, and the part of it that is to blame. */
export interface Fault {
  readonly path: readonly (string | number)[];
  readonly cause: string;
}

const classNameSchema = z.string().regex(/^\p{L}[\p{L} '’-]*$/u);

function choiceFault(path: Fault['path'], what: string, given: string, known: readonly string[]): Fault | null {
  return known.includes(given)
    ? null
    : { path, cause: `This game has no ${what} “${given}”. It has ${known.join(', ')}` };
}

/** The lists that a spell can be on: the game's, and one for each of the referee's classes. */
export function spellLists({ spells }: Ruleset, own: readonly OwnRule[]): string[] {
  return [...new Set([...spells.map(({ classId }) => classId), ...ofKind(own, 'class').map(classIdOf)])];
}

export function singleClasses({ party }: Ruleset): string[] {
  return party.classes.map(({ id }) => id).filter((id) => !id.includes('/'));
}

function classFault(rule: RuleOf<'class'>, printed: Ruleset, own: readonly OwnRule[]): Fault | null {
  const { like, experience, races = [], casting } = rule;
  if (findClass(printed.party.classes, classIdOf(rule)))
    return { path: ['name'], cause: 'The game has a class of that name' };
  if (!classNameSchema.safeParse(rule.name).success)
    return { path: ['name'], cause: 'A class is named in letters, spaces and hyphens' };
  const step = experience.findIndex((xp, at) => (at === 0 ? xp !== 0 : xp <= (experience[at - 1] ?? 0)));
  if (step >= 0) return { path: ['experience', step], cause: 'Experience starts at 0, and rises with each level' };
  const known = printed.party.races.map(({ id }) => id);
  const faults = [
    choiceFault(['like'], 'class', like, singleClasses(printed)),
    ...races.map((race, at) => choiceFault(['races', at], 'race', race, known)),
    casting && choiceFault(['casting', 'list'], 'spell list', casting.list, spellLists(printed, [...own, rule])),
  ];
  return faults.find(Boolean) ?? null;
}

/** Checks a well-formed rule against the printed game and the referee's other rules. */
export function faultOf(rule: OwnRule, printed: Ruleset, own: readonly OwnRule[]): Fault | null {
  switch (rule.kind) {
    case 'table': {
      const table = printed.tables.find(({ id }) => id === rule.tableId);
      const ids = printed.tables.map(({ id }) => id);
      return table
        ? (editProblems(table.unedited, rule)[0] ?? null)
        : choiceFault(['tableId'], 'table', rule.tableId, ids);
    }
    case 'class':
      return classFault(rule, printed, own);
    case 'spell':
      return choiceFault(['list'], 'spell list', rule.list, spellLists(printed, own));
    case 'item':
      return rule.like !== undefined && Object.keys(printed.items.make(rule.like)).length === 1
        ? { path: ['like'], cause: `This game has no item “${rule.like}”` }
        : null;
    default:
      return null;
  }
}
