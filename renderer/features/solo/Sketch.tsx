import { type KeyboardEvent, type PointerEvent, type ReactElement, useState } from 'react';
import type { Point } from '@shared/geometry/shapes';
import { type Shape, SHEET } from '@shared/model/content/solo-adventure';
import { ARROW_STEPS } from '../../canvas/camera';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { inLayers, onSheet, shapeAt, shapeOf, type SketchTool, TOOLS } from './drawing';

interface Props {
  /** The shapes that the adventure gives, which cannot be erased. */
  readonly given: readonly Shape[];
  readonly shapes: readonly Shape[];
  /** What a new room is marked with. Rooms that have it are picked out. */
  readonly label: string;
  readonly onChange: (shapes: Shape[]) => unknown;
}

const { columns, rows } = SHEET;
const GRID = [
  ...Array.from({ length: columns + 1 }, (_, x) => `M${x} 0V${rows}`),
  ...Array.from({ length: rows + 1 }, (_, y) => `M0 ${y}H${columns}`),
].join('');

function DrawnShape({
  shape: { kind, x, y, width, height, label },
  look,
}: {
  shape: Shape;
  look: string;
}): ReactElement {
  return (
    <g className={classes(kind, look)} transform={`translate(${x} ${y})`}>
      {kind === 'door' ? <rect x={-0.25} y={-0.25} width={0.5} height={0.5} /> : <rect width={width} height={height} />}
      {kind === 'stairs' && <path d="M0 .25h1M0 .5h1M0 .75h1" />}
      {label && (
        <text x={width / 2} y={height / 2}>
          {label}
        </text>
      )}
    </g>
  );
}

/** Squared paper. Drag to draw; or move with the arrows, and press Enter at each corner. */
export function Sketch({ given, shapes, label, onChange }: Props): ReactElement {
  const [tool, setTool] = useState<SketchTool>('Room');
  const [cursor, setCursor] = useState<Point>({ x: columns / 2 + 0.5, y: rows / 2 + 0.5 });
  const [corner, setCorner] = useState<Point | null>(null);
  const finish = (at: Point): void => {
    const erased = shapeAt(shapes, at);
    if (tool !== 'Erase') onChange([...shapes, shapeOf(tool, corner ?? at, at, label)]);
    else if (erased) onChange(shapes.filter((shape) => shape !== erased));
    setCorner(null);
  };
  const pointOf = ({ clientX, clientY, currentTarget }: PointerEvent): Point => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return onSheet({ x: ((clientX - left) / width) * columns, y: ((clientY - top) / height) * rows });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROW_STEPS[event.key];
    const stride = tool === 'Door' ? 0.5 : 1;
    if (arrow) setCursor(onSheet({ x: cursor.x + arrow.x * stride, y: cursor.y + arrow.y * stride }));
    else if (event.key === 'Escape') setCorner(null);
    else if (event.key !== 'Enter') return;
    else if (tool === 'Room' && !corner) setCorner(cursor);
    else finish(cursor);
    event.preventDefault();
  };
  const draft = corner && tool === 'Room' ? shapeOf(tool, corner, cursor, '') : null;
  return (
    <div className="stack sketch">
      <svg
        viewBox={`0 0 ${columns} ${rows}`}
        role="application"
        aria-label="Squared paper. Arrows move, and Enter draws."
        tabIndex={0}
        onKeyDown={onKeyDown}
        onPointerDown={(event) => {
          if (event.button !== 0) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          setCorner(pointOf(event));
          setCursor(pointOf(event));
        }}
        onPointerMove={(event) => corner && setCursor(pointOf(event))}
        onPointerUp={(event) => corner && finish(pointOf(event))}
      >
        <path className="grid" d={GRID} />
        {inLayers([...given, ...shapes]).map((shape, index) => (
          <DrawnShape
            key={index}
            shape={shape}
            look={classes(given.includes(shape) && 'given', label !== '' && shape.label === label && 'here')}
          />
        ))}
        {draft && <DrawnShape shape={{ ...draft, label: `${draft.width * 10} × ${draft.height * 10}` }} look="here" />}
        <circle className="cursor" cx={cursor.x} cy={cursor.y} r={0.22} />
      </svg>
      <div className="wrap">
        {TOOLS.map((each) => (
          <Button key={each} compact aria-pressed={tool === each} onClick={() => setTool(each)}>
            {each}
          </Button>
        ))}
        <span className="grow" />
        <Button compact look="quiet" disabled={shapes.length === 0} onClick={() => onChange([])}>
          Clear
        </Button>
      </div>
    </div>
  );
}
