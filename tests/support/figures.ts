import { rulesOf } from '@shared/rules/registry';

const textOf = (cell) => (typeof cell === 'string' ? cell : cell.text);

/** Each table of a campaign as its panel shows it, by id, with one line of text for each row. */
export function shownTables(campaign): Record<string, string[]> {
  const line = ({ range, cells }) => [...(range ? [range.join('..')] : []), ...cells.map(textOf)].join(' | ');
  return Object.fromEntries(rulesOf(campaign).tables.map(({ id, rows }) => [id, rows.map(line)]));
}

/** The figures on a creature's sheet, and its attacks. */
export function shownFigures(campaign, creature): string[] {
  const { sheet } = rulesOf(campaign);
  return [
    ...sheet.figures(creature).map(({ label, value }) => `${label} ${value}`),
    ...sheet.attacksOf(creature).map(({ name, damage }) => `${name} ${damage}`),
  ];
}
