import { type PointerEvent, type ReactNode, useCallback, useEffect, useRef } from 'react';
import uPlot from 'uplot';
import { light } from '../../state/inspection.ts';
import { useClock } from '../../state/readout.ts';
import { useSize } from '../../ui/use-size.ts';
import { roughly } from '../../values/wording.ts';
import type { SceneColors } from '../paint/easel.ts';
import { useSceneColors } from '../stage/painting.tsx';
import { Swatch } from './preview-key.tsx';
import { goTo } from './travel.ts';
import 'uplot/dist/uPlot.min.css';

export interface PlotLine {
  readonly name: string;
  readonly color: string;
  readonly values: Float64Array;
  /** Its value at the moment on show. */
  readonly now: number | undefined;
  /** The node that it lights. */
  readonly node?: string;
}

interface PlotProps {
  readonly title: string;
  readonly times: Float64Array;
  readonly span: readonly [first: number, last: number];
  readonly lines: readonly PlotLine[];
  /** A level to mark, such as the max force. */
  readonly limit?: number;
  readonly action?: ReactNode;
}

function optionsFor(
  strokes: readonly string[],
  { soft, edge, font }: SceneColors,
): Omit<uPlot.Options, 'width' | 'height'> {
  const axis = { stroke: soft, font: `11px ${font}`, grid: { stroke: edge, width: 1 }, ticks: { show: false }, gap: 3 };
  const unmarked = { points: { show: false } };
  return {
    legend: { show: false },
    cursor: { show: false },
    padding: [8, 10, 0, 0],
    scales: {
      x: { time: false },
      y: { range: (_, least, most) => [Math.min(0, least), most > 0 ? most * 1.05 : least < 0 ? 0 : 1] },
    },
    axes: [
      { ...axis, size: 20, values: (_, ticks) => ticks.map((tick) => `${tick} s`) },
      { ...axis, size: 38, space: 22, values: (_, ticks) => ticks.map(roughly) },
    ],
    series: [
      {},
      { ...unmarked, stroke: soft, dash: [4, 3] },
      ...strokes.map((stroke) => ({ ...unmarked, stroke, width: 1.5 })),
    ],
  };
}

function dataOf({ times, lines, limit }: Pick<PlotProps, 'times' | 'lines' | 'limit'>): uPlot.AlignedData {
  const withGaps = lines.map(({ values }) => Array.from(values, (value) => (Number.isFinite(value) ? value : null)));
  const most = withGaps.flat().reduce<number>((largest, value) => Math.max(largest, value ?? 0), 0);
  // A limit that is far above every line would flatten them all.
  const level = limit !== undefined && limit <= 2 * most ? limit : null;
  return [times, Array.from(times, () => level), ...withGaps];
}

/** Lines against time, with the timeline's cursor. Dragging on it moves that. */
export function Plot({ title, times, span: [first, last], lines, limit, action }: PlotProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const cursor = useRef<HTMLDivElement>(null);
  const chart = useRef<uPlot>(undefined);
  const drawn = useRef<unknown[]>([]);
  const { width, height } = useSize(frame);
  const colors = useSceneColors();
  const strokes = lines.map(({ color }) => color).join('|');

  useEffect(() => {
    const made = new uPlot(
      { ...optionsFor(strokes ? strokes.split('|') : [], colors), width, height },
      undefined,
      frame.current!,
    );
    made.over.append(cursor.current!);
    chart.current = made;
    return () => made.destroy();
  }, [strokes, colors, width, height]);

  // The present values change far more often than the lines do.
  useEffect(() => {
    const wanted = [chart.current, times, first, last, limit];
    if (wanted.every((part, index) => part === drawn.current[index])) return;
    drawn.current = wanted;
    chart.current?.setData(dataOf({ times, lines, limit }), false);
    chart.current?.setScale('x', { min: first, max: last > first ? last : first + 1 });
  });

  useClock(
    useCallback(
      (time) =>
        cursor.current?.style.setProperty('left', `${Math.min(100, (100 * (time - first)) / (last - first || 1))}%`),
      [first, last],
    ),
  );

  // A port that has just been pinned must not be plotted out of sight.
  const isPinned = action !== undefined;
  useEffect(() => {
    if (isPinned) frame.current?.scrollIntoView({ block: 'nearest' });
  }, [isPinned]);

  const scrub = (event: PointerEvent<HTMLElement>): void => {
    if (event.type === 'pointerdown' && event.button === 0) event.currentTarget.setPointerCapture(event.pointerId);
    if (!event.currentTarget.hasPointerCapture(event.pointerId) || !chart.current) return;
    goTo(chart.current.posToVal(event.clientX - chart.current.over.getBoundingClientRect().left, 'x'));
  };

  return (
    <section className="plot" aria-label={title}>
      <header>
        <h3 className="ellipsis">{title}</h3>
        {lines.map(({ name, color, now, node }) => (
          <span
            key={node ?? name}
            className="plot-value"
            onPointerEnter={() => light(node)}
            onPointerLeave={() => light(undefined)}
          >
            {name && (
              <>
                <Swatch color={color} /> <span className="ellipsis">{name}</span>
              </>
            )}{' '}
            <b>{roughly(now ?? Number.NaN)}</b>
          </span>
        ))}
        {action}
      </header>
      <div ref={frame} className="plot-frame" onPointerDown={scrub} onPointerMove={scrub} />
      <div hidden>
        <div ref={cursor} className="plot-cursor" />
      </div>
    </section>
  );
}
