// A sweep as the parts of an SVG picture, which the command prints and the editor makes clickable.

import { escapeXml } from '../drawing/trail-svg.ts';
import { METRICS, type Metric } from '../graph/model/trials.ts';
import { roughly } from '../values/wording.ts';
import type { Axis, Sweep, SweepPoint } from './sweep.ts';

export interface Mark {
  readonly tag: 'rect' | 'circle' | 'path' | 'text';
  /** In camel case. */
  readonly attributes: Readonly<Record<string, string | number>>;
  readonly text?: string;
  /** The point that a click on it picks. */
  readonly point?: SweepPoint;
}

interface Inks {
  readonly text: string;
  readonly line: string;
  readonly accent: string;
  readonly danger: string;
}

interface Canvas {
  readonly width: number;
  readonly height: number;
  readonly inks: Inks;
}

const MARGIN = { left: 64, right: 14, top: 24, bottom: 38 };
/** In pixels, between the numbers along an axis. */
const TICK_ROOM = { across: 44, down: 16 };
const PRINT: Canvas = {
  width: 720,
  height: 420,
  inks: { text: '#1f2023', line: '#deded9', accent: '#2462d8', danger: '#c52828' },
};

class Plotter {
  readonly marks: Mark[] = [];
  private readonly inks: Inks;
  private readonly metric: Metric;
  private readonly width: number;
  private readonly height: number;

  constructor({ width, height, inks }: Canvas, metric: Metric) {
    this.inks = inks;
    this.metric = metric;
    this.width = width - MARGIN.left - MARGIN.right;
    this.height = height - MARGIN.top - MARGIN.bottom;
  }

  write(text: string, x: number, y: number, attributes: Mark['attributes'] = {}): void {
    const style = { fill: this.inks.text, fontSize: 12, textAnchor: 'middle', pointerEvents: 'none' };
    this.marks.push({
      tag: 'text',
      text,
      attributes: { x: MARGIN.left + x, y: MARGIN.top + y + 4, ...style, ...attributes },
    });
  }

  axes({ label, ticks }: Axis, upright: string): void {
    const every = Math.ceil((ticks.length * TICK_ROOM.across) / this.width);
    for (const [index, tick] of ticks.entries())
      if (index % every === 0) this.write(String(tick), ((index + 0.5) * this.width) / ticks.length, this.height + 11);
    this.write(label, this.width / 2, this.height + 28, { fontWeight: 600 });
    this.write(upright, -MARGIN.left, -MARGIN.top, {
      fontWeight: 600,
      transform: `translate(6 ${MARGIN.top + this.height / 2}) rotate(-90)`,
    });
  }

  curve({ axes: [axis], points }: Sweep): void {
    const { inks, metric, marks } = this;
    const step = this.width / points.length;
    const done = points.flatMap(({ verdict }, index) => {
      const { mean, interval = [mean, mean] } = verdict?.metrics[metric] ?? { mean: 0 };
      return verdict ? [{ x: MARGIN.left + (index + 0.5) * step, mean, interval, passed: verdict.passed }] : [];
    });
    const top = Math.max(...done.map(({ interval }) => interval[1]), 0) || 1;
    const yOf = (value: number): number => MARGIN.top + this.height * (1 - value / top);
    const path = (corners: readonly number[][], attributes: Mark['attributes']): unknown =>
      corners.length > 0 &&
      marks.push({ tag: 'path', attributes: { d: `M${corners.join('L')}`, fill: 'none', ...attributes } });
    for (const level of [0, top / 2, top]) {
      path(
        [0, this.width].map((x) => [MARGIN.left + x, yOf(level)]),
        { stroke: inks.line },
      );
      this.write(roughly(level), -6, yOf(level) - MARGIN.top, { textAnchor: 'end' });
    }
    const edge = (side: 0 | 1): number[][] => done.map(({ x, interval }) => [x, yOf(interval[side])]);
    path([...edge(0), ...edge(1).reverse()], { fill: inks.accent, fillOpacity: 0.15 });
    path(
      done.map(({ x, mean }) => [x, yOf(mean)]),
      { stroke: inks.accent, strokeWidth: 1.5 },
    );
    for (const { x, mean, passed } of done) {
      const paint: Mark['attributes'] = passed
        ? { fill: inks.accent }
        : { fill: 'none', stroke: inks.danger, strokeWidth: 1.5 };
      marks.push({ tag: 'circle', attributes: { cx: x, cy: yOf(mean), r: 4, ...paint } });
    }
    for (const [index, point] of points.entries())
      marks.push({
        tag: 'rect',
        point,
        attributes: { x: MARGIN.left + index * step, y: MARGIN.top, width: step, height: this.height, fillOpacity: 0 },
      });
    this.axes(axis!, METRICS[metric].label);
    this.write('A solid dot passes the trial. The band is the 95% interval.', 0, -15, { textAnchor: 'start' });
  }

