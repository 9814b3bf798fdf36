import { stat } from 'node:fs/promises';
import type { Command } from 'commander';
import { dequal } from 'dequal/lite';
import { applyEdits, modify } from 'jsonc-parser';
import { type Range, type Values, valuesAt, withValues } from '../../graph/address/ranges.ts';
import { resolveAddress } from '../../graph/address/resolve-address.ts';
import { encodingOf } from '../../graph/file/decode.ts';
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
import { valueAt } from '../../values/json.ts';
import { counted, ProjectError } from '../../values/wording.ts';
import { exitCodes, printLine } from '../output.ts';
import { digestOf } from '../project-file.ts';
import { blamingFile, readBytes, reportProblems } from '../read-project.ts';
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

interface TuneOptions extends TrialOptions {
  readonly out: string;
  readonly rounds: number;
}

const MOST_ROUNDS = 1000;

export function withValuesInText(bytes: Uint8Array, values: Values): Buffer {
  const { project } = openProject(bytes);
  const edited = withValues(project, values);
  const encoding = encodingOf(bytes);
  const swapped = (buffer: Buffer): Buffer => (encoding === 'utf-16be' ? buffer.swap16() : buffer);
  // Latin-1 gives every byte back, and what is changed is ASCII.
  const readAs = encoding === 'utf-8' ? 'latin1' : 'utf16le';
  const whole = swapped(Buffer.from(bytes)).toString(readAs);
  const [mark = ''] = /^(\uFEFF|\xEF\xBB\xBF)*/.exec(whole) ?? [];
  const text = Object.keys(values).reduce((before, address) => {
    const place = resolveAddress(project, address);
    const { path } = place.missingList ?? place;
    return applyEdits(before, modify(before, [...path], valueAt(edited, path), {}));
  }, whole.slice(mark.length));
  const written = swapped(Buffer.from(mark + text, readAs));
  if (!dequal(openProject(written).project, JSON.parse(JSON.stringify(edited))))
    throw new ProjectError('A field that is to be tuned is given twice. Remove one of the two.');
  return written;
}

/** The file is read again, so that whatever is saved to it before the values are written is kept. */
async function write(file: string, first: Uint8Array, out: string, { values }: Best): Promise<void> {
  const isPlainFile = (await stat(file).catch(() => undefined))?.isFile();
  const isInPlace = await isSameFile(file, out);
  let isWritten = false;
  while (!isWritten) {
    const latest = isPlainFile ? await readBytes(file) : first;
    const revision = isPlainFile && isInPlace ? digestOf(latest) : undefined;
    isWritten = await writeAtomically(out, withValuesInText(latest, values), revision).catch(({ message }: Error) => {
      throw new ProjectError(`Cannot write ${out}. ${message}`);
    });
  }
  console.error(`Wrote ${out}`);
}

function report({ project, trial }: Subject, { before, after }: Comparison): string {
  const rows = metricsOf(trial).flatMap((metric) => {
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

async function tuneFile(file: string, options: TuneOptions, command: Command): Promise<void> {
  const bytes = await readBytes(file);
  const { project, problems } = openProject(bytes);
  reportProblems(file, problems);
  const trial = onlyTrial(project, options, command);
  const subject = subjectFromOptions(project, trial, options);
  const ranges = chosenRanges(project, trial, options, command);
  requireAim(subject);
  for (const end of ['low', 'high'] as const)
    withValuesInText(
      bytes,
      valuesAt(
        ranges,
        ranges.map((range) => range[end]),
      ),
    );
  await requireWritable(options.out).catch(({ message }: Error) =>
    command.error(`error: cannot write ${options.out}: ${message}`),
  );

  await withThreads(options, async (pool) => {
    const stopping = new AbortController();
    // Under npx one Ctrl+C arrives twice, so the listener stays to the end.
    process.on('SIGINT', () => stopping.abort());
    const tuned = await search(pool, subject, ranges, options.rounds, stopping.signal).finally(clearProgress);
    const { best, comparison, wasStopped } = tuned;
    if (best)
      await printLine(
        table(ranges.map(({ address, present }) => [address, String(present), '->', String(best.values[address])])),
      );
    if (comparison) await printLine(report(subject, comparison));
    await printLine(describeTuning(tuned));
    if (!isSuccess(tuned)) process.exitCode = exitCodes.failedTrial;
    if (!isSuccess(tuned) && !wasStopped && (await isSameFile(file, options.out)))
      console.error(`${file} is as it was. To keep these values, name another file with --out.`);
    else if (best) await write(file, bytes, options.out, best);
  });
}

export const tuneCommand = addVary(trialCommand('tune', "find the numbers that meet a trial's expectations"))
  .requiredOption('--out <file>', 'where to write the tuned project; it may be the same file')
  .option('--rounds <count>', 'how long to search', wholeNumber(1, MOST_ROUNDS), USUAL_ROUNDS)
  .action(blamingFile(tuneFile));
