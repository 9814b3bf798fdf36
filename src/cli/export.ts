import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import {
  type CodeFile,
  chosenBrain,
  ENGINES,
  type EngineName,
  exportCode,
  exportComponent,
  exportWarning,
  LANGUAGES,
  type LanguageName,
  WHOLE,
} from '../export/export-brain.ts';
import type { Contents } from '../export/subject.ts';
import type { Project } from '../graph/model/project.ts';
import { print } from './output.ts';
import { addChoices, asUsage, type Choices } from './project-choices.ts';
import { blamingFile, readChosen } from './read-project.ts';
import { nowAndOnEverySave } from './watch.ts';
import { writeAtomically } from './write-file.ts';

interface ExportOptions extends Choices {
  readonly to: LanguageName;
  readonly brain?: string;
  readonly whole?: boolean;
  readonly contacts?: boolean;
  readonly refillFields?: boolean;
  readonly watch?: boolean;
  readonly out?: string;
  readonly engine?: EngineName;
}

async function write(folder: string, { name, text }: CodeFile, command: Command): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    await writeAtomically(join(folder, name), Buffer.from(text));
    console.error(`Wrote ${join(folder, name)}`);
  } catch (failure) {
    command.error(`error: cannot write ${join(folder, name)}: ${(failure as Error).message}`);
  }
}

function contentsOf(project: Project, options: ExportOptions): Contents {
  if (options.whole) return WHOLE;
  const brain = chosenBrain(project, options.brain);
  return { brain, hasContacts: options.contacts, refillsFields: options.refillFields };
}

/** Gives the code, or undefined if the project cannot run. What is the same as `before` is not written again. */
async function exportOnce(
  file: string,
  options: ExportOptions,
  command: Command,
  before?: CodeFile,
): Promise<CodeFile | undefined> {
  const { to, out, engine } = options;
  const { project } = (await readChosen(file, options, command)) ?? {};
  if (!project) return undefined;
  const contents = asUsage(command, () => contentsOf(project, options));
  const code = exportCode(project, contents, to);
  const warning = exportWarning(project, contents);
  if (warning) console.error(`${file}: warning: ${warning}`);
  if (out === undefined) {
    await print(code.text);
    return code;
  }
  // An engine would reload the game for a file that is only newer.
  if (code.text === before?.text && existsSync(join(out, code.name))) return code;
  await write(out, code, command);
  if (before && before.name !== code.name)
    console.error(`${file}: warning: The export has a new name, so ${join(out, before.name)} is out of date.`);
  const component = engine && exportComponent(project, contents, engine);
  if (component && !existsSync(join(out, component.name))) await write(out, component, command);
  else if (component && !before) console.error(`Kept ${join(out, component.name)}, which is yours.`);
  return code;
}

async function exportFile(file: string, options: ExportOptions, command: Command): Promise<void> {
  const { to, out, engine, watch } = options;
  if (engine && out === undefined) command.error('error: --engine adds a second file, so it needs --out.');
  if (watch && out === undefined) command.error('error: --watch writes a file again and again, so it needs --out.');
  if (engine && ENGINES[engine].language !== to)
    command.error(`error: --engine ${engine} goes with --to ${ENGINES[engine].language}.`);
  let latest: CodeFile | undefined;
  const work = async (): Promise<void> => {
    latest = (await exportOnce(file, options, command, latest)) ?? latest;
  };
  await (watch ? nowAndOnEverySave(file, command, work) : work());
}

export const exportCommand = addChoices(
  new Command('export')
    .description('print a brain, or the whole scene, as one file of code that needs nothing else')
    .argument('<file>', 'a project file')
    .addOption(new Option('--to <language>', 'the language').choices(Object.keys(LANGUAGES)).makeOptionMandatory())
    .option('--brain <id>', 'which brain, if there are several')
    .option('--contacts', 'stop bodies at walls and obstacles, and let solid ones push one another')
    .option('--refill-fields', 'make flow fields follow their target')
    .addOption(new Option('--whole', 'every brain, with both of those: all that the preview does').conflicts('brain'))
    .option('--out <folder>', 'write the file there, under the name that it should have')
    .option('--watch', 'write it again whenever the project is saved')
    .addOption(
      new Option('--engine <engine>', "also write that engine's component, unless it is there").choices(
        Object.keys(ENGINES),
      ),
    ),
).action(blamingFile(exportFile));
