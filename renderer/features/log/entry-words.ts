import type { LogLine } from '@shared/model/campaign/log';
import type { VictimTotal } from '@shared/model/campaign/log-entries';

export function detailsOf({ saved, hits, misses, results, harm, healed, slain }: VictimTotal): string {
  const attacks = hits + misses;
  const blows = attacks > 1 ? `${hits} of ${attacks} hit` : misses > 0 ? 'missed' : hits > 0 && harm === 0 && 'hit';
  const isUnhurt = harm + healed + results.size === 0 && !slain && (hits > 0 || misses === 0);
  return [saved && 'saved', blows, ...results, isUnhurt && 'unhurt'].filter(Boolean).join(', ');
}

/** "Orc 1, Orc 2, Orc 3, Orc 5" is shortened to "Orc 1–3, 5". */
export function shortNames(names: readonly string[]): string {
  const stems = names.map((name) => name.replace(/ \d+$/, ' '));
  return [...new Set(stems)]
    .map((stem) => {
      const alike = names.filter((_, at) => stems[at] === stem);
      if (alike[0] === stem) return stem;
      const runs: number[][] = [];
      for (const number of alike.map((name) => Number(name.slice(stem.length))).sort((a, b) => a - b)) {
        const last = runs.at(-1);
        if (last?.at(-1) === number - 1) last.push(number);
        else runs.push([number]);
      }
      return stem + runs.map((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.join(', '))).join(', ');
    })
    .join(', ');
}

const MANOEUVRES: Readonly<Record<string, string>> = {
  charge: 'Charging',
  set: 'Spear set',
  withdraw: 'Withdrawing',
  flee: 'Running',
};

/** "Charging: Troll 1, 2", for each manoeuvre in an entry. */
export function manoeuvresIn(lines: readonly LogLine[]): string[] {
  return Object.entries(MANOEUVRES).flatMap(([manoeuvre, word]) => {
    const names = lines.flatMap(({ kind, about, who }) =>
      (kind === 'movement' || kind === 'note') && about === manoeuvre && who ? who : [],
    );
    return names.length > 0 ? `${word}: ${shortNames([...new Set(names)])}` : [];
  });
}

/** One roll that falls on many shows its faces the first time, and after that only its total. */
export function withFacesOnce(lines: readonly LogLine[]): LogLine[] {
  const seen = new Set<string>();
  return lines.map((line) => {
    const [faces] = / \(\d+(?:, \d+){2,}\)(?= =)/.exec(line.why ?? '') ?? [];
    if (faces === undefined) return line;
    if (seen.has(faces)) return { ...line, why: line.why?.replace(faces, '') };
    seen.add(faces);
    return line;
  });
}