  heatMap({ axes, points }: Sweep): void {
    const { inks, metric, marks } = this;
    const [across, down] = axes as [Axis, Axis];
    const [width, height] = [this.width / across.ticks.length, this.height / down.ticks.length];
    const means = points.flatMap(({ verdict }) => verdict?.metrics[metric]?.mean ?? []);
    const [least, most] = [Math.min(...means), Math.max(...means)];
    // A cell is shaded by its rank, or one hopeless corner would leave all the rest alike.
    const hasRoom = width >= TICK_ROOM.across && height >= TICK_ROOM.down;
    for (const point of points) {
      const {
        place: [column = 0, row = 0],
        verdict,
      } = point;
      const [x, y, mean] = [column * width, this.height - (row + 1) * height, verdict?.metrics[metric]?.mean];
      const paint = {
        fill: mean === undefined ? inks.line : inks.accent,
        fillOpacity:
          mean === undefined ? 0.3 : 0.06 + (0.5 * means.filter((other) => other < mean).length) / means.length,
        ...(verdict?.passed && { stroke: inks.text, strokeWidth: 1.5 }),
      };
      marks.push({
        tag: 'rect',
        point,
        attributes: {
          x: MARGIN.left + x + 1.5,
          y: MARGIN.top + y + 1.5,
          width: width - 3,
          height: height - 3,
          rx: 3,
          ...paint,
        },
      });
      if (hasRoom && mean !== undefined) this.write(roughly(mean), x + width / 2, y + height / 2);
    }
    const every = Math.ceil(TICK_ROOM.down / height);
    for (const [row, tick] of down.ticks.entries())
      if (row % every === 0) this.write(String(tick), -6, this.height - (row + 0.5) * height, { textAnchor: 'end' });
    this.axes(across, down.label);
    const span = means.length > 0 ? `, from ${roughly(least)} (pale) to ${roughly(most)}` : '';
    this.write(`${METRICS[metric].label}${span}. An outlined cell passes the trial.`, 0, -15, { textAnchor: 'start' });
  }
}

export function sweepMarks(sweep: Sweep, metric: Metric, canvas: Canvas): Mark[] {
  const plotter = new Plotter(canvas, metric);
  if (sweep.axes.length === 1) plotter.curve(sweep);
  else plotter.heatMap(sweep);
  return plotter.marks;
}

export function sweepSvg(sweep: Sweep, metric: Metric): string {
  const elements = sweepMarks(sweep, metric, PRINT).map(({ tag, attributes, text = '' }) => {
    const written = Object.entries(attributes).map(
      ([name, value]) => `${name.replace(/[A-Z]/g, '-$&').toLowerCase()}="${value}"`,
    );
    return `<${tag} ${written.join(' ')}>${escapeXml(text)}</${tag}>`;
  });
  const opening = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${PRINT.width} ${PRINT.height}" font-family="sans-serif">`;
  return [opening, '<rect width="100%" height="100%" fill="#fff"/>', ...elements, '</svg>\n'].join('\n');
}
