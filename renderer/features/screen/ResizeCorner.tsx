import { type PointerEvent, type ReactElement, useState } from 'react';
import { LEAF_COLUMNS } from '@shared/model/campaign/panels';

/** A drag that is this nearly level changes only the width. */
const LEVEL = 16;

interface Props {
  /** `pixels` is undefined where the height is to stay as it is. */
  readonly onResize: (columns: number, pixels: number | undefined) => void;
}

/** The corner of a panel, which is dragged to size it. The keyboard does the same from the panel's grip. */
export function ResizeCorner({ onResize }: Props): ReactElement {
  const [size, setSize] = useState<{ columns: number; width: number; height: number; isLevel: boolean } | null>(null);
  const follow = ({ currentTarget, pointerId, clientX, clientY }: PointerEvent<HTMLElement>): void => {
    const panel = currentTarget.parentElement;
    if (!panel?.parentElement || !currentTarget.hasPointerCapture(pointerId)) return;
    const [{ left, top, bottom }, zoom] = [panel.getBoundingClientRect(), panel.currentCSSZoom];
    const column = panel.parentElement.offsetWidth / LEAF_COLUMNS;
    const columns = Math.max(1, Math.min(LEAF_COLUMNS, Math.round((clientX - left) / zoom / column)));
    const isLevel = Math.abs(clientY - bottom) < LEVEL * zoom;
    setSize({ columns, isLevel, width: columns * column, height: ((isLevel ? bottom : clientY) - top) / zoom });
  };
  return (
    <>
      <div
        className="resize-corner"
        title="Drag to resize"
        onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
        onPointerMove={follow}
        onPointerUp={() => size && onResize(size.columns, size.isLevel ? undefined : size.height)}
        onLostPointerCapture={() => setSize(null)}
      />
      {size && <div className="resize-outline" style={{ width: size.width, height: size.height }} />}
    </>
  );
}
