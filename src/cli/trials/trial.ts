import { type Command, Option } from 'commander';
import type { Metric } from '../../graph/model/trials.ts';
import { type Reading, runTrial, type Subject, type Verdict } from '../../trials/verdict.ts';
import { describeBounds, describeInterval, describeMean } from '../../trials/wording.ts';
import { counted } from '../../values/wording.ts';
import { exitCodes, printLine } from '../output.ts';
import { addValueChoices } from '../project-choices.ts';
import { blamingFile, readChosen } from '../read-project.ts';
import { chosenTrials, subjectFromOptions, type TrialOptions, trialCommand } from './options.ts';
import { clearProgress, countingProgress, table } from './terminal.ts';
import { withThreads } from './thread-pool.ts';

export function passOrFail(passed: boolean | undefined): string {
  return passed === undefined ? '' : passed ? 'pass' : 'FAIL';
}

function report({ project, trial }: Subject, { passed, seeds, metrics, worstSeeds }: Verdict): string {
  const rows = (Object.entries(metrics) as [Metric, Reading][]).map(([metric, reading]) => [
    metric,
    describeMean(project, metric, reading),
    describeInterval(reading),
    describeBounds(reading),
    passOrFail(reading.passed),
  ]);
  return [
    `${trial.id}: ${passOrFail(passed)}, on ${counted(seeds, 'seed')}`,
    table([['metric', 'mean', '95% interval', 'expected'], ...rows]),
    ...(worstSeeds.length > 0 ? [`  Worst seeds: ${worstSeeds.map(({ seed }) => seed).join(', ')}`] : []),
  ].join('\n');
}

async function runTrials(file: string, options: TrialOptions & { format: string }, command: Command): Promise<void> {
  const { base } = (await readChosen(file, options, command)) ?? {};
  if (!base) return;
  const subjects = chosenTrials(base, options, command).map((trial) =>
    subjectFromOptions(base, trial, options, command),
  );
  await withThreads(options, async (pool) => {
    const trials: (Verdict & { id: string })[] = [];
    for (const subject of subjects) {
      const { id, seeds, expect } = subject.trial;
      if (expect.length === 0) console.error(`${file}: warning: The trial ${id} expects nothing, so it cannot fail.`);
      const verdict = await runTrial(pool, subject, { onRuns: countingProgress(`seeds of ${id}`, seeds) }).finally(
        clearProgress,
      );
      if (options.format === 'table') await printLine(report(subject, verdict));
      trials.push({ id, ...verdict });
    }
    const passed = trials.every((trial) => trial.passed);
    if (options.format === 'json') await printLine(JSON.stringify({ passed, trials }, null, 2));
    if (!passed) process.exitCode = exitCodes.failedTrial;
  });
}

export const trialsCommand = addValueChoices(trialCommand('trial', "run a project's trials, and fail if one does"))
  .addOption(new Option('--format <format>', 'what to print').choices(['table', 'json']).default('table'))
  .action(blamingFile(runTrials));
