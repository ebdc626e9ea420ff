import { useEffect, useState } from 'react';
import type { getDocumentProxy } from 'unpdf';
import { messageOf } from '@shared/base/errors';
import type { Paper } from '@shared/ipc/fields';
import type { PrintOrder } from '@shared/ipc/printing';
import type { Campaign } from '@shared/model/campaign/campaign';
import { stopPrinting } from './progress';

export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** `shape` is a page's width over its height. */
type PdfPreview = { readonly pdf: Pdf; readonly shape: number } | { readonly failure: string };

interface PreviewOrder {
  readonly order: PrintOrder;
  readonly paper: Paper;
  /** A change to it calls for a new preview. */
  readonly campaign: Campaign;
}

/** Waiting this long makes several quick changes start one PDF. */
const PAUSE_MS = 200;

const CANCELLED: PdfPreview = { failure: 'The preview was cancelled.' };

async function previewOf({ order, paper }: PreviewOrder): Promise<PdfPreview> {
  const [answer, { getDocumentProxy }] = await Promise.all([
    window.lanthorn.previewPdf({ order, paper }),
    import('unpdf'),
  ]);
  if (!answer.ok) return { failure: answer.message };
  if (!answer.value) return CANCELLED;
  const pdf = await getDocumentProxy(new Uint8Array(answer.value));
  const { width, height } = (await pdf.getPage(1)).getViewport({ scale: 1 });
  return { pdf, shape: width / height };
}

/** The preview, which is null while it is being made, and a way to cancel it at any moment. */
export function usePreview(wanted: PreviewOrder): [preview: PdfPreview | null, cancel: () => void] {
  const [unwanted, setUnwanted] = useState<PreviewOrder | null>(null);
  const cancelled = unwanted === wanted;
  const [made, setMade] = useState<{ wanted: PreviewOrder; preview: PdfPreview } | null>(null);
  useEffect(() => {
    if (cancelled) return undefined;
    let making: Promise<PdfPreview> | undefined;
    let current = true;
    const timer = setTimeout(() => {
      making = previewOf(wanted).catch((error: unknown) => ({
        failure: `The preview could not be shown: ${messageOf(error)}`,
      }));
      void making.then((preview) => current && setMade({ wanted, preview }));
    }, PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
      if (making) stopPrinting();
      void making?.then((preview) => ('pdf' in preview ? preview.pdf.destroy() : undefined));
    };
  }, [wanted, cancelled]);
  const preview = made?.wanted === wanted ? made.preview : null;
  return [cancelled ? CANCELLED : preview, () => setUnwanted(wanted)];
}
