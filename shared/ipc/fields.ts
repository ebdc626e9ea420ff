import { z } from 'zod';

export const nothing = z.undefined();
/** Null where main is to ask for one in a native dialog. */
export const path = z.string().min(1).max(4096).nullable();

export const PAPERS = ['A4', 'Letter'] as const;
export const paper = z.enum(PAPERS);
export type Paper = z.infer<typeof paper>;

/** Something to print. `document` names its component, a file in `renderer/print/documents`. */
export interface Printable {
  readonly document: string;
  readonly title: string;
}
