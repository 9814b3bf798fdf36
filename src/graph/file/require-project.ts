import { valueAt } from '../../values/json.ts';
import { ProjectError } from '../../values/wording.ts';
import type { Project } from '../model/project.ts';

/** Catches the likeliest slips of a caller without types: passing the text, or all that `parseProject` gave. */
export function requireProject(project: Project): Project {
  if (valueAt(project, ['format']) === 'scurry') return project;
  throw new ProjectError('This takes a project, as in: const { project } = parseProject(text).');
}
