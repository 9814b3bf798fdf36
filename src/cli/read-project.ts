import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { Command } from 'commander';
import { firstError } from '../graph/check/check-project.ts';
import { type OpenedProject, openProject } from '../graph/file/open.ts';
import type { Problem } from '../graph/model/problem.ts';
import type { Project } from '../graph/model/project.ts';
import { limits } from '../values/limits.ts';
import { ProjectError, quote } from '../values/wording.ts';
import { exitCodes } from './output.ts';
import { type Choices, withChoices } from './project-choices.ts';

const READ_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You do not have permission to read it.',
};

export function readBytes(file: string): Promise<Uint8Array> {
  // One byte past the limit is enough to refuse it, whether it is a huge file or a pipe with no end.
  return buffer(createReadStream(file, { end: limits.fileBytes })).catch((fault: NodeJS.ErrnoException) => {
    throw new ProjectError(READ_FAULTS[fault.code ?? ''] ?? fault.message, { cause: fault });
  });
}

export async function readProject(file: string): Promise<OpenedProject> {
  return openProject(await readBytes(file));
}

export function reportProblems(file: string, problems: readonly Problem[]): void {
  for (const { severity, message } of problems) console.error(`${file}: ${severity}: ${message}`);
}

/** Reports a mistake in a file. Anything else is a fault in Scurry, and is thrown on. */
export function reportFailure(file: string, failure: unknown): void {
  if (!(failure instanceof ProjectError)) throw failure;
  for (const line of failure.message.split('\n')) console.error(`${file}: error: ${line}`);
}

/** The project as the file has it, and as the options change it. Undefined, with its errors reported, if it cannot run. */
export async function readChosen(
  file: string,
  choices: Choices,
  command: Command,
): Promise<{ base: Project; project: Project } | undefined> {
  const opened = await readProject(file);
  reportProblems(file, opened.problems);
  const project = withChoices(opened.project, choices, command);
  const shown = opened.project.presets?.find(({ id }) => id === opened.project.preview?.preset)?.id;
  if (shown !== undefined && choices.preset === undefined)
    console.error(
      `${file}: note: The editor shows the preset ${quote(shown)}, but this is Base. Add --preset ${shown} for that.`,
    );
  // Some errors, such as an unused node's, do not stop a run.
  if (!opened.problems.some(({ severity }) => severity === 'error') || !firstError(project))
    return { base: opened.project, project };
  process.exitCode = exitCodes.badFile;
  return undefined;
}

type Action<Options> = (file: string, options: Options, command: Command) => Promise<void>;

export function blamingFile<Options>(action: Action<Options>): Action<Options> {
  return (file, options, command) =>
    action(file, options, command).catch((failure: unknown) => {
      reportFailure(file, failure);
      process.exitCode = exitCodes.badFile;
    });
}
