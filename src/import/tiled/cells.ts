// Unpacks a tile layer into global tile ids, which hold their flips in their top four bits.
import { Gunzip, Unzlib } from 'fflate';
import { Decompress as Unzstd } from 'fzstd';
import type { Area } from '../../math/vector.ts';
import { ProjectError, quote, withCommas } from '../../values/wording.ts';
import { areaHolding } from '../areas.ts';
import { wrongCellCount } from '../reading.ts';
import type { MapChunk, MapLayer, TiledMap } from './schema.ts';

interface Unpacker {
  push(bytes: Uint8Array, isLast: boolean): void;
}

const UNPACKERS = new Map<string, new (take: (bytes: Uint8Array) => void) => Unpacker>([
  ['zlib', Unzlib],
  ['gzip', Gunzip],
  ['zstd', Unzstd],
]);
const BYTES_PER_CELL = 4;
/** Data is unpacked in pieces, so that what is far larger than its layer is refused early. */
const PIECE_BYTES = 16_384;
const LARGEST_ID = 0xffffffff;

function unpacked(text: string, compression: string | undefined, count: number): Uint8Array {
  const Unpacker = UNPACKERS.get(compression ?? '');
  if (compression && !Unpacker)
    throw new ProjectError(`Its compression is ${quote(compression)}. Save it as CSV, or with zlib, gzip or zstd.`);
  const bytes = new Uint8Array(count * BYTES_PER_CELL);
  let length = 0;
  const take = (piece: Uint8Array): void => {
    if (length + piece.length > bytes.length) throw wrongCellCount('more', count);
    bytes.set(piece, length);
    length += piece.length;
  };
  try {
    const packed = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    const unpacker = Unpacker ? new Unpacker(take) : { push: take };
    for (let start = 0; start < packed.length; start += PIECE_BYTES)
      unpacker.push(packed.subarray(start, start + PIECE_BYTES), start + PIECE_BYTES >= packed.length);
  } catch (failure) {
    throw failure instanceof ProjectError
      ? failure
      : new ProjectError(`Its ${compression || 'base64'} data is damaged.`);
  }
  if (length < bytes.length) throw wrongCellCount(withCommas(Math.floor(length / BYTES_PER_CELL)), count);
  return bytes;
}

function idsOf({ data, width, height }: MapChunk, { encoding, compression }: MapLayer): Uint32Array {
  const count = width * height;
  if (typeof data === 'string' && encoding === 'base64') {
    const view = new DataView(unpacked(data, compression, count).buffer);
    return new Uint32Array(count).map((_, index) => view.getUint32(index * BYTES_PER_CELL, true));
  }
  const list = typeof data === 'string' ? (data.match(/[^\s,]+/g) ?? []) : data;
  if (list.length !== count) throw wrongCellCount(withCommas(list.length), count);
  return Uint32Array.from(list, (given, index) => {
    const id = Number(given);
    if (Number.isInteger(id) && id >= 0 && id <= LARGEST_ID) return id;
    throw new ProjectError(
      `Its cell in column ${index % width} and row ${Math.floor(index / width)} is ${quote(given)}, which is no tile.`,
    );
  });
}

/** A map that is not infinite has one. */
export function chunksOf({ chunks, data, width, height }: MapLayer, map: TiledMap): MapChunk[] {
  // An empty layer of an infinite map has neither chunks nor cells.
  if (chunks || map.infinite || data === undefined) return chunks ?? [];
  return [{ x: 0, y: 0, width: width ?? map.width, height: height ?? map.height, data }];
}

/** In cells. There must be a chunk. */
export function areaOfChunks(chunks: readonly MapChunk[]): Area {
  return areaHolding(chunks.map(({ x, y, width, height }) => [x, y, width, height]));
}

/** Row by row, over the area of all the chunks. */
export function idsOfChunks(chunks: readonly MapChunk[], layer: MapLayer): Uint32Array {
  const [left, top, columns, rows] = areaOfChunks(chunks);
  const ids = new Uint32Array(columns * rows);
  if (chunks.reduce((total, { width, height }) => total + width * height, 0) > ids.length)
    throw new ProjectError('Its chunks overlap.');
  for (const chunk of chunks) {
    const own = idsOf(chunk, layer);
    for (let row = 0; row < chunk.height; row++)
      ids.set(
        own.subarray(row * chunk.width, (row + 1) * chunk.width),
        (chunk.y - top + row) * columns + chunk.x - left,
      );
  }
  return ids;
}
