import type { ClassIndex } from '@shared/rules/api/classes';
import { characterIcon } from '@shared/engine/party/classes';
import type { Portraits } from '@shared/engine/party/portraits';
import { ClassIndexContext, PicturesContext, PortraitsContext } from './pictures';
import { type ReactElement, useContext } from 'react';
import { type Creature, isFoe } from '@shared/model/campaign/creature';
import { pictureOf } from '@shared/model/campaign/pictures';
import { bundledOutline, iconFor } from '@shared/packs/icons';
import outlines from 'virtual:game-icons';

/** One of `INTERFACE_ICONS`, or a monster's icon. */
export type IconName = string;

function outlineOf(name: IconName): string | undefined {
  return outlines[name] ?? bundledOutline(name);
}

export function Icon({
  name,
  size = 22,
  className,
}: {
  name: IconName;
  size?: number | string;
  className?: string;
}): ReactElement {
  return (
    <svg viewBox="0 0 512 512" width={size} height={size} className={className} aria-hidden>
      <path fill="currentColor" d={outlineOf(name)} />
    </svg>
  );
}

const VIEW_BOX = 512;
const images = new Map<string, string>();

/** An icon as a CSS bitmap, fine enough for that size. Hundreds of bitmaps draw far quicker than SVG paths. */
export function iconImage(name: IconName, colour: string, size: number): string {
  const pixels = Math.min(VIEW_BOX, 2 ** Math.ceil(Math.log2(size * devicePixelRatio)));
  const key = `${name} ${colour} ${pixels}`;
  const known = images.get(key);
  if (known) return known;
  const canvas = Object.assign(document.createElement('canvas'), { width: pixels, height: pixels });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (pen) {
    pen.scale(pixels / VIEW_BOX, pixels / VIEW_BOX);
    pen.fillStyle = colour;
    pen.fill(new Path2D(outlineOf(name)));
  }
  const image = `url("${canvas.toDataURL()}")`;
  images.set(key, image);
  return image;
}

export function iconOf(index: ClassIndex | undefined, creature: Creature, portraits?: Portraits): IconName {
  if (isFoe(creature)) return iconFor(creature.monster);
  return portraits?.[creature.id] ?? creature.portrait ?? (index ? characterIcon(index, creature) : 'visored-helm');
}

export function Portrait({ creature, size = 22 }: { creature: Creature; size?: number }): ReactElement {
  const pictures = useContext(PicturesContext);
  const index = useContext(ClassIndexContext);
  const portraits = useContext(PortraitsContext);
  const picture = isFoe(creature) && pictureOf(creature.monster, pictures);
  if (picture) {
    const style = { flex: 'none', borderRadius: '18%', objectFit: 'cover' } as const;
    return <img src={picture} alt="" width={size} height={size} draggable={false} style={style} />;
  }
  return (
    <Icon
      name={iconOf(index, creature, portraits)}
      size={size}
      className={isFoe(creature) ? 'side-monsters' : 'side-party'}
    />
  );
}
