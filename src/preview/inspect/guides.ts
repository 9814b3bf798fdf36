// What a node declares that it draws, as figures.
import type { GuideReading } from '../../compiler/probe/views.ts';
import type { Figure, FigureStyle } from '../../drawing/figure.ts';
import { plus, times, unit, type Vector } from '../../math/vector.ts';

/** In pixels: a view with no limit is drawn this long. */
const FARTHEST = 4000;
const DEGREES_PER_CORNER = 4;
const MOST_SENSED = 200;
const MOST_LABELLED = 12;
/** The dial of velocities reaches this many radii of the body, and at least so many pixels. */
const DIAL_RADII = 5;
const DIAL_PIXELS = 44;
const ARC_CORNERS = 24;

type Of<Kind> = Extract<GuideReading, { kind: Kind }>;

function area(color: string): FigureStyle {
  return { color, width: 1.25, isDashed: true, fill: 0.07 };
}

function cone({ centre, heading, radius, angle }: Of<'cone'>, color: string, pixel: number): Figure[] {
  const reach = Math.min(radius, FARTHEST * pixel);
  if (!(reach > 0) || (angle >= 360 && reach < radius)) return [];
  if (angle >= 360) return [{ ...area(color), kind: 'circle', centre, radius: reach }];
  const corners = Math.max(1, Math.ceil(angle / DEGREES_PER_CORNER));
  const rim = Array.from({ length: corners + 1 }, (_, corner) => {
    const radians = Math.atan2(heading[1], heading[0]) + ((corner / corners - 0.5) * angle * Math.PI) / 180;
    return plus(centre, times([Math.cos(radians), Math.sin(radians)], reach));
  });
  return [{ ...area(color), kind: 'lines', chains: [[centre, ...rim, centre].flat()] }];
}

function sensed({ centre, x, y, weight }: Of<'sensed'>, color: string, pixel: number): Figure[] {
  const rows = [...x.keys()].slice(0, MOST_SENSED);
  const offsetOf = (row: number): Vector => [x.get(row)!, y.get(row)!];
  const weightOf = (row: number): number => Math.abs(weight?.get(row) ?? 1);
  const counting = rows.filter((row) => weightOf(row) > 0);
  const labelled = weight ? rows.sort((a, b) => weightOf(b) - weightOf(a)).slice(0, MOST_LABELLED) : [];
  const chains = counting.map((row) => [...centre, ...plus(centre, offsetOf(row))]);
  return [
    { kind: 'lines', chains, color, width: 1, opacity: 0.6 },
    ...(weight ? [] : rows).map(
      (row): Figure => ({ kind: 'circle', centre: plus(centre, offsetOf(row)), radius: 5 * pixel, color, width: 1.25 }),
    ),
    ...labelled.map((row): Figure => {
      const at = plus(plus(centre, offsetOf(row)), times(unit(offsetOf(row)), 4 * pixel));
      return { kind: 'text', text: String(Number(weight!.get(row)!.toFixed(2))), at, color };
    }),
  ];
}

function route({ centre, points }: Of<'route'>, color: string, pixel: number): Figure[] {
  const corners = points.slice(0, -1).slice(0, MOST_SENSED);
  return [
    { kind: 'lines', chains: [[centre, ...points].flat()], color, width: 1.75, isDashed: true },
    ...corners.map((corner): Figure => ({ kind: 'circle', centre: corner, radius: 2 * pixel, color, fill: 1 })),
  ];
}

/** Each half-plane is a segment of the dial. Where several lie over one another it is darker. */
function velocities(
  { centre, radius, maxSpeed, ruledOut, wanted, chosen }: Of<'velocities'>,
  color: string,
  pixel: number,
): Figure[] {
  if (!(maxSpeed > 0)) return [];
  const rim = Math.max(DIAL_RADII * radius, DIAL_PIXELS * pixel);
  const onDial = (velocity: Vector): Vector => plus(centre, times(velocity, rim / maxSpeed));
  const segments = ruledOut
    .filter(({ limit }) => limit < maxSpeed)
    .map(({ normal, limit }): Figure => {
      const [middle, half] = [Math.atan2(normal[1], normal[0]), Math.acos(Math.max(-1, limit / maxSpeed))];
      const arc = Array.from(
        { length: ARC_CORNERS + 1 },
        (_, corner) => middle + half * ((2 * corner) / ARC_CORNERS - 1),
      );
      const points = arc.map((radians) => plus(centre, times([Math.cos(radians), Math.sin(radians)], rim)));
      return { kind: 'lines', chains: [[...points, points[0]!].flat()], color, width: 0.75, opacity: 0.6, fill: 0.2 };
    });
  return [
    { kind: 'circle', centre, radius: rim, color, width: 1 },
    ...segments,
    { kind: 'circle', centre: onDial(wanted), radius: 4 * pixel, color, width: 1.5 },
    { kind: 'lines', chains: [[...centre, ...onDial(chosen)]], color, width: 2 },
    { kind: 'circle', centre: onDial(chosen), radius: 2.5 * pixel, color, fill: 1 },
  ];
}

export function guideFigures(guide: GuideReading, color: string, pixel: number): Figure[] {
  if (guide.kind === 'cone') return cone(guide, color, pixel);
  if (guide.kind === 'sensed') return sensed(guide, color, pixel);
  if (guide.kind === 'velocities') return velocities(guide, color, pixel);
  if (guide.kind === 'route') return route(guide, color, pixel);
  const { centre, radius, isShown } = guide;
  if (!isShown || !Number.isFinite(radius)) return [];
  return [
    radius > 0
      ? { ...area(color), kind: 'circle', centre, radius }
      : { kind: 'circle', centre, radius: 3 * pixel, color, fill: 1 },
  ];
}
