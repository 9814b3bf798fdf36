// Stored images, decoded. A picture is made from its bytes and never from an address, so nothing can be fetched.

import type { StoredImage } from '../graph/model/project.ts';
import type { Vector } from '../math/vector.ts';
import { ProjectError } from '../values/wording.ts';

export interface ReadImage {
  readonly data: string;
  readonly size: Vector;
  /** True only if what is stored has fewer bytes than the file. */
  readonly wasShrunk: boolean;
}

export const STORED_IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'image/gif'];
/** A small file can hold a picture whose pixels would fill the memory. Its size is known before those are decoded. */
const MOST_PIXELS = 64_000_000;
const MOST_FILE_BYTES = 64 * 1024 * 1024;
/** A larger image is encoded again, since every draft and link carries it. */
const MOST_KEPT_BYTES = 2 * 1024 * 1024;
const QUALITY = 0.85;
export const LONGEST_BACKDROP = 4096;

/** Throws a `ProjectError` if it is damaged or too large. */
export async function loadImage(blob: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  const isLoaded = new Promise((resolve) =>
    Object.assign(image, { onload: () => resolve(true), onerror: () => resolve(false) }),
  );
  image.src = URL.createObjectURL(blob);
  const isImage = await isLoaded;
  URL.revokeObjectURL(image.src);
  if (!isImage)
    throw new ProjectError('It is damaged, or not an image that this browser reads. Save it as PNG, JPEG or WebP.');
  if (image.width * image.height > MOST_PIXELS) {
    throw new ProjectError(
      `It is ${image.width} by ${image.height} pixels, more than the limit of 64 million. Crop it, or scale it down.`,
    );
  }
  return image;
}

/** The context of a new canvas that is in no page. */
export function blankContext(width: number, height: number): CanvasRenderingContext2D {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext(
    '2d',
  ) as CanvasRenderingContext2D;
}

export function drawnAt(image: HTMLImageElement, width: number): HTMLCanvasElement {
  const height = Math.max(1, Math.round((width * image.height) / image.width));
  const context = blankContext(width, height);
  const { canvas } = context;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

function isOpaque(canvas: HTMLCanvasElement): boolean {
  const { data } = (canvas.getContext('2d') as CanvasRenderingContext2D).getImageData(
    0,
    0,
    canvas.width,
    canvas.height,
  );
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] !== 255) return false;
  return true;
}

function encoded(canvas: HTMLCanvasElement, type: string): Promise<Blob> {
  const refusal = new ProjectError('This browser could not compress it. Crop it, or scale it down.');
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(refusal)), type, QUALITY),
  );
}

function smaller(first: Blob, second: Blob): Blob {
  return second.size < first.size ? second : first;
}

/** Safari cannot encode WebP, and gives PNG in silence. JPEG is smaller for a photo, but has no transparency. */
async function compressed(canvas: HTMLCanvasElement): Promise<Blob> {
  const blob = await encoded(canvas, 'image/webp');
  if (blob.type === 'image/webp' || !isOpaque(canvas)) return blob;
  return smaller(blob, await encoded(canvas, 'image/jpeg'));
}

function dataUrlOf(blob: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve) => reader.addEventListener('load', () => resolve(String(reader.result))));
}

/** Throws a `ProjectError` that says what to do when the file cannot be used. */
export async function readImage(file: File, longestSide: number): Promise<ReadImage> {
  if (file.size > MOST_FILE_BYTES)
    throw new ProjectError('It is larger than the limit of 64 MB. Crop it, or save it as JPEG or WebP.');
  if (file.type === 'image/svg+xml') throw new ProjectError('An SVG cannot be stored as a picture. Export it as PNG.');
  const image = await loadImage(file);
  const size: Vector = [image.width, image.height];
  const share = Math.min(1, longestSide / Math.max(...size));
  const isStorable = STORED_IMAGE_TYPES.includes(file.type);
  if (share === 1 && file.size <= MOST_KEPT_BYTES && isStorable)
    return { data: await dataUrlOf(file), size, wasShrunk: false };
  const redrawn = await compressed(drawnAt(image, Math.ceil(image.width * share)));
  const kept = isStorable ? smaller(file, redrawn) : redrawn;
  return { data: await dataUrlOf(kept), size, wasShrunk: kept.size < file.size };
}

/** As a data URL. Pixel art is kept exactly, unless that makes it large. */
export async function readCanvas(canvas: HTMLCanvasElement): Promise<string> {
  const exact = await encoded(canvas, 'image/png');
  return dataUrlOf(exact.size <= MOST_KEPT_BYTES ? exact : smaller(exact, await compressed(canvas)));
}

async function decode({ data }: StoredImage): Promise<HTMLImageElement> {
  const [, type, base64 = ''] = data.split(/^data:|;base64,/);
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return loadImage(new Blob([bytes], { type }));
}

const decoding = new WeakMap<StoredImage, Promise<HTMLImageElement | undefined>>();
const decoded = new WeakMap<StoredImage, HTMLImageElement>();

/** Undefined for one that is damaged or too large. Each is decoded once. */
export function decodeImage(stored: StoredImage): Promise<HTMLImageElement | undefined> {
  const keep = (image: HTMLImageElement): HTMLImageElement | undefined => decoded.set(stored, image).get(stored);
  const image = decoding.get(stored) ?? decode(stored).then(keep, () => undefined);
  decoding.set(stored, image);
  return image;
}

/** Undefined until `decodeImage` has finished with it. */
export function decodedImage(
  images: readonly StoredImage[] | undefined,
  id: string | undefined,
): HTMLImageElement | undefined {
  const stored = images?.find((image) => image.id === id);
  return stored && decoded.get(stored);
}
