import { InputError, messageOf } from '@shared/base/errors';
import type { Paper, Printable } from '@shared/ipc/fields';
import type { PrintProgress } from '@shared/ipc/printing';
import { OffscreenWindow } from '../windows/offscreen-window';

/** Putting in page numbers can move a line, and so a page. */
const MOST_RENUMBERINGS = 3;

/** The page of everything that the document links to, by its element's id. */
async function pagesOfAnchors(pdf: Buffer): Promise<Record<string, number>> {
  if (!pdf.includes('/Dests')) return {};
  const { getDocumentProxy } = await import('unpdf');
  const proof = await getDocumentProxy(new Uint8Array(pdf));
  try {
    const anchors = (await proof.getDestinations()) as Record<string, [{ num: number; gen: number }]>;
    const pages: Record<string, number> = {};
    for (const [anchor, [page]] of Object.entries(anchors)) pages[anchor] = (await proof.getPageIndex(page)) + 1;
    return pages;
  } finally {
    await proof.destroy();
  }
}

async function typeset(
  page: OffscreenWindow,
  sheet: Printable,
  paper: Paper,
  report: (progress: PrintProgress) => void,
): Promise<Buffer> {
  report({ label: 'Laying out the pages', done: 0, total: 1 });
  const renderTasks = (await page.call('layOutSheet', sheet)) as string[];
  const total = renderTasks.length + 3;
  for (const [index, label] of renderTasks.entries()) {
    report({ label, done: index + 1, total });
    await page.call('runRenderTask', index);
  }
  const pull = (): Promise<Buffer> =>
    page.print({
      pageSize: paper,
      landscape: 'landscape' in sheet && sheet.landscape === true,
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    });
  report({ label: 'Printing the pages', done: total - 2, total });
  let pdf = await pull();
  // Page numbers are known only after printing, so it prints again until they stop changing.
  let numbered = {};
  for (let proof = 0; proof < MOST_RENUMBERINGS; proof++) {
    const pages = await pagesOfAnchors(pdf);
    if (JSON.stringify(pages) === JSON.stringify(numbered)) break;
    report({ label: 'Numbering the contents', done: total - 1, total });
    await page.call('numberPages', pages);
    numbered = pages;
    pdf = await pull();
  }
  return pdf;
}

/** Makes PDFs on pages out of sight, so that neither main nor the referee's window waits on one. */
class PdfPrinter {
  onProgress: (progress: PrintProgress | null) => void = () => undefined;
  private readonly running = new Set<OffscreenWindow>();

  /** Resolves to null if it is stopped. */
  async print(sheet: Printable, paper: Paper): Promise<Buffer | null> {
    const page = new OffscreenWindow('print.html');
    this.running.add(page);
    try {
      const pdf = await typeset(page, sheet, paper, (progress) => this.onProgress(progress));
      return this.running.has(page) ? pdf : null;
    } catch (error) {
      if (!this.running.has(page)) return null;
      throw new InputError(`The PDF could not be made: ${messageOf(error).replace(/\.$/, '')}.`);
    } finally {
      page.close();
      this.running.delete(page);
      if (this.running.size === 0) this.onProgress(null);
    }
  }

  stop(): void {
    const pages = [...this.running];
    this.running.clear();
    for (const page of pages) page.close();
  }
}

export const pdfPrinter = new PdfPrinter();
