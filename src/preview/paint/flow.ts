import { isFreeCell } from '../../kernels/fields/terrain.ts';
import type { RunningField } from '../../runtime/flow-fields.ts';
import { centreOf } from '../../scene/field-grid.ts';
import { addCircle, type Easel, inBatches } from './easel.ts';

/** In pixels. */
const ARROW_SPACING = 17;
const LONGEST_ARROW = 7;

/** Arrows for some of the cells, the painted ones in their own colour, and for a filled field a red dot where there is room but no way to its goal. */
export function paintFlow(
  { context, pixel, colors, view }: Easel,
  { grid, flow, unpainted, fill }: RunningField,
): void {
  const stride = Math.ceil((ARROW_SPACING * pixel) / grid.cell);
  const shown = (count: number, from: number, to: number): number[] =>
    Array.from({ length: Math.ceil(count / stride) }, (_, step) =>
      Math.min(count - 1, step * stride + (stride >> 1)),
    ).filter((place) => (place + 1) * grid.cell >= from && place * grid.cell <= to);
  const columns = shown(grid.columns, view.left, view.right);
  const cells = shown(grid.rows, view.top, view.bottom)
    .flatMap((row) => columns.map((column) => row * grid.columns + column))
    .filter((index) => !fill || isFreeCell(fill.terrain, index));
  const addArrow = (index: number): void => {
    const [x, y] = centreOf(grid, index);
    const [alongX, alongY] = [flow.x[index]! * LONGEST_ARROW * pixel, flow.y[index]! * LONGEST_ARROW * pixel];
    if (alongX === 0 && alongY === 0) return;
    context.moveTo(x - alongX, y - alongY);
    context.lineTo(x + alongX, y + alongY);
    context.moveTo(x + 0.35 * (alongX - alongY), y + 0.35 * (alongY + alongX));
    context.lineTo(x + alongX, y + alongY);
    context.lineTo(x + 0.35 * (alongX + alongY), y + 0.35 * (alongY - alongX));
  };
  const isPainted = (index: number): boolean =>
    flow.x[index] !== unpainted.x[index] || flow.y[index] !== unpainted.y[index];
  const strokeArrows = (chosen: readonly number[], strokeStyle: string, pixels: number): void => {
    Object.assign(context, { strokeStyle, lineWidth: pixels * pixel });
    inBatches(
      context,
      0,
      chosen.length,
      (at) => addArrow(chosen[at]!),
      () => context.stroke(),
    );
  };
  strokeArrows(cells.filter(isPainted), colors.traced, 1.5);
  Object.assign(context, { fillStyle: colors.danger, globalAlpha: 0.6 });
  strokeArrows(
    cells.filter((index) => !isPainted(index)),
    colors.accent,
    1,
  );
  const cutOff = fill ? cells.filter((index) => flow.distance[index] === Infinity) : [];
  inBatches(
    context,
    0,
    cutOff.length,
    (at) => addCircle(context, ...centreOf(grid, cutOff[at]!), 2 * pixel),
    () => context.fill(),
  );
  context.globalAlpha = 1;
}
