import { roundLength } from '../../state/level.ts';
import { type Easel, paintText } from './easel.ts';

/** In pixels. */
const LONGEST = 100;
const INSET = 20;

export function paintScaleBar(easel: Easel, unit: string): void {
  const { context, pixel, colors, view } = easel;
  const length = roundLength(LONGEST * pixel);
  const [x, y] = [view.left + INSET * pixel, view.bottom - (INSET / 2) * pixel];
  context.beginPath();
  context.moveTo(x, y - 4 * pixel);
  context.lineTo(x, y);
  context.lineTo(x + length, y);
  context.lineTo(x + length, y - 4 * pixel);
  for (const [strokeStyle, pixels] of [
    [colors.floor, 3.5],
    [colors.soft, 1.25],
  ] as const) {
    Object.assign(context, { strokeStyle, lineWidth: pixels * pixel });
    context.stroke();
  }
  paintText(easel, `${length} ${unit}`, x + length / 2, y - 5 * pixel, colors.soft);
}
