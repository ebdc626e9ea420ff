import { defaultTreeAdapter, type DefaultTreeAdapterTypes as Tree, parse } from 'parse5';
import { refuseTooDeep } from '../../../base/limits';

/** A line of plain text or Markdown, with the line of the source that it came from. */
export interface SourceLine {
  readonly text: string;
  readonly number: number;
}

const UNSEEN = new Set(['script', 'style', 'head', 'nav', 'template', 'svg', 'noscript', 'select', 'button']);
const PARAGRAPHS = /^(?:p|div|section|article|blockquote|ul|ol|dl|pre|h[1-6]|hr|table|caption|header|footer|figure)$/;
const LINES = /^(?:br|li|dt|tr)$/;
const WIDEST_SPAN = 20;

const isElement = (node: Tree.Node): node is Tree.Element => 'tagName' in node;

function holdsTable(node: Tree.Node): boolean {
  return isElement(node) && node.childNodes.some((child) => child.nodeName === 'table' || holdsTable(child));
}

function wordsIn(node: Tree.Node): string {
  if (defaultTreeAdapter.isTextNode(node)) return node.value;
  if (!isElement(node) || UNSEEN.has(node.tagName)) return '';
  const words = node.childNodes.map(wordsIn).join('');
  return PARAGRAPHS.test(node.tagName) || LINES.test(node.tagName) ? ` ${words} ` : words;
}

/** By column, the cells that reach down from a row above, with how many rows they have yet to fill. */
type Hanging = Map<number, { readonly text: string; rows: number }>;

function spanOf({ attrs }: Tree.Element, way: 'colspan' | 'rowspan'): number {
  return Math.max(1, Math.min(Number(attrs.find(({ name }) => name === way)?.value) || 1, WIDEST_SPAN));
}

function rowOf(row: Tree.Element, hanging: Hanging): string {
  const texts: string[] = [];
  let cells = 0;
  const takeHanging = (): void => {
    for (let above; (above = hanging.get(texts.length)) && above.rows-- > 0; cells++) texts.push(above.text);
  };
  takeHanging();
  for (const cell of row.childNodes.filter(isElement)) {
    const text = wordsIn(cell).replace(/\s+/g, ' ').replaceAll('|', '/').trim();
    const rows = spanOf(cell, 'rowspan') - 1;
    for (let i = spanOf(cell, 'colspan'); i > 0; i--) {
      if (rows > 0) hanging.set(texts.length, { text, rows });
      texts.push(text);
    }
    cells++;
    takeHanging();
  }
  if (cells === 1) return texts[0] ?? '';
  // A label beside one wide cell has one value, however many columns that spans.
  return `| ${(cells === 2 ? [texts[0], texts.at(-1)] : texts).join(' | ')} |`;
}

function treeOf(html: string): Tree.Document {
  // The parser slows down with depth, so it is stopped on the way. It opens <html> and <body> of its own accord.
  let depth = -2;
  const onItemPush = (): void => refuseTooDeep(++depth, 'The HTML');
  const onItemPop = (): void => {
    depth--;
  };
  return parse(html, { sourceCodeLocationInfo: true, treeAdapter: { ...defaultTreeAdapter, onItemPush, onItemPop } });
}

/** What a browser would show, as Markdown: headings, list items and table rows keep their marks. */
function linesOfHtml(html: string, firstLine: number): SourceLine[] {
  const lines: SourceLine[] = [];
  let text = '';
  let number = firstLine;
  const hanging: Hanging = new Map();
  const endLine = (): void => {
    const line = text.replace(/[^\S\t]+/g, ' ').trim();
    if (/^(?:#+|-)$/.test(line)) return;
    if (line) lines.push({ text: line, number });
    text = '';
  };
  const walk = (node: Tree.Node, keepsLines: boolean): void => {
    const line = firstLine - 1 + (node.sourceCodeLocation?.startLine ?? number - firstLine + 1);
    if (defaultTreeAdapter.isTextNode(node)) {
      for (const [i, part] of (keepsLines ? node.value.split('\n') : [node.value.replaceAll('\t', ' ')]).entries()) {
        if (i > 0) endLine();
        if (text.length < 10 && !/\w/.test(text)) number = line + i;
        text += part;
      }
      return;
    }
    if (!('childNodes' in node) || UNSEEN.has(node.nodeName)) return;
    const tag = node.nodeName;
    const isBlock = PARAGRAPHS.test(tag) || LINES.test(tag);
    if (isBlock) endLine();
    if (tag === 'table') hanging.clear();
    if (tag === 'tr' && isElement(node) && !holdsTable(node)) [text, number] = [rowOf(node, hanging), line];
    else {
      if (/^h[1-6]$/.test(tag)) text = `${'#'.repeat(Number(tag[1]))} `;
      if (tag === 'li') text = '- ';
      if (tag === 'dd') text += '\t';
      for (const child of node.childNodes) walk(child, keepsLines || tag === 'pre');
    }
    if ((isBlock && tag !== 'dt') || tag === 'dd') endLine();
    if (PARAGRAPHS.test(tag) && lines.at(-1)?.text) lines.push({ text: '', number });
  };
  walk(treeOf(html), false);
  endLine();
  return lines;
}

/** The words of a description that may be in HTML. */
export function plainWords(text: string): string {
  if (!/<\/?[a-z][a-z\d]{0,9}[ />]|&#?\w{2,8};/i.test(text)) return text;
  return linesOfHtml(text, 1)
    .map((line) => line.text)
    .join('\n')
    .trim();
}

/** A web page, or the HTML tables within Markdown, as Markdown. Null when there is no HTML to speak of. */
export function withoutHtml(text: string): SourceLine[] | null {
  if (/^\s*</.test(text) && /<\/(?:p|div|td|li|body|h\d)>|<(?:br|td)\b/i.test(text) && !/^#{1,6} /m.test(text)) {
    return linesOfHtml(/^\s*<tr\b/i.test(text) ? `<table>${text}` : text, 1);
  }
  if (!/<table\b/i.test(text)) return null;
  const lines: SourceLine[] = [];
  let table: string[] = [];
  let open = 0;
  const source = text.split('\n');
  for (const [i, line] of source.entries()) {
    const opened = line.match(/<table\b/gi)?.length ?? 0;
    if (open + opened === 0) lines.push({ text: line, number: i + 1 });
    else table.push(line);
    open = Math.max(0, open + opened - (line.match(/<\/table\b/gi)?.length ?? 0));
    if (table.length === 0 || (open > 0 && i < source.length - 1)) continue;
    for (const own of linesOfHtml(table.join('\n'), i + 2 - table.length)) lines.push(own);
    table = [];
  }
  return lines;
}
