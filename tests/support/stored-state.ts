import { shownFigures, shownTables } from './figures';

/** A table may have gained columns since a row was recorded. */
export function hasRow(shown: readonly string[] = [], row: string): boolean {
  return shown.some((line) => `${line} | `.startsWith(`${row} | `));
}

/** What a referee would see of a stored campaign. `edited` gives the rows to look for, by table. */
export function seenIn(campaign, edited: Record<string, string[]>) {
  const tables = shownTables(campaign);
  const fight = campaign.fights[campaign.activeFightId];
  const describe = (creature) =>
    [
      creature.name,
      `${creature.hp}/${creature.maxHp} hp`,
      ...(creature.gear ? [`${creature.race} ${creature.classId} ${creature.level}`, `${creature.xp} xp`] : []),
      // The sheets of the version that wrote the fixtures had no figure for the damage bonus.
      ...shownFigures(campaign, creature).filter((figure) => !/^Damage [-+]/.test(figure)),
      ...creature.conditions.map(({ name, rounds }) => `${name} for ${rounds}`),
      ...(creature.gear ?? []).map(({ name, worn }) => (worn ? `${name} (worn)` : name)),
      ...(creature.spells?.prepared ?? []),
    ].join(', ');
  return {
    editedTables: Object.keys(edited)
      .filter((id) => edited[id].every((row) => hasRow(tables[id], row)))
      .join(' '),
    characters: Object.values(campaign.characters).map(describe),
    round: fight?.round ?? null,
    foes: Object.values(fight?.foes ?? {}).map(describe),
  };
}
