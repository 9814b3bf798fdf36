import { checkProject } from '../graph/check/check-project.ts';
import { type Finding, stopsRun } from '../graph/model/problem.ts';
import type { Project } from '../graph/model/project.ts';
import { useDocument } from './document.ts';

const known = new WeakMap<Project, readonly Finding[]>();

/** Checked once for each version of the project, however many views ask. */
export function findingsOf(project: Project): readonly Finding[] {
  const findings = known.get(project) ?? checkProject(project);
  known.set(project, findings);
  return findings;
}

/** The first thing that keeps the project from running. It costs no check of its own. */
export function blockerOf(project: Project): Finding | undefined {
  return findingsOf(project).find(stopsRun);
}

export function useFindings(): readonly Finding[] {
  return useDocument(({ project }) => findingsOf(project));
}
