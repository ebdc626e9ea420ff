import { crc32, deflateSync } from 'node:zlib';

/** A grey PNG whose shade at each pixel is given. */
export function png(width: number, height: number, shade: (x: number, y: number) => number = () => 160) {
  const chunk = (type: string, data: Buffer) => {
    const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
    whole.writeUInt32BE(data.length);
    whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
    return whole;
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const rows = Buffer.alloc((width + 1) * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) rows[y * (width + 1) + 1 + x] = shade(x, y);
  const signature = Buffer.from('89504e470d0a1a0a', 'hex');
  return Buffer.concat([
    signature,
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(rows, { level: 1 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

export const line = (...numbers: number[]) =>
  numbers.flatMap((x, index) => (index % 2 === 0 ? { x, y: numbers[index + 1] } : []));

/** Universal VTT, 14 by 8 squares of 64 pixels: a west room and an east room, with a door between them in row 3. */
export function twoRooms(picture: Buffer | null = png(896, 512)) {
  return {
    format: 0.3,
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 14, y: 8 }, pixels_per_grid: 64 },
    line_of_sight: [line(1, 1, 13, 1, 13, 7, 1, 7, 1, 1), line(7, 1, 7, 3), line(7, 4, 7, 7)],
    portals: [{ bounds: line(7, 3, 7, 4), closed: true }],
    lights: [],
    image: picture?.toString('base64'),
  };
}

/** The middle of a square of 64 pixels. */
export const square = (column: number, row: number) => ({ x: (column + 0.5) * 64, y: (row + 0.5) * 64 });

/** The middle of a quarter of a square, where a man stands when the squares are of 10 ft. It is the lower right one. */
export const quarter = (column: number, row: number) => square(column + 0.25, row + 0.25);
