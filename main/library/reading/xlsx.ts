import { posix } from 'node:path';
import { unzipSync } from 'fflate';
import { Parser } from 'saxen';
import { InputError } from '@shared/base/errors';
import { textOf } from '../../storage/files';
import { shownNumber } from './cell-formats';

/** The filled cells of a sheet, by row and then by column, both from 0. Empty space costs nothing. */
export type Cells = Map<number, Map<number, string>>;

export interface Merge {
  readonly column: number;
  readonly firstRow: number;
  readonly lastRow: number;
}

export interface Sheet {
  readonly name: string;
  readonly cells: Cells;
  readonly merges: Merge[];
  /** The addresses of formulas that were saved without a value. */
  readonly uncomputed: string[];
}

interface Book {
  readonly strings: readonly string[];
  /** Each style's number format: its code, or the number of a built-in one. */
  readonly formats: readonly (string | number)[];
  readonly countsFrom1904: boolean;
}

type Attributes = Readonly<Record<string, string | undefined>>;

interface Listeners {
  readonly open?: (tag: string, attributes: () => Attributes, parent: string | undefined) => void;
  /** `text` is the element's own, and `parent` the tag around it. */
  readonly close?: (tag: string, text: string, parent: string | undefined) => void;
}

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

function walk(xml: string, { open, close }: Listeners): void {
  const tags: string[] = [];
  let text = '';
  new Parser()
    .on('openTag', (name, attributes, decode) => {
      const decoded = (): Attributes =>
        Object.fromEntries(Object.entries(attributes()).map(([key, value]) => [withoutPrefix(key), decode(value)]));
      open?.(withoutPrefix(name), decoded, tags.at(-1));
      tags.push(withoutPrefix(name));
      text = '';
    })
    .on('text', (part, decode) => void (text += decode(part)))
    .on('cdata', (part) => void (text += part))
    .on('closeTag', () => {
      const tag = tags.pop() ?? '';
      close?.(tag, text, tags.at(-1));
    })
    .parse(xml);
}

function elementsOf(xml: string | undefined, wanted: string, within?: string): Attributes[] {
  const found: Attributes[] = [];
  const open: Listeners['open'] = (tag, attributes, parent) => {
    if (tag === wanted && (within ?? parent) === parent) found.push(attributes());
  };
  if (xml !== undefined) walk(xml, { open });
  return found;
}

/** Excel writes a character that XML cannot hold as `_x000D_`. */
function unescaped(text: string): string {
  return text.replace(/_x([0-9a-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

function stringsIn(xml: string | undefined): string[] {
  const strings: string[] = [];
  let runs = '';
  const close: Listeners['close'] = (tag, text, parent) => {
    // `rPh` holds a guide to pronunciation.
    if (tag === 't' && parent !== 'rPh') runs += text;
    if (tag !== 'si') return;
    strings.push(unescaped(runs));
    runs = '';
  };
  if (xml !== undefined) walk(xml, { close });
  return strings;
}

function placeOf(address = ''): { row: number; column: number } | null {
  const [, letters, digits] = /^\$?([A-Z]{1,3})\$?(\d+)$/.exec(address.toUpperCase()) ?? [];
  if (!letters) return null;
  const column = Array.from(letters).reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
  return { row: Number(digits) - 1, column: column - 1 };
}

function shown({ t: type, s: style }: Attributes, value: string, book: Book): string {
  if (type === 's') return book.strings[parseInt(value, 10)] ?? '';
  if (type === 'b') return value === '1' ? 'yes' : '';
  if (type === 'd') return value.slice(0, 10);
  if ((type ?? 'n') !== 'n' || value.trim() === '' || !Number.isFinite(Number(value))) return unescaped(value);
  return shownNumber(Number(value), book.formats[Number(style ?? 0)] ?? 0, book.countsFrom1904);
}

function sheetIn(xml: string, name: string, book: Book): Sheet {
  const sheet: Sheet = { name, cells: new Map(), merges: [], uncomputed: [] };
  let at = { row: -1, column: -1 };
  let cell = { attributes: {} as Attributes, value: '', isFormula: false };
  walk(xml, {
    open(tag, attributes) {
      if (tag === 'row') at = { row: Number(attributes().r ?? at.row + 2) - 1, column: -1 };
      if (tag === 'c') {
        cell = { attributes: attributes(), value: '', isFormula: false };
        at = placeOf(cell.attributes.r) ?? { ...at, column: at.column + 1 };
      }
      const [first, last] = tag === 'mergeCell' ? (attributes().ref ?? '').split(':').map(placeOf) : [];
      if (first && last) sheet.merges.push({ column: first.column, firstRow: first.row, lastRow: last.row });
    },
    close(tag, text, parent) {
      if (tag === 'v' || (tag === 't' && parent !== 'rPh')) cell.value += text;
      if (tag === 'f') cell.isFormula = true;
      if (tag !== 'c') return;
      if (cell.isFormula && cell.value === '' && cell.attributes.t !== 'str')
        sheet.uncomputed.push(cell.attributes.r ?? `row ${at.row + 1}`);
      const words = shown(cell.attributes, cell.value, book);
      if (words.trim() !== '')
        sheet.cells.set(at.row, (sheet.cells.get(at.row) ?? new Map<number, string>()).set(at.column, words));
    },
  });
  return sheet;
}

/** The sheets of an xlsx workbook, each cell as it is shown. A formula gives the value that was saved with it. */
export function readSheets(bytes: Buffer): Sheet[] {
  const files = unzipSync(bytes, { filter: ({ name }) => /^xl\/.*\.(?:xml|rels)$/.test(name) && !name.includes('/.') });
  const part = (name: string | undefined): string | undefined => {
    const file = name === undefined ? undefined : files[posix.resolve('/xl', name).slice(1)];
    return file && textOf(Buffer.from(file.buffer, file.byteOffset, file.length));
  };
  const relations = elementsOf(part('_rels/workbook.xml.rels'), 'Relationship');
  const partOfKind = (kind: string): string | undefined =>
    part(relations.find(({ Type }) => Type?.endsWith(`/${kind}`))?.Target ?? `${kind}.xml`);
  const [workbook, styles] = [part('workbook.xml'), partOfKind('styles')];
  const codes = new Map(elementsOf(styles, 'numFmt', 'numFmts').map((each) => [each.numFmtId, each.formatCode]));
  const book: Book = {
    strings: stringsIn(partOfKind('sharedStrings')),
    formats: elementsOf(styles, 'xf', 'cellXfs').map(({ numFmtId }) => codes.get(numFmtId) ?? Number(numFmtId ?? 0)),
    countsFrom1904: ['1', 'true'].includes(elementsOf(workbook, 'workbookPr')[0]?.date1904 ?? ''),
  };
  return elementsOf(workbook, 'sheet').map(({ name = '', id }) => {
    const xml = part(relations.find(({ Id }) => Id === id)?.Target);
    if (xml === undefined) throw new InputError(`its sheet ${name} is missing`);
    return sheetIn(xml, name, book);
  });
}
