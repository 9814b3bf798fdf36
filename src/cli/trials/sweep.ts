import { type Command, Option } from 'commander';
import { metricFault } from '../../graph/check/check-trials.ts';
import { type Metric, metricsOf } from '../../graph/model/trials.ts';
import { MOST_AXES, planSweep, runSweep, type Sweep, usualMetric } from '../../trials/sweep.ts';
import { sweepSvg } from '../../trials/sweep-figure.ts';
import { print } from '../output.ts';
import { addValueChoices } from '../project-choices.ts';
import { blamingFile, readChosen } from '../read-project.ts';
import {
  addVary,
  chosenRanges,
  onlyTrial,
  subjectFromOptions,
  type TrialOptions,
  trialCommand,
  wholeNumber,
} from './options.ts';
import { clearProgress, countingProgress } from './terminal.ts';
import { withThreads } from './thread-pool.ts';

interface SweepOptions extends TrialOptions {
  readonly steps?: number;
  readonly metric?: Metric;
  readonly format: 'csv' | 'svg';
}

const MOST_STEPS = 101;

/** An address is made of ids, so it needs no quoting. */
function sweepCsv({ axes, points }: Sweep, metrics: readonly Metric[]): string {
  const heading = [
    ...axes.map(({ address }) => address),
    'passed',
    ...metrics.flatMap((name) => [name, `${name}Low`, `${name}High`]),
  ];
  const rows = points.map(({ values, verdict }) => [
    ...Object.values(values),
    verdict?.passed,
    ...metrics.flatMap((name) => [verdict?.metrics[name]?.mean, ...(verdict?.metrics[name]?.interval ?? ['', ''])]),
  ]);
  return `${[heading, ...rows].join('\n')}\n`;
}

async function sweepFile(file: string, options: SweepOptions, command: Command): Promise<void> {
  const { base } = (await readChosen(file, options, command)) ?? {};
  if (!base) return;
  const trial = onlyTrial(base, options, command);
  const subject = subjectFromOptions(base, trial, options, command);
  const ranges = chosenRanges(subject.project, trial, options, command);
  if (ranges.length > MOST_AXES)
    command.error(`error: A sweep changes one number or two, and not ${ranges.length}. Name them with --vary.`);
  const metric = options.metric ?? usualMetric(subject);
  const fault = metricFault(trial, metric);
  if (fault) command.error(`error: ${fault}`);
  const metrics = options.format === 'csv' && !options.metric ? metricsOf(subject) : [metric];
  const plan = planSweep(
    ranges.map((range) => ({ ...range, label: range.address })),
    options.steps,
  );
  await withThreads(options, async (pool) => {
    const count = countingProgress('points', plan.points.length);
    const sweep = await runSweep(pool, subject, plan, metrics, { onPoint: (point) => count([point]) }).finally(
      clearProgress,
    );
    await print(options.format === 'csv' ? sweepCsv(sweep, metrics) : sweepSvg(sweep, metric));
  });
}

export const sweepCommand = addVary(
  addValueChoices(trialCommand('sweep', 'run a trial across a range of one number, or of two')),
)
  .option('--steps <count>', 'how many values of each (default: 21 for one, 6 for two)', wholeNumber(2, MOST_STEPS))
  .option('--metric <name>', "what to show (default: all in CSV, and in SVG the trial's aim)")
  .addOption(new Option('--format <format>', 'what to print').choices(['csv', 'svg']).default('csv'))
  .action(blamingFile(sweepFile));
