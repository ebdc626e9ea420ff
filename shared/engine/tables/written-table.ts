import { bundledMonster } from '../../packs/bundled';
import type { RuleTable } from '../../rules/api/table';
import { readTable } from './table-text';

/** A table in the form that a referee writes, whose rows name bundled monsters. */
export function writtenTable(
  id: string,
  title: string,
  lines: readonly string[],
  monsterIds: readonly string[],
  packId?: string,
): RuleTable {
  const { dice, rows } = readTable(lines.join('\n'));
  return {
    id,
    title,
    dice,
    rows: rows.map(({ range, text }) => ({ range, cells: [text] })),
    monsters: () => monsterIds.map((id) => bundledMonster(id, packId)),
  };
}
