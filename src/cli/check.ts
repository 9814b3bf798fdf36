import { Command } from 'commander';
import { planChecked } from '../compiler/plan-project.ts';
import { firstError } from '../graph/check/check-project.ts';
import { fieldProblems } from '../replay/field-warnings.ts';
import { World } from '../runtime/world.ts';
import { counted } from '../values/wording.ts';
import { exitCodes, printLine } from './output.ts';
import { readProject, reportFailure, reportProblems } from './read-project.ts';

async function passes(file: string, strict: boolean): Promise<boolean> {
  try {
    const { project, problems } = await readProject(file);
    // Whether a programmer's node builds, or a field's goal can be reached, is known only once the scene is set up.
    if (!firstError(project)) problems.push(...fieldProblems(new World(planChecked(project))));
    reportProblems(file, problems);
    if (problems.some(({ severity }) => strict || severity === 'error')) return false;
    await printLine(
      problems.length === 0 ? `${file}: ok` : `${file}: runs, with ${counted(problems.length, 'warning')}`,
    );
    return true;
  } catch (failure) {
    reportFailure(file, failure);
    return false;
  }
}

export const checkCommand = new Command('check')
  .description('report the problems of project files')
  .argument('<file...>', 'project files')
  .option('--strict', 'fail on warnings too, such as a misspelt field', false)
  .action(async (files: string[], { strict }: { strict: boolean }) => {
    for (const file of files) {
      if (!(await passes(file, strict))) process.exitCode = exitCodes.badFile;
    }
  });
