// A plan in black lines on a clear ground cannot be seen on a dark floor, nor one in white lines on a light floor.
import { blankContext } from '../../state/images.ts';

const SAMPLE_SIDE = 256;
/** A picture that covers more of its area than this brings its own ground. */
const MOST_COVERED = 0.5;
/** Ink within this of the floor's end of the scale, from black at 0 to white at 1, is lost on it. */
const LOST_WITHIN = 0.25;

interface Ink {
  /** The share of the picture that is not clear. */
  readonly coverage: number;
  readonly lightness: number;
}

function inkOf(picture: HTMLCanvasElement): Ink {
  const context = blankContext(SAMPLE_SIDE, SAMPLE_SIDE);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  const { data } = context.getImageData(0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  let [covered, light] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3]! / 255;
    covered += alpha;
    light += (alpha * (data[at]! + data[at + 1]! + data[at + 2]!)) / (3 * 255);
  }
  return { coverage: covered / SAMPLE_SIDE ** 2, lightness: light / covered };
}

function negativeOf(picture: HTMLCanvasElement): HTMLCanvasElement {
  const context = blankContext(picture.width, picture.height);
  context.fillStyle = 'white';
  context.fillRect(0, 0, picture.width, picture.height);
  context.globalCompositeOperation = 'difference';
  context.drawImage(picture, 0, 0);
  context.globalCompositeOperation = 'destination-in';
  context.drawImage(picture, 0, 0);
  return context.canvas;
}

const examined = new WeakMap<HTMLCanvasElement, { readonly ink: Ink; negative?: HTMLCanvasElement }>();

/** The picture, or its negative if it is lines that would be lost on the floor. */
export function visibleOnFloor(picture: HTMLCanvasElement, isFloorDark: boolean): HTMLCanvasElement {
  const known = examined.get(picture) ?? { ink: inkOf(picture) };
  examined.set(picture, known);
  const { coverage, lightness } = known.ink;
  const isLost = coverage <= MOST_COVERED && (isFloorDark ? lightness : 1 - lightness) < LOST_WITHIN;
  if (!isLost) return picture;
  known.negative ??= negativeOf(picture);
  return known.negative;
}
