import { type FullScene, groupColor } from '../../scene/defaults.ts';
import { type Chain, isDoor, type Wall } from '../../scene/scene.ts';
import { solidRuns } from '../../scene/tiles.ts';
import { addCircle, type Easel, inBatches } from './easel.ts';

export const WALL_PIXELS = 3.5;
/** A path with more points than this is a curve, and its points are not marked. */
const MOST_MARKED = 30;

export function strokeChains({ context }: Easel, chains: readonly Chain[]): void {
  const add = (index: number): void => {
    const { points, closed } = chains[index]!;
    context.moveTo(...points[0]!);
    for (const [x, y] of points) context.lineTo(x, y);
    if (closed) context.closePath();
  };
  context.lineCap = 'round';
  context.lineJoin = 'round';
  inBatches(context, 0, chains.length, add, () => context.stroke());
}

export function paintPaths(easel: Easel, { paths }: FullScene): void {
  const { context, pixel, colors } = easel;
  context.strokeStyle = colors.path;
  context.lineWidth = 7 * pixel;
  strokeChains(easel, paths);
  context.fillStyle = colors['obstacle-edge'];
  const points = paths.flatMap((path) => (path.points.length <= MOST_MARKED ? path.points : []));
  inBatches(
    context,
    0,
    points.length,
    (index) => addCircle(context, ...points[index]!, 2 * pixel),
    () => context.fill(),
  );
}

/** Each is in its group's colour, so that it is not taken for one that all follow. */
export function paintOwnPlaces(easel: Easel, scene: FullScene): void {
  const { context, pixel } = easel;
  const closed = new Set(scene.paths.filter((path) => path.closed).map(({ id }) => id));
  context.save();
  for (const [index, { agents }] of scene.groups.entries()) {
    const chains = agents.flatMap(({ paths }) =>
      Object.entries(paths ?? {}).map(([id, points]) => ({ points, closed: closed.has(id) })),
    );
    const targets = agents.flatMap((agent) => Object.values(agent.targets ?? {}));
    Object.assign(context, { strokeStyle: groupColor(scene, index), lineWidth: 7 * pixel, globalAlpha: 0.14 });
    strokeChains(easel, chains);
    Object.assign(context, { lineWidth: 2 * pixel, globalAlpha: 0.6 });
    inBatches(
      context,
      0,
      targets.length,
      (at) => addCircle(context, ...targets[at]!, 5 * pixel),
      () => context.stroke(),
    );
  }
  context.restore();
}

export function paintWalls(easel: Easel, { walls }: FullScene): void {
  easel.context.strokeStyle = easel.colors.wall;
  easel.context.lineWidth = WALL_PIXELS * easel.pixel;
  strokeChains(
    easel,
    walls.filter((wall) => !isDoor(wall)),
  );
  paintDoors(easel, walls);
}

function paintDoors(easel: Easel, walls: readonly Wall[]): void {
  const { context, pixel, colors } = easel;
  Object.assign(context, { strokeStyle: colors.door, lineWidth: (WALL_PIXELS + 2) * pixel });
  strokeChains(
    easel,
    walls.filter(({ open }) => open === false),
  );
  context.lineWidth = 2.5 * pixel;
  context.setLineDash([0, 6 * pixel]);
  strokeChains(
    easel,
    walls.filter(({ open }) => open),
  );
  context.setLineDash([]);
}

/** Those of the rows that are in view. Each row laps the next by half a pixel, so that no seam shows. */
export function paintTiles(
  { context, pixel, colors, view }: Easel,
  { size, origin: [left, top], rows }: FullScene['tiles'],
): void {
  const first = Math.max(0, Math.floor((view.top - top) / size));
  const shown = rows.slice(first, Math.max(0, Math.ceil((view.bottom - top) / size)));
  context.fillStyle = colors.wall;
  context.beginPath();
  const isOpaque = context.globalAlpha === 1;
  for (const [row, column, end] of solidRuns({ rows: shown })) {
    const box = [
      left + column * size,
      top + (first + row) * size - pixel / 2,
      (end - column) * size,
      size + pixel,
    ] as const;
    // One huge shape is slow, and only a veil needs it.
    if (isOpaque) context.fillRect(...box);
    else context.rect(...box);
  }
  context.fill();
}
