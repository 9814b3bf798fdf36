import type { Bounds } from '../../drawing/bounds.ts';
import type { Project } from '../../graph/model/project.ts';
import { TINTS } from '../../graph/model/tints.ts';
import { SPEED_BANDS } from '../../replay/observers/shades.ts';

const COLOR_NAMES = [
  'outside',
  'floor',
  'edge',
  'obstacle',
  'obstacle-light',
  'obstacle-edge',
  'shadow',
  'mouse',
  'wall',
  'door',
  'path',
  'traced',
  'heat',
] as const;

export type SceneColors = Readonly<
  Record<(typeof COLOR_NAMES)[number] | 'accent' | 'danger' | 'soft' | 'text' | 'font', string>
> & {
  readonly isDark: boolean;
  /** The behaviours' colours, and the colour of each shade of a trail. */
  readonly tints: readonly string[];
  readonly shades: readonly string[];
};

/** What a painter needs. The context is in world units. */
export interface Easel {
  readonly context: CanvasRenderingContext2D;
  /** The size of one screen pixel in world units. */
  readonly pixel: number;
  readonly colors: SceneColors;
  /** The part of the world that is on the canvas. */
  readonly view: Bounds;
  readonly art: Pick<Project, 'images' | 'backdrop'>;
}

export const DARK_SCHEME = '(prefers-color-scheme: dark)';
export const FULL_TURN = 2 * Math.PI;

/** A canvas cannot use the theme's variables, so they are read out for it. */
export function readSceneColors(): SceneColors {
  const style = getComputedStyle(document.documentElement);
  const ofScene = COLOR_NAMES.map((name) => [name, style.getPropertyValue(`--scene-${name}`)]);
  const numbered = (name: string, length: number): string[] =>
    Array.from({ length }, (_, index) => style.getPropertyValue(`--${name}-${index}`));
  const tints = numbered('tint', TINTS);
  return {
    isDark: matchMedia(DARK_SCHEME).matches,
    tints,
    shades: [...tints, style.getPropertyValue('--line-strong'), ...numbered('speed', SPEED_BANDS)],
    text: style.getPropertyValue('--text'),
    ...Object.fromEntries(ofScene),
    font: getComputedStyle(document.body).fontFamily,
    accent: style.getPropertyValue('--accent'),
    danger: style.getPropertyValue('--danger'),
    soft: style.getPropertyValue('--text-soft'),
  };
}

export function addCircle(path: CanvasPath, x: number, y: number, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, FULL_TURN);
}

/** A canvas is slow on one huge path and on many tiny ones, so shapes go to it a few dozen at a time. */
export function inBatches(
  context: CanvasRenderingContext2D,
  first: number,
  end: number,
  add: (index: number) => void,
  paint: () => void,
): void {
  const BATCH = 32;
  for (let start = first; start < end; start += BATCH) {
    context.beginPath();
    for (let index = start; index < Math.min(end, start + BATCH); index++) add(index);
    paint();
  }
}

export function labelFont({ font }: SceneColors): string {
  return `600 12px ${font}`;
}

/** At a fixed size on the screen, centred, with a halo that sets it off from whatever is under it. */
export function paintText({ context, pixel, colors }: Easel, text: string, x: number, y: number, color: string): void {
  context.save();
  context.translate(x, y);
  context.scale(pixel, pixel);
  Object.assign(context, {
    font: labelFont(colors),
    textAlign: 'center',
    lineWidth: 3,
    lineJoin: 'round',
    strokeStyle: colors.floor,
    fillStyle: color,
  });
  context.strokeText(text, 0, 0);
  context.fillText(text, 0, 0);
  context.restore();
}
