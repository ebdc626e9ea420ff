import { create } from 'zustand';
import type { Template } from '@shared/engine/map/templates';
import type { Point } from '@shared/geometry/shapes';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { GameMap } from '@shared/model/campaign/map';
import type { Id } from '@shared/model/fields';
import { useView } from '../../state/view';

export const TOOLS = ['Move', 'Reveal', 'Measure', 'Template', 'Draw'] as const;
export const FOG_SHAPES = ['Room or box', 'Brush', 'Lasso'] as const;
export const PENS = [
  'Room',
  'Round room',
  'Corridor',
  'Wall',
  'Door',
  'Secret door',
  'Stairs',
  'Trap',
  'Light',
  'Label',
  'Room number',
  'Erase',
] as const;

export type DrawingTool = (typeof PENS)[number];

/** What the pointer does on a map, and what it has picked. None of it is part of the campaign. */
export interface Toolbox {
  readonly tool: (typeof TOOLS)[number] | 'Align' | 'Place party';
  readonly snap: boolean;
  readonly hiding: boolean;
  readonly fogShape: (typeof FOG_SHAPES)[number];
  readonly pen: DrawingTool;
  readonly template: Template;
  /** Whether the template is a spell's, which brings its own damage and save. */
  readonly forPower: boolean;
  /** The stroke that left a ruler or template lying on the map. */
  readonly laid: Stroke | null;
  /** Those whom the template that was last laid crosses again as it rebounds. */
  readonly crossedTwice: readonly Id[];
  /** The room, feature or encounter whose card is open. */
  readonly picked: Id | null;
}

/** Whether the selected tool takes one point rather than a stroke. */
export function wantsPoint({ tool, pen }: Toolbox): boolean {
  return tool === 'Place party' || (tool === 'Draw' && ['Trap', 'Label', 'Room number'].includes(pen));
}

export const useToolbox = create<Toolbox>(() => ({
  tool: 'Move',
  snap: true,
  hiding: false,
  fogShape: 'Room or box',
  pen: 'Room',
  template: { shape: 'circle', feet: 20 },
  forPower: false,
  laid: null,
  crossedTwice: [],
  picked: null,
}));

export function takeTool(tool: Toolbox['tool']): void {
  useToolbox.setState({ tool, forPower: false, laid: null, picked: null });
}

/** Takes up the template tool: the next click on the table's map lays it, and selects whoever is inside. */
export function placeTemplate(template: Template): void {
  useToolbox.setState({ tool: 'Template', template, forPower: true, laid: null, picked: null });
  useView.setState({ screenRaised: false });
}

export function pick(picked: Id | null): void {
  useToolbox.setState({ picked });
}

// A drawing tool left selected in Map would draw where the referee means to move a token.
useView.subscribe(({ place }, before) => {
  if (place === 'Table' && before.place !== 'Table') takeTool('Move');
});

/** A press of the pointer and wherever it has gone since, in the map's pixels. */
export interface Stroke {
  readonly from: Point;
  readonly to: Point;
  readonly path: readonly Point[];
  readonly dragged: boolean;
}

export interface ToolContext {
  readonly campaign: Campaign;
  readonly map: GameMap;
  readonly toolbox: Toolbox;
}

/** What a stroke looks like while it is made, and what it does when it is let go. */
export interface StrokeResult {
  readonly shapes?: readonly (readonly Point[])[];
  readonly line?: readonly Point[];
  readonly lineWidth?: number;
  readonly words?: string;
  /** Whether the words tell of a broken rule. */
  readonly warns?: boolean;
  readonly finish?: () => void;
}
