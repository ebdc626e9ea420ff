import { counted } from '../../base/words';
import type { Side } from '../fields';
import type { LogKind, LogLine } from './log';

/** An action with fewer lines than this is read as quickly line by line. */
const FEWEST_FOLDED = 4;
const MOST_NAMED = 2;

const OPENING = new Set<LogKind | undefined>(['attack', 'movement', 'save', 'damage', 'death', 'healing', 'condition']);
const FOLLOWING = new Set<LogKind | undefined>([
  ...OPENING,
  ...(['check', 'roll', 'spoiled', 'no-effect', 'condition-ended', 'drain', 'revival'] as const),
  ...(['arrival', 'departure', 'item', 'note'] as const),
]);

const actorOf = ({ kind, about, who, what }: LogLine): string | undefined =>
  kind === 'attack' && about === 'dodge' ? what : kind === 'attack' || kind === 'movement' ? who : undefined;

function continues(head: LogLine, line: LogLine): boolean {
  if (line.at !== head.at || !FOLLOWING.has(line.kind) || line.about === 'morale') return false;
  const isOwn = head.kind === 'power' && line.source === `${head.who}’s ${head.what}`;
  if (line.source !== head.source && !isOwn) return false;
  if (head.kind !== 'power') return OPENING.has(head.kind);
  // Another creature's turn has begun.
  return (line.kind !== 'attack' && line.kind !== 'movement') || line.who === head.who;
}

/**
 * Marks which of one command's lines belong to one action: a power, or in a fight a side's blows. `sides` has the side
 * of each name in the fight, and is null between fights.
 */
export function joinActions(lines: readonly LogLine[], sides: ReadonlyMap<string, Side> | null): void {
  const actions: [LogLine, ...LogLine[]][] = [];
  let acting: Side | undefined;
  for (const line of lines) {
    const last = actions.at(-1);
    const side = sides?.get(actorOf(line) ?? '');
    if (last && continues(last[0], line) && (side ?? acting) === (acting ?? side)) {
      last.push(line);
      acting ??= side;
    } else {
      actions.push([line]);
      acting = side;
    }
  }
  for (const [head, ...rest] of actions)
    if (rest.length + 1 >= FEWEST_FOLDED && (sides || head.kind === 'power'))
      for (const line of rest) line.follows = true;
}

/** Where the entry that holds this line begins. */
export function startOfEntry(lines: readonly LogLine[], at: number): number {
  let start = Math.max(0, at);
  while (start > 0 && lines[start]?.follows) start--;
  return start;
}

/** What one action did to one creature. */
export interface VictimTotal {
  readonly name: string;
  harm: number;
  healed: number;
  hits: number;
  misses: number;
  saved: boolean;
  slain: boolean;
  /** Conditions gained, and the like. */
  readonly results: Set<string>;
}

function victimOf({ kind, about, who, what }: LogLine): string | undefined {
  if (kind === 'attack') return about === 'dodge' ? who : what;
  const befalls = kind !== 'movement' && (OPENING.has(kind) || kind === 'no-effect' || kind === 'drain');
  return befalls ? who?.replace(/:$/, '') : undefined;
}

export function totalsOf(lines: readonly LogLine[]): VictimTotal[] {
  const totals = new Map<string, VictimTotal>();
  for (const line of lines) {
    const name = victimOf(line);
    if (name === undefined) continue;
    const { kind, success, did, about, harm = 0, healed = 0 } = line;
    const total = totals.get(name) ?? {
      name,
      harm: 0,
      healed: 0,
      hits: 0,
      misses: 0,
      saved: false,
      slain: false,
      results: new Set(),
    };
    totals.set(name, total);
    total.harm += harm;
    total.healed += healed;
    if (kind === 'attack') total[success ? 'hits' : 'misses']++;
    if (kind === 'save' && success) total.saved = true;
    if (kind === 'death' || did === 'slays') total.slain = true;
    if (kind === 'death' && about === 'destroyed') total.results.add(did);
    if (kind === 'condition') total.results.add(about ?? did);
    if (kind === 'no-effect') total.results.add('not affected');
    if (kind === 'drain') total.results.add('drained');
  }
  return [...totals.values()];
}

/** The heading of an entry that does not begin with a power. */
export function headingOf(lines: readonly LogLine[]): Pick<LogLine, 'who' | 'did' | 'why'> {
  const source = lines[0]?.source;
  if (source !== undefined) return { who: source, did: 'takes effect' };
  const attacks = lines.filter(({ kind }) => kind === 'attack');
  const acts = attacks.length > 0 ? attacks : lines.filter(({ kind }) => kind === 'movement');
  if (acts.length === 0) {
    const totals = totalsOf(lines);
    const [isHurt, isHealed] = [totals.some(({ harm }) => harm > 0), totals.some(({ healed }) => healed > 0)];
    const what = isHurt === isHealed ? 'affected' : isHurt ? 'hurt' : 'healed';
    return { who: counted(totals.length, 'creature'), did: `${totals.length === 1 ? 'is' : 'are'} ${what}` };
  }
  const names = [...new Set(acts.map(actorOf))];
  const more = names.length - MOST_NAMED;
  const who = more > 1 ? `${names.slice(0, MOST_NAMED).join(', ')} and ${more} more` : names.join(', ');
  const did = `${attacks.length > 0 ? 'attack' : 'move'}${names.length === 1 ? 's' : ''}`;
  const hits = attacks.filter(({ success }) => success).length;
  return { who, did, why: attacks.length > 0 ? `${hits} of ${attacks.length} hit` : undefined };
}
