// A brain as one file of code that needs nothing else.
import { planOf } from '../compiler/plan-project.ts';
import { KnownNames } from '../graph/check/check-input.ts';
import { appended } from '../graph/edit/scene-edits.ts';
import { BrainGraph } from '../graph/model/brain-graph.ts';
import { freshId } from '../graph/model/ids.ts';
import type { Project } from '../graph/model/project.ts';
import { ProjectError, quote } from '../values/wording.ts';
import { type Blueprint, blueprintOf, classNameOf } from './blueprint.ts';
import { godotComponent } from './components/godot.ts';
import { unityComponent } from './components/unity.ts';
import { type Dialect, tidiedCode } from './dialect.ts';
import * as cpp from './languages/cpp.ts';
import * as csharp from './languages/csharp.ts';
import * as gdscript from './languages/gdscript.ts';
import * as typescript from './languages/typescript.ts';
import { snakeCase } from './names.ts';

export interface CodeFile {
  readonly name: string;
  readonly text: string;
}

interface Language {
  readonly title: string;
  readonly dialect: Dialect;
  fileName(className: string): string;
  print(blueprint: Blueprint): string;
}

const dashed = (className: string): string => snakeCase(className).replaceAll('_', '-');

export const LANGUAGES = {
  ts: {
    title: 'TypeScript',
    dialect: typescript.typedDialect,
    fileName: (name) => `${dashed(name)}.ts`,
    print: (blueprint) => typescript.printScript(blueprint, true),
  },
  js: {
    title: 'JavaScript',
    dialect: typescript.dialect,
    fileName: (name) => `${dashed(name)}.js`,
    print: (blueprint) => typescript.printScript(blueprint, false),
  },
  csharp: { title: 'C#', dialect: csharp.dialect, fileName: (name) => `${name}.cs`, print: csharp.printCSharp },
  cpp: { title: 'C++', dialect: cpp.dialect, fileName: (name) => `${snakeCase(name)}.hpp`, print: cpp.printCpp },
  gdscript: {
    title: 'GDScript',
    dialect: gdscript.dialect,
    fileName: (name) => `${snakeCase(name)}.gd`,
    print: gdscript.printGdScript,
  },
} satisfies Record<string, Language>;

export type LanguageName = keyof typeof LANGUAGES;

export const ENGINES = {
  unity: { title: 'Unity', language: 'csharp' },
  godot3: { title: 'Godot 3', language: 'gdscript' },
  godot4: { title: 'Godot 4', language: 'gdscript' },
} as const satisfies Record<string, { title: string; language: LanguageName }>;

export type EngineName = keyof typeof ENGINES;

/** The id that is asked for, or else the only brain's. Throws a `ProjectError` if that leaves a doubt. */
export function chosenBrain({ brains = [] }: Project, id: string | undefined): string {
  const names = new KnownNames(
    'brain',
    brains.filter(({ subgraph }) => !subgraph),
  );
  const [first, ...others] = names.list;
  if (first === undefined) throw new ProjectError('The project has no brain to export.');
  if (id === undefined && others.length > 0)
    throw new ProjectError(
      `Say which brain, with --brain. The project has ${names.list.slice(0, 12).map(quote).join(', ')}.`,
    );
  const fault = names.fault(id ?? first);
  if (fault) throw new ProjectError(fault);
  return id ?? first;
}

/** A brain that drives no group is given an empty one with the usual body, named after it. */
function withGroupFor(project: Project, brain: string): Project {
  const groups = project.scene?.groups ?? [];
  return groups.some((group) => group.brain === brain)
    ? project
    : appended(project, ['scene', 'groups'], { id: freshId(brain, groups), brain });
}

/** Throws a `ProjectError` when the project cannot run. */
export function exportBrain(project: Project, brainId: string, language: LanguageName): CodeFile {
  const { dialect, fileName, print } = LANGUAGES[language];
  const blueprint = blueprintOf(planOf(withGroupFor(project, brainId)), brainId, dialect, project.name);
  return { name: fileName(blueprint.className), text: `${tidiedCode(print(blueprint)).trimEnd()}\n` };
}

export function exportComponent(project: Project, brainId: string, engine: EngineName): CodeFile {
  const className = classNameOf(brainId);
  const { id: group } = withGroupFor(project, brainId).scene!.groups!.find(({ brain }) => brain === brainId)!;
  if (engine === 'unity') return { name: `${className}Driver.cs`, text: unityComponent(className, group) };
  return {
    name: `${snakeCase(className)}_driver.gd`,
    text: godotComponent(className, group, engine === 'godot3' ? 3 : 4),
  };
}

/** Why the exported brain will not move as a user may expect, if it will not. */
export function exportWarning(project: Project, brainId: string): string | undefined {
  const brain = project.brains?.find(({ id }) => id === brainId);
  const mover = brain && BrainGraph.of(brain).mover;
  if (mover?.muted) return 'The Mover is muted, so this code does not steer.';
  if (mover?.inputs?.force === undefined) return 'Nothing is wired into the Mover, so this code does not steer.';
  const isDriving = project.scene?.groups?.some((group) => group.brain === brainId);
  return isDriving ? undefined : 'No group has this brain, so it has not been previewed, and is given the usual body.';
}
