import { didYouMean } from '../base/unknown-keys';
import { capitalised, quote, signed } from '../base/words';
import { formatDice } from '../dice/expression';
import { tryParseDice } from '../dice/parse';
import { ABILITIES } from '../model/campaign/creature';
import { idsByWord } from '../model/content/aliases';
import type { Id } from '../model/fields';
import type { Ruling } from '../rules/api/combat';
import type { Ruleset } from '../rules/api/ruleset';
import type { Command } from '.';

/** What a few typed characters would do to the selected creatures. */
export interface QuickCommand {
  /** A phrase that the creatures' names complete, such as "5 damage to". */
  readonly summary: string;
  readonly command: Command;
  readonly faces?: readonly number[];
  /** Whole sentences, where the words may hold a slip. */
  readonly doubt?: string;
}

const CHECKS: readonly string[] = ['save', 'morale', ...ABILITIES];
const LEAVING = { flee: 'fled', surrender: 'surrendered', return: null } as const;

function diceIn(text: string): string | null {
  const dice = tryParseDice(text);
  return dice && formatDice(dice);
}

/** Reads what may follow a roll's name: real faces, a signed bonus, and "adv" or "dis". */
export function readRollWords(text: string): { faces: number[]; ruling: Ruling; summary: string } | null {
  const faces: number[] = [];
  let ruling: Ruling = {};
  for (const word of text
    .toLowerCase()
    .replace(/(?=[+-])/g, ' ')
    .split(/[\s,]+/)
    .filter(Boolean)) {
    if (/^\d{1,5}$/.test(word)) faces.push(Number(word));
    else if (/^[+-]\d{1,2}$/.test(word)) ruling = { ...ruling, bonus: (ruling.bonus ?? 0) + Number(word) };
    else if (/^(adv|dis)[a-z]*$/.test(word))
      ruling = { ...ruling, edge: word.startsWith('a') ? 'advantage' : 'disadvantage' };
    else return null;
  }
  const parts = [
    faces.length > 0 && `real dice ${faces.join(', ')}`,
    ruling.bonus && signed(ruling.bonus),
    ruling.edge,
  ].filter(Boolean);
  return { faces, ruling, summary: parts.length > 0 ? ` (${parts.join('; ')})` : '' };
}

function readNumbers(text: string, ids: Id[]): QuickCommand | null {
  const [, sign = '', rest = ''] = /^([+=-]?) ?(.*)$/.exec(text) ?? [];
  if (sign === '=') {
    return /^-?\d+$/.test(rest)
      ? { summary: `Set ${rest} hit points for`, command: { type: 'creature/set-hit-points', ids, hp: Number(rest) } }
      : null;
  }
  const [, dice = rest, kinds = ''] = /^(.*[\d%]) ((?:[a-z]{3,} ?)+)$/.exec(rest) ?? [];
  const amount = diceIn(dice);
  if (amount === null) return null;
  if (sign === '+') return { summary: `Heal ${amount} for`, command: { type: 'creature/heal', ids, amount } };
  const tags = kinds.split(' ').filter((word) => word && word !== 'damage');
  if (tags.includes('save') || tags.includes('half')) {
    const half = tags.includes('half');
    return {
      summary: `${amount} damage, or ${half ? 'half' : 'none'} on a save, to`,
      command: { type: 'creature/save-or-harm', ids, amount, half },
    };
  }
  return { summary: `${[amount, ...tags].join(' ')} damage to`, command: { type: 'creature/harm', ids, amount, tags } };
}

function readVerb(verb: string, rest: string, ids: Id[]): QuickCommand | null | undefined {
  if (verb === 'attack' || CHECKS.includes(verb)) {
    const words = readRollWords(rest);
    if (!words) return null;
    const { faces, ruling, summary } = words;
    if (verb === 'attack')
      return { summary: `Attack${summary} with`, faces, command: { type: 'turn/attack', ids, ruling } };
    const name = verb.length === 3 ? verb.toUpperCase() : verb;
    return {
      summary: `Roll ${name}${summary} for`,
      faces,
      command: { type: 'creature/check', ids, check: verb, ruling },
    };
  }
  switch (verb) {
    case 'heal':
      return readNumbers(`+${rest}`, ids);
    case 'hit': {
      const amount = diceIn(rest);
      return amount === null
        ? null
        : {
            summary: `A blow of ${amount}, less armour, to`,
            command: { type: 'creature/harm', ids, amount, blow: true },
          };
    }
    case 'fall': {
      const [, feet] = /^(\d+) ?(?:ft|feet|')?$/.exec(rest) ?? [];
      return feet
        ? { summary: `A fall of ${feet} ft for`, command: { type: 'creature/fall', ids, feet: Number(feet) } }
        : null;
    }
    case 'will':
      return rest ? { summary: `Declare "${rest}" for`, command: { type: 'turn/declare', ids, intent: rest } } : null;
    case 'flee':
    case 'surrender':
    case 'return':
      return {
        summary: `${capitalised(LEAVING[verb] ?? 'back in the fight')}:`,
        command: { type: 'turn/leave', ids, how: LEAVING[verb] },
      };
    default:
      return undefined;
  }
}

function readCondition(text: string, ids: Id[], rules: Ruleset): QuickCommand | null {
  const [, minus, typed, span, turns] =
    /^(-|not )? ?(\p{L}[\p{L}' -]*?)(?: (?:for )?((?:\d|d\d).*?)(?: ?rounds?| ?(turns?))?)?$/u.exec(text) ?? [];
  if (typed === undefined) return null;
  const known = idsByWord(rules.conditions);
  const begun = typed.length > 2 ? [...known].find(([word]) => word.startsWith(typed))?.[1] : undefined;
  const name = known.get(typed) ?? begun ?? typed;
  const near = known.has(name) ? '' : didYouMean(typed, known.keys());
  const doubt = near ? `No rule knows ${quote(typed)}.${near}` : undefined;
  if (minus) return { summary: `No longer ${name}:`, doubt, command: { type: 'creature/relieve', ids, name } };
  if (span === undefined)
    return { summary: `Now ${name}:`, doubt, command: { type: 'creature/afflict', ids, name, rounds: null } };
  const rounds = diceIn(turns ? `(${diceIn(span) ?? '?'})x${rules.time.roundsPerTurn}` : span);
  return rounds === null
    ? null
    : {
        summary: `Now ${name} for ${rounds} rounds:`,
        doubt,
        command: { type: 'creature/afflict', ids, name, rounds },
      };
}

/** Reads "5", "+1d8", "=12", "asleep 2d4", "-asleep", "save 14 +2", "attack 17 6", "fall 20" or "flee". */
export function readQuickCommand(typed: string, ids: Id[], rules: Ruleset): QuickCommand | null {
  const text = typed
    .toLowerCase()
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
  if (text === '') return null;
  const [, verb = '', rest = ''] = /^([a-z]+)(?![a-z]) ?(.*)$/.exec(text) ?? [];
  const spoken = readVerb(verb, rest, ids);
  return spoken !== undefined ? spoken : (readNumbers(text, ids) ?? readCondition(text, ids, rules));
}
