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
} from '../export/export-brain.ts';
import { print } from './output.ts';
import { addChoices, asUsage, type Choices } from './project-choices.ts';
import { blamingFile, readChosen } from './read-project.ts';
import { writeAtomically } from './write-file.ts';

interface ExportOptions extends Choices {
  readonly to: LanguageName;
  readonly brain?: string;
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

async function exportFile(file: string, options: ExportOptions, command: Command): Promise<void> {
  const { to, out, engine } = options;
  if (engine && out === undefined) command.error('error: --engine adds a second file, so it needs --out.');
  if (engine && ENGINES[engine].language !== to)
    command.error(`error: --engine ${engine} goes with --to ${ENGINES[engine].language}.`);
  const project = await readChosen(file, options, command);
  if (!project) return;
  const brain = asUsage(command, () => chosenBrain(project, options.brain));
  const code = exportCode(project, { brain }, to);
  const warning = exportWarning(project, { brain });
  if (warning) console.error(`${file}: warning: ${warning}`);
  if (out === undefined) {
    await print(code.text);
    return;
  }
  await write(out, code, command);
  const component = engine && exportComponent(project, { brain }, engine);
  if (component && existsSync(join(out, component.name)))
    console.error(`Kept ${join(out, component.name)}, which is yours.`);
  else if (component) await write(out, component, command);
}

export const exportCommand = addChoices(
  new Command('export')
    .description('print a brain as one file of code that needs nothing else')
    .argument('<file>', 'a project file')
    .addOption(new Option('--to <language>', 'the language').choices(Object.keys(LANGUAGES)).makeOptionMandatory())
    .option('--brain <id>', 'which brain, if there are several')
    .option('--out <folder>', 'write the file there, under the name that it should have')
    .addOption(
      new Option('--engine <engine>', "also write that engine's component, unless it is there").choices(
        Object.keys(ENGINES),
      ),
    ),
).action(blamingFile(exportFile));
