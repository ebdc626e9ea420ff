import type { TextLine } from './lines';

const FEWEST_LABELS = 3;

const isBareLabel = (line: TextLine | undefined): boolean => line?.pairs.length === 1 && !line.pairs[0]?.value.trim();

/** Some PDFs are copied as all of a block's labels and then all of its values. This pairs them again. */
export function rejoinLabels(lines: TextLine[]): void {
  for (let start = 0, end = 0; start < lines.length; start = ++end) {
    while (isBareLabel(lines[end])) end++;
    if (end - start < FEWEST_LABELS) continue;
    const labels = lines.slice(start, end);
    const first = lines[end]?.text === '' ? end + 1 : end;
    const values = lines.slice(first, first + labels.length);
    const hitDice = values[labels.findIndex(({ pairs }) => pairs[0]?.field === 'hitDice')];
    if (values.length < labels.length || values.some(({ text }) => !text) || !/^[\d½¼]/.test(hitDice?.text ?? ''))
      continue;
    for (const [i, label] of labels.entries()) {
      const { raw = '', text: value = '' } = values[i] ?? {};
      const pairs = label.pairs.map((pair) => ({ ...pair, value }));
      lines[start + i] = { ...label, text: '', pairs: [] };
      lines[first + i] = { ...label, raw, text: `${label.text} ${value}`, pairs };
    }
  }
}
