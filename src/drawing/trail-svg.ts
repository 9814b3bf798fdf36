import { BACKDROP_OPACITY, type Project } from '../graph/model/project.ts';
import { POSE_SIZE } from '../replay/poses.ts';
import type { Trail } from '../replay/trail.ts';
import type { FullScene } from '../scene/defaults.ts';
import { type Chain, isDoor } from '../scene/scene.ts';
import { solidRuns } from '../scene/tiles.ts';
import { type Bounds, boundsOfRun } from './bounds.ts';
import { drawnGroups } from './drawn-groups.ts';
import { DASHES, type Figure, TEXT_SIZE } from './figure.ts';
import { bodyFigures, contactFigures, lifeFigure, pathFigures } from './run-figures.ts';

type Art = Pick<Project, 'images' | 'backdrop'>;

const FLOOR = '#fbfaf6';
const WALL = '#6f756b';
const DOOR = '#b5651d';
const PICTURE_WIDTH = 960;
const MARGIN_SHARE = 0.02;
/** Not even an escape can put these in XML. */
const NOT_IN_XML = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

export function escapeXml(text: string): string {
  return text.replace(NOT_IN_XML, '').replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function short(value: number): number {
  return Number(value.toPrecision(6));
}

function circle(x: number, y: number, radius: number, paint: string): string {
  return `<circle cx="${short(x)}" cy="${short(y)}" r="${short(radius)}" ${paint}/>`;
}

function chain({ points, closed }: Chain, paint: string): string {
  const corners = points.map((point) => point.map(short)).join(' ');
  return `<${closed ? 'polygon' : 'polyline'} points="${corners}" fill="none" stroke-linejoin="round" ${paint}/>`;
}

function pathData(points: readonly number[]): string {
  return points.map((value, at) => `${at === 0 ? 'M' : at % 2 ? ' ' : 'L'}${short(value)}`).join('');
}

function figureSvg(figure: Figure, pixel: number): string {
  const color = escapeXml(figure.color);
  if (figure.kind === 'text') {
    const halo = `stroke="${FLOOR}" stroke-width="3" paint-order="stroke"`;
    const font = `font-family="sans-serif" font-size="${TEXT_SIZE}" font-weight="600" text-anchor="middle" y="${TEXT_SIZE / 3}"`;
    const place = `transform="translate(${figure.at.map(short)}) scale(${short(pixel)})"`;
    return `<text ${place} ${font} fill="${color}" ${halo}>${escapeXml(figure.text)}</text>`;
  }
  const { width, fill, isDashed, opacity } = figure;
  const inside = fill ? `fill="${color}" fill-opacity="${fill}"` : 'fill="none"';
  const paint = [
    width && `stroke="${color}" stroke-width="${short(width * pixel)}" stroke-linejoin="round"`,
    isDashed && `stroke-dasharray="${DASHES.map((dash) => short(dash * pixel))}"`,
    opacity && `opacity="${opacity}"`,
  ]
    .filter(Boolean)
    .join(' ');
  if (figure.kind === 'circle') return circle(...figure.centre, figure.radius, `${inside} ${paint}`);
  return `<path ${inside} d="${figure.chains.map(pathData).join('')}" ${paint}/>`;
}

function tilesSvg(tiles: FullScene['tiles']): string {
  const runs = Array.from(solidRuns(tiles), ([row, first, end]) => `M${first} ${row}H${end}v1H${first}z`);
  return `<path transform="translate(${tiles.origin}) scale(${tiles.size})" d="${runs.join('')}" fill="${WALL}"/>`;
}

function* scenery(scene: FullScene, obstacles: Float64Array, pixel: number): Generator<string> {
  const wallPaint = `stroke="${WALL}" stroke-width="${short(4 * pixel)}"`;
  if (scene.edges === 'solid')
    yield `<rect width="${scene.size[0]}" height="${scene.size[1]}" fill="none" ${wallPaint}/>`;
  for (const path of scene.paths) yield chain(path, `stroke="#ebe7da" stroke-width="${short(10 * pixel)}"`);
  if (scene.tiles.rows.length > 0) yield tilesSvg(scene.tiles);
  const openPaint = `stroke="${DOOR}" stroke-width="${short(2 * pixel)}" stroke-dasharray="${short(3 * pixel)}"`;
  const shutPaint = `stroke="${DOOR}" stroke-width="${short(5 * pixel)}"`;
  for (const wall of scene.walls) yield chain(wall, wall.open ? openPaint : isDoor(wall) ? shutPaint : wallPaint);
  for (let at = 0; at < obstacles.length; at += 3)
    yield circle(obstacles[at]!, obstacles[at + 1]!, obstacles[at + 2]!, 'fill="#c9cdc3"');
  for (const { position } of scene.targets) yield circle(...position, 8 * pixel, 'fill="#f2b92b"');
}

function backdropSvg({ backdrop, images }: Art): string[] {
  const data = images?.find(({ id }) => id === backdrop?.image)?.data;
  if (!backdrop || !data) return [];
  const [x, y, width, height] = backdrop.area;
  const place = `x="${x}" y="${y}" width="${width}" height="${height}" preserveAspectRatio="none"`;
  return [`<image ${place} opacity="${backdrop.opacity ?? BACKDROP_OPACITY}" href="${escapeXml(data)}"/>`];
}

export interface SceneDrawing {
  readonly title: string;
  readonly scene: FullScene;
  readonly obstacles: Float64Array;
  readonly art?: Art;
  readonly view: Bounds;
  /** The size of one pixel in world units. */
  readonly pixel: number;
  /** By the id of the layer, from the bottom up. */
  readonly layers: ReadonlyMap<string, readonly Figure[]>;
}

export function sceneSvg({ title, scene, obstacles, art = {}, view, pixel, layers }: SceneDrawing): string {
  const [left, top, width = 1, height = 1] = [view.left, view.top, view.right - view.left, view.bottom - view.top].map(
    short,
  );
  const size = `width="${Math.ceil(width / pixel)}" height="${Math.ceil(height / pixel)}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${left} ${top} ${width} ${height}">`,
    `<title>${escapeXml(title)}</title>`,
    `<rect x="${left}" y="${top}" width="${width}" height="${height}" fill="#eceae4"/>`,
    `<rect width="${scene.size[0]}" height="${scene.size[1]}" fill="${FLOOR}"/>`,
    ...backdropSvg(art),
    ...scenery(scene, obstacles, pixel),
    ...[...layers]
      .filter(([, figures]) => figures.length > 0)
      .flatMap(([id, figures]) => [
        `<g id="${escapeXml(id)}">`,
        ...figures.map((figure) => figureSvg(figure, pixel)),
        '</g>',
      ]),
    '</svg>\n',
  ].join('\n');
}

/** A picture of the scene with all of its trails, and a margin. */
export function trailSvg(title: string, scene: FullScene, trail: Trail): string {
  const { left, top, right, bottom } = boundsOfRun(scene, trail.poses);
  const longest = Math.max(right - left, bottom - top);
  const margin = longest * MARGIN_SHARE;
  const pixel = (longest + 2 * margin) / PICTURE_WIDTH;
  const ends = trail.poses.subarray((trail.frames - 1) * trail.agents * POSE_SIZE);
  const layers = new Map(
    drawnGroups(scene, trail).map((group): [string, Figure[]] => {
      const { id, radius } = scene.groups[group.index]!;
      const path = pathFigures(trail, group, { color: group.color, width: 2 });
      return [`group-${id}`, [...path, ...bodyFigures(ends, group, radius)]];
    }),
  );
  layers.set('contacts', contactFigures(trail.contacts, '#d3302f', pixel));
  layers.set(
    'lives',
    trail.lives.map((event) => lifeFigure(event, scene, pixel)),
  );
  const view = { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
  return sceneSvg({ title, scene, obstacles: trail.obstacles, view, pixel, layers });
}
