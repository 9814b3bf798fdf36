import type { SceneTarget } from '../../scene/scene.ts';
import { addCircle, type Easel } from './easel.ts';

const HOLES = [
  [-6, 3.5, 2.1],
  [1.5, 5, 1.5],
  [7, 2.2, 1.9],
] as const;

function fillShape(context: CanvasRenderingContext2D, color: string, trace: () => void): void {
  context.beginPath();
  trace();
  context.closePath();
  context.fillStyle = color;
  context.fill();
  context.stroke();
}

/** A wedge of cheese about 24 units wide, centred on the origin. */
function paintCheese(context: CanvasRenderingContext2D): void {
  context.strokeStyle = '#b98108';
  context.lineWidth = 1;
  context.lineJoin = 'round';
  fillShape(context, '#f5bd2e', () => context.rect(-12, -1.5, 24, 10));
  fillShape(context, '#ffdd75', () => {
    context.moveTo(-12, -1.5);
    context.lineTo(3, -10);
    context.quadraticCurveTo(11, -8, 12, -1.5);
  });
  context.beginPath();
  for (const [x, y, radius] of HOLES) addCircle(context, x, y, radius);
  context.fillStyle = '#d3950c';
  context.fill();
}

function paintCrosshair(context: CanvasRenderingContext2D): void {
  context.beginPath();
  addCircle(context, 0, 0, 7);
  for (const [x, y] of [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ] as const) {
    context.moveTo(3.5 * x, 3.5 * y);
    context.lineTo(11 * x, 11 * y);
  }
  context.strokeStyle = '#d99a06';
  context.lineWidth = 2.25;
  context.lineCap = 'round';
  context.stroke();
}

/** A target looks like cheese if that is what it is called. */
export function paintTarget(context: CanvasRenderingContext2D, id: string): void {
  if (/cheese/i.test(id)) paintCheese(context);
  else paintCrosshair(context);
}

/** It has its true size close up, and stays easy to see and to grab from afar. */
export function targetSize(scale: number, pixel: number): number {
  return Math.max(scale, 0.85 * pixel);
}

export function paintTargetAt({ context, pixel }: Easel, { id, position: [x, y] }: SceneTarget, scale: number): void {
  context.save();
  context.translate(x, y);
  context.scale(targetSize(scale, pixel), targetSize(scale, pixel));
  paintTarget(context, id);
  context.restore();
}
