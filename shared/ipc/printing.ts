import { z } from 'zod';
import type { Region } from '../geometry/region';
import type { Box, Point } from '../geometry/shapes';
import type { Room } from '../model/campaign/adventure';
import type { Campaign } from '../model/campaign/campaign';
import type { Encounter } from '../model/campaign/encounter';
import type { Feature } from '../model/campaign/map';
import { id, type Id } from '../model/fields';
import type { Ground } from '../player-view/tiles';
import { nothing, paper, type Printable } from './fields';

/** Part of a map, in cells of side `cell`. */
export interface MapPart {
  readonly cell: number;
  readonly region: Region;
}

/** A map as it is to be printed. */
export interface MapPrint extends Ground {
  readonly features: readonly Feature[];
  /** Whether this is the referee's copy. */
  readonly secrets: boolean;
  readonly rooms: readonly { readonly number: string; readonly name: string; readonly at: Point }[];
  /** When given, the rest is left blank. */
  readonly only: MapPart | null;
  /** What is painted over as solid rock. */
  readonly rock: MapPart | null;
}

export interface MapSheet extends Printable {
  readonly document: 'Map';
  readonly print: MapPrint;
  readonly tiled: boolean;
  readonly landscape: boolean;
  /** The part of the map on each page, and where that page lies among the others. */
  readonly pages: readonly { readonly box: Box; readonly label: string }[];
}

/** A map, cropped to the part that has something on it. */
export interface MapPlate {
  readonly name: string;
  readonly print: MapPrint;
  readonly box: Box;
}

/** For the referee's eyes: it carries the campaign, from which the page works out the rest. */
export interface RefereeSheet extends Printable {
  readonly campaign: Campaign;
  readonly encounters: readonly Encounter[];
  readonly maps: Readonly<Record<Id, MapPlate>>;
  readonly parts: readonly PrintPart[];
}

export interface BookletSheet extends RefereeSheet {
  readonly document: 'Booklet';
  readonly rooms: readonly Room[];
  /** False when it holds chosen encounters only. */
  readonly whole: boolean;
}

/** All that the players' handout is made from. Nothing else of the campaign reaches its page. */
export interface HandoutSheet extends Printable {
  readonly document: 'Handout';
  readonly campaignName: string;
  readonly rulesName: string;
  readonly party: readonly { readonly name: string; readonly calling: string; readonly player: string }[];
  readonly places: readonly { readonly title: string; readonly text: string }[];
  readonly maps: readonly Omit<MapPlate, 'name'>[];
}

export const PRINT_KINDS = ['booklet', 'cards', 'screen', 'handout'] as const;
export type PrintKind = (typeof PRINT_KINDS)[number];

/** What may be left out of a document, or added to it. */
const part = z.enum(['maps', 'wandering', 'odds', 'monsters', 'every-table']);
export type PrintPart = z.infer<typeof part>;
export const USUAL_PARTS: readonly PrintPart[] = ['maps', 'wandering', 'odds', 'monsters'];

const printOrder = z.object({
  kind: z.enum(PRINT_KINDS),
  /** Null for the whole adventure. */
  encounterIds: z.array(id).readonly().nullable(),
  parts: z.array(part).readonly(),
});
export type PrintOrder = z.infer<typeof printOrder>;

const copy = z.enum(['referee', 'players', 'explored', 'tiles']);
export type MapCopy = z.infer<typeof copy>;

export const PRINT_REQUESTS = {
  exportMap: z.object({ id, copy, paper }),
  exportEncounter: z.object({ id, paper }),
  previewPdf: z.object({ order: printOrder, paper }),
  savePreview: nothing,
  /** Stops the PDF that is being made, and forgets the preview. */
  stopPrinting: nothing,
};

export interface PrintReplies {
  exportMap: string | null;
  exportEncounter: string | null;
  previewPdf: Uint8Array | null;
  savePreview: string | null;
}

export interface PrintProgress {
  readonly label: string;
  readonly done: number;
  readonly total: number;
}

/** The progress is null once no PDF is being made. */
export interface PrintEvent {
  readonly kind: 'printing';
  readonly progress: PrintProgress | null;
}
