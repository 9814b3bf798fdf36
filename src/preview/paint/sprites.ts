// Small ready-made copies of what would be slow to draw in full, many times or on every frame.

import { blankContext, drawnAt } from '../../state/images.ts';
import type { LookPainter } from './looks/brush.ts';

/** A look's sprite spans this many of its units, with the agent in the middle. */
export const LOOK_SPAN = 8;
const MOST_KEPT = 12;
const WIDEST_LOOK = 512;

const copies = new WeakMap<object, Map<string, HTMLCanvasElement>>();

/** Widths go up in doubles, so that zooming makes few copies. */
function copyOf(
  original: object,
  pixels: number,
  widest: number,
  color: string,
  make: (width: number) => HTMLCanvasElement,
): HTMLCanvasElement {
  const width = Math.min(widest, 2 ** Math.ceil(Math.log2(Math.max(1, pixels * devicePixelRatio))));
  const kept = copies.get(original) ?? new Map<string, HTMLCanvasElement>();
  const key = `${width} ${color}`;
  if (!kept.has(key) && kept.size >= MOST_KEPT) kept.clear();
  const copy = kept.get(key) ?? make(width);
  copies.set(original, kept.set(key, copy));
  return copy;
}

/** About `pixels` wide on the screen. A colour multiplies it, so what is white takes the colour and what is black stays. */
export function imageSprite(image: HTMLImageElement, pixels: number, color = ''): HTMLCanvasElement {
  return copyOf(image, pixels, image.width, color, (width) => {
    const canvas = drawnAt(image, width);
    if (color === '') return canvas;
    const context = canvas.getContext('2d')!;
    Object.assign(context, { globalCompositeOperation: 'multiply', fillStyle: color });
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.globalCompositeOperation = 'destination-in';
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas;
  });
}

export function lookSprite(paint: LookPainter, pixels: number, color: string): HTMLCanvasElement {
  return copyOf(paint, pixels, WIDEST_LOOK, color, (width) => {
    const context = blankContext(width, width);
    context.setTransform(width / LOOK_SPAN, 0, 0, width / LOOK_SPAN, width / 2, width / 2);
    paint(context, color, 0.5);
    return context.canvas;
  });
}
