import { stat } from 'node:fs/promises';
import { type Command, Option } from 'commander';
import { type Range, valuesAt } from '../../graph/address/ranges.ts';
import { openProject } from '../../graph/file/open.ts';
import { metricsOf } from '../../graph/model/trials.ts';
import type { Pool } from '../../trials/pool.ts';
import {
  type Best,
  type Comparison,
  compareOnFreshSeeds,
  describeTuning,
  freshSeeds,
  isSuccess,
  requireAim,
  type Tuned,
  tune,
  USUAL_ROUNDS,
} from '../../trials/tune.ts';
import type { Subject } from '../../trials/verdict.ts';
import { describeBounds, describeMean } from '../../trials/wording.ts';
import { counted, ProjectError } from '../../values/wording.ts';
import { exitCodes, printLine } from '../output.ts';
import { blamingFile, readBytes, reportProblems } from '../read-project.ts';
import { digestOf } from '../revisions.ts';
import { requireWritable, targetOf, writeAtomically } from '../write-file.ts';
import {
  addVary,
  chosenRanges,
  onlyTrial,
  subjectFromOptions,
  type TrialOptions,
  trialCommand,
  wholeNumber,
} from './options.ts';
import { clearProgress, countingProgress, showProgress, table } from './terminal.ts';
import { withThreads } from './thread-pool.ts';
import { passOrFail } from './trial.ts';
import { withValuesInText } from './values-in-text.ts';

interface TuneOptions extends TrialOptions {
  readonly out: string;
  readonly rounds: number;
  readonly format: keyof typeof FORMATS;
}

const MOST_ROUNDS = 1000;

/** The file is read again, so that whatever is saved to it before the values are written is kept. */
async function write(file: string, first: Uint8Array, { out, preset }: TuneOptions, { values }: Best): Promise<void> {
  const isPlainFile = (await stat(file).catch(() => undefined))?.isFile();
  const isInPlace = await isSameFile(file, out);
  let isWritten = false;
  while (!isWritten) {
    const latest = isPlainFile ? await readBytes(file) : first;
    const revision = isPlainFile && isInPlace ? digestOf(latest) : undefined;
    isWritten = await writeAtomically(out, withValuesInText(latest, values, preset), revision).catch(
      ({ message }: Error) => {
        throw new ProjectError(`Cannot write ${out}. ${message}`);
      },
    );
  }
  console.error(`Wrote ${out}`);
}

function report(subject: Subject, { before, after }: Comparison): string {
  const { project } = subject;
  const rows = metricsOf(subject).flatMap((metric) => {
    const [was, is] = [before.metrics[metric], after.metrics[metric]];
    return was && is
      ? [
          [
            metric,
            describeMean(project, metric, was),
            describeMean(project, metric, is),
            describeBounds(is),
            passOrFail(is.passed),
          ],
        ]
      : [];
  });
  return `On ${counted(after.seeds, 'fresh seed')}:\n${table([['metric', 'before', 'after', 'expected'], ...rows])}`;
}

function asTable(subject: Subject, ranges: readonly Range[], tuned: Tuned): string {
  const { best, comparison } = tuned;
  const changes =
    best && table(ranges.map(({ address, present }) => [address, String(present), '->', String(best.values[address])]));
  return [changes, comparison && report(subject, comparison), describeTuning(tuned)].filter(Boolean).join('\n');
}

function asJson({ trial }: Subject, ranges: readonly Range[], tuned: Tuned): string {
  const { best, comparison, wasStopped } = tuned;
  const values = ranges.map(({ address, present }) => [address, { before: present, after: best?.values[address] }]);
  const outcome = { trial: trial.id, passed: isSuccess(tuned), stopped: wasStopped, message: describeTuning(tuned) };
  return JSON.stringify({ ...outcome, values: Object.fromEntries(values), ...comparison }, null, 2);
}

const FORMATS = { table: asTable, json: asJson };

async function isSameFile(...files: [string, string]): Promise<boolean> {
  const [first, second] = await Promise.all(files.map(targetOf));
  return first === second;
}

async function search(
  pool: Pool,
  subject: Subject,
  ranges: readonly Range[],
  rounds: number,
  signal: AbortSignal,
): Promise<Tuned> {
  const onRound = (done: number, best?: Best): void =>
    showProgress(`rounds${best?.isAccepted ? ', expectations met' : ''}. Ctrl+C keeps the best.`, done, rounds);
  onRound(0);
  const best = await tune(pool, subject, ranges, rounds, { signal, onRound });
  const onRuns = countingProgress('fresh runs', 2 * freshSeeds(subject).length);
  const comparison = best && (await compareOnFreshSeeds(pool, subject, best.values, { signal, onRuns }));
  return { best, comparison, wasStopped: signal.aborted };
}

async function tuneFile(file: string, given: TuneOptions, command: Command): Promise<void> {
  const bytes = await readBytes(file);
  const { project, problems } = openProject(bytes);
  reportProblems(file, problems);
  const trial = onlyTrial(project, given, command);
  const options = { ...given, preset: given.preset ?? trial.preset };
  const subject = subjectFromOptions(project, trial, options, command);
  const ranges = chosenRanges(subject.project, trial, options, command);
  requireAim(subject);
  for (const end of ['low', 'high'] as const)
    withValuesInText(
      bytes,
      valuesAt(
        ranges,
        ranges.map((range) => range[end]),
      ),
      options.preset,
    );
  await requireWritable(options.out).catch(({ message }: Error) =>
    command.error(`error: cannot write ${options.out}: ${message}`),
  );

  await withThreads(options, async (pool) => {
    const stopping = new AbortController();
    // Under npx one Ctrl+C arrives twice, so the listener stays to the end.
    process.on('SIGINT', () => stopping.abort());
    const tuned = await search(pool, subject, ranges, options.rounds, stopping.signal).finally(clearProgress);
    const { best, wasStopped } = tuned;
    await printLine(FORMATS[options.format](subject, ranges, tuned));
    if (!isSuccess(tuned)) process.exitCode = exitCodes.failedTrial;
    if (!isSuccess(tuned) && !wasStopped && (await isSameFile(file, options.out)))
      console.error(`${file} is as it was. To keep these values, name another file with --out.`);
    else if (best) await write(file, bytes, options, best);
  });
}

export const tuneCommand = addVary(trialCommand('tune', "find the numbers that meet a trial's expectations"))
  .requiredOption('--out <file>', 'where to write the tuned project; it may be the same file')
  .option('--preset <id>', 'tune under a preset, and write the values into it')
  .addOption(new Option('--format <format>', 'what to print').choices(Object.keys(FORMATS)).default('table'))
  .option('--rounds <count>', 'how long to search', wholeNumber(1, MOST_ROUNDS), USUAL_ROUNDS)
  .action(blamingFile(tuneFile));
