import { createElement, type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { withValues } from '../../graph/address/ranges.ts';
import { METRICS, type Metric, metricsOf } from '../../graph/model/trials.ts';
import { workerPool } from '../../preview/worker/worker-pool.ts';
import { MOST_AXES, planSweep, runSweep, type Sweep, type SweepPoint, usualMetric } from '../../trials/sweep.ts';
import { type Mark, sweepMarks } from '../../trials/sweep-figure.ts';
import type { Subject } from '../../trials/verdict.ts';
import { describeMean } from '../../trials/wording.ts';
import { Callout } from '../../ui/callout.tsx';
import { SelectField } from '../../ui/fields/select-field.tsx';
import { useSize } from '../../ui/use-size.ts';
import { applyValues } from './trial-state.ts';
import type { NamedRange } from './tunables.ts';
import { useRuns } from './use-runs.ts';

const INKS = { text: 'var(--text)', line: 'var(--line-strong)', accent: 'var(--accent)', danger: 'var(--danger)' };

const AXES = ['Across', 'Up'];

interface SweepProps {
  readonly subject: Subject;
  readonly ticked: readonly NamedRange[];
}

export function SweepView({ subject, ticked }: SweepProps): ReactNode {
  const [wanted, setWanted] = useState<readonly string[]>([]);
  const rankOf = ({ address }: NamedRange): number => (wanted.includes(address) ? wanted.indexOf(address) : MOST_AXES);
  const ranges = ticked.toSorted((first, second) => rankOf(first) - rankOf(second)).slice(0, MOST_AXES);
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const metrics = metricsOf(subject);
  const [chosen, setChosen] = useState<Metric>();
  const metric = chosen && metrics.includes(chosen) ? chosen : usualMetric(subject);
  const plan = planSweep(ranges);
  // Applying a point changes only what is swept, so it must not start the sweep again.
  const atFirstPoint = { ...subject, project: withValues(subject.project, plan.points[0]?.values ?? {}) };
  const axesOf = ({ axes }: Sweep): string => JSON.stringify(axes.map(({ address, ticks }) => [address, ticks]));
  const { result, isCurrent, failure } = useRuns<Sweep>(
    { subject: atFirstPoint, variant: axesOf(plan) },
    (signal, onPoint) => runSweep(workerPool, subject, plan, metrics, { signal, onPoint }),
  );
  const sweep = result && axesOf(result) === axesOf(plan) ? result : plan;

  const describe = ({ values, verdict }: SweepPoint): string => {
    const reading = verdict?.metrics[metric];
    const place = ranges.map(({ address, label }) => `${label} ${values[address]}`).join(', ');
    return reading
      ? `${place}: ${describeMean(subject.project, metric, reading)}, ${verdict.passed ? 'passes' : 'fails'}`
      : place;
  };
  const element = ({ tag, attributes, text, point }: Mark, key: number): ReactNode => {
    if (!point) return createElement(tag, { key, ...attributes }, text);
    const apply = (): void => applyValues(point.values);
    const button = {
      role: 'button',
      tabIndex: 0,
      'aria-pressed': ranges.every(({ address, present }) => point.values[address] === present),
      onClick: apply,
      onKeyDown: (event: KeyboardEvent) => event.key === 'Enter' && apply(),
    };
    return createElement(tag, { key: `at ${point.place}`, ...attributes, ...button }, <title>{describe(point)}</title>);
  };

  return (
    <div className="sweep">
      <div className="trial-line">
        <SelectField
          label="Show"
          value={metric}
          options={metrics.map((value) => ({ value, label: METRICS[value].label }))}
          onChange={(value) => setChosen(value as Metric)}
        />
        <span className="soft" role="status">
          {isCurrent ? 'Click a point to apply it.' : 'Running…'}
        </span>
        {!isCurrent && (
          <progress
            aria-label="Points run"
            value={sweep.points.filter(({ verdict }) => verdict).length}
            max={sweep.points.length}
          />
        )}
      </div>
      {ticked.length > MOST_AXES && (
        <div className="trial-line">
          {ranges.map(({ address }, axis) => (
            <SelectField
              key={AXES[axis]}
              label={AXES[axis] ?? ''}
              value={address}
              options={ticked.map((range) => ({ value: range.address, label: range.label }))}
              onChange={(value) =>
                setWanted(
                  ranges.map((range, at) => (at === axis ? value : range.address === value ? address : range.address)),
                )
              }
            />
          ))}
        </div>
      )}
      {failure && <Callout severity="error">{failure}</Callout>}
      <div ref={frame} className="sweep-frame">
        {size.width > 100 && size.height > 100 && (
          // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot hold the parts of an SVG.
          <svg {...size} role="group" aria-label="Sweep">
            {sweepMarks(sweep, metric, { ...size, inks: INKS }).map(element)}
          </svg>
        )}
      </div>
    </div>
  );
}
