import { roundLength } from '../../state/level.ts';
import { type Easel, paintText } from './easel.ts';

/** In pixels. */
const LONGEST = 100;
const INSET = 20;

export function paintScaleBar(easel: Easel, unit: string): void {
  const { context, pixel, colors, view } = easel;
  const length = roundLength(LONGEST * pixel);
  const [x, y] = [view.left + INSET * pixel, view.bottom - (INSET / 2 + 2) * pixel];
  context.beginPath();
  context.roundRect(x - 6 * pixel, y - 18 * pixel, length + 12 * pixel, 23 * pixel, 5 * pixel);
  Object.assign(context, { fillStyle: colors.floor, globalAlpha: 0.85 });
  context.fill();
  context.globalAlpha = 1;
  context.beginPath();
  context.moveTo(x, y - 4 * pixel);
  context.lineTo(x, y);
  context.lineTo(x + length, y);
  context.lineTo(x + length, y - 4 * pixel);
  Object.assign(context, { strokeStyle: colors.soft, lineWidth: 1.25 * pixel });
  context.stroke();
  paintText(easel, `${length} ${unit}`, x + length / 2, y - 5 * pixel, colors.soft);
}
