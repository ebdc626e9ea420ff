import { type Pen, penFor } from '../canvas/pen';

/** Ground counts as black where its brightness, out of 255 and averaged over a patch, is below the first of these. */
const BLACK = { wholly: 19, not: 25 };
/** The patch, as a share of a square. A black line that is thinner than this is kept. */
const PATCH = 1 / 12;
/** A picture with less black ground than this share is printed as it is. */
const LEAST_SHARE = 0.02;
const LIGHTER = Uint8Array.from({ length: 256 }, (_, level) => 255 * (level / 255) ** 0.55);

/** For each pixel of a blurred picture, how far it lies in black ground, from 0 to 1. */
function blacknessOf(blurred: Uint8ClampedArray): Float32Array {
  return Float32Array.from({ length: blurred.length / 4 }, (_, pixel) => {
    const brightest = Math.max(blurred[pixel * 4] ?? 0, blurred[pixel * 4 + 1] ?? 0, blurred[pixel * 4 + 2] ?? 0);
    return Math.min(1, Math.max(0, (BLACK.not - brightest) / (BLACK.not - BLACK.wholly)));
  });
}

/**
 * Turns the black ground of a picture that was painted for a screen into bare paper, and lightens the rest of it.
 * `square` is a square's side in the canvas's pixels.
 */
export function spareInk(pen: Pen, square: number): void {
  const { width, height } = pen.canvas;
  const soft = penFor({ width, height });
  soft.filter = `blur(${Math.max(2, square * PATCH)}px)`;
  soft.drawImage(pen.canvas, 0, 0);
  const blackness = blacknessOf(soft.getImageData(0, 0, width, height).data);
  if (blackness.reduce((sum, share) => sum + share, 0) < LEAST_SHARE * blackness.length) return;
  const image = pen.getImageData(0, 0, width, height);
  const { data } = image;
  blackness.forEach((share, pixel) => {
    for (let at = pixel * 4; at < pixel * 4 + 3; at++)
      data[at] = 255 * share + (LIGHTER[data[at] ?? 0] ?? 0) * (1 - share);
  });
  pen.putImageData(image, 0, 0);
}
