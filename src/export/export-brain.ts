// A brain, or a whole scene, as one file of code that needs nothing else.
import { planOf } from '../compiler/plan-project.ts';
import { KnownNames } from '../graph/check/known-names.ts';
import { appended } from '../graph/edit/scene-edits.ts';
import { BrainGraph } from '../graph/model/brain-graph.ts';
import { freshId } from '../graph/model/ids.ts';
import type { Project } from '../graph/model/project.ts';
import { removesAgents } from '../plan/node-memories.ts';
import { ProjectError, quote } from '../values/wording.ts';
import { type Blueprint, blueprintOf } from './blueprint.ts';
import { godotComponent } from './components/godot.ts';
import { unityComponent } from './components/unity.ts';
import type { Dialect } from './dialect.ts';
import * as cpp from './languages/cpp.ts';
import * as csharp from './languages/csharp.ts';
import * as gdscript from './languages/gdscript.ts';
import { printScript, scriptDialect } from './languages/typescript.ts';
import { tidiedCode } from './lines.ts';
import { camelCase, capitalised, snakeCase } from './names.ts';
import { type Contents, Subject } from './subject.ts';

const MOST_NAMING_WORDS = 4;

/** Every brain, with all that the preview does. */
export const WHOLE: Contents = { hasContacts: true, refillsFields: true };

export interface CodeFile {
  readonly name: string;
  readonly text: string;
}

interface Language {
  readonly title: string;
  readonly dialect: Dialect;
  readonly extension: string;
  /** The name of a class's file, without the extension. */
  stemOf(className: string): string;
  print(blueprint: Blueprint, fileStem: string): string;
}

function script(title: string, extension: string, isTyped: boolean): Language {
  return {
    title,
    dialect: scriptDialect(isTyped),
    extension,
    stemOf: (className) => snakeCase(className).replaceAll('_', '-'),
    print: (blueprint, fileStem) => printScript(blueprint, fileStem, isTyped),
  };
}

export const LANGUAGES = {
  ts: script('TypeScript', 'ts', true),
  js: script('JavaScript', 'js', false),
  csharp: { title: 'C#', dialect: csharp.dialect, extension: 'cs', stemOf: (name) => name, print: csharp.printCSharp },
  cpp: { title: 'C++', dialect: cpp.dialect, extension: 'hpp', stemOf: snakeCase, print: cpp.printCpp },
  gdscript: {
    title: 'GDScript',
    dialect: gdscript.dialect,
    extension: 'gd',
    stemOf: snakeCase,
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
      `Say which brain, with --brain, or export them all, with --whole. The project has ${names.list.slice(0, 12).map(quote).join(', ')}.`,
    );
  const fault = names.fault(id ?? first);
  if (fault) throw new ProjectError(fault);
  return id ?? first;
}

/** A brain that drives no group is given an empty one with the usual body, named after it. */
function withGroupFor(project: Project, { brain }: Contents): Project {
  const groups = project.scene?.groups ?? [];
  if (brain === undefined && groups.length === 0)
    throw new ProjectError('The scene has no group, so there is nothing in it to move.');
  return brain === undefined || groups.some((group) => group.brain === brain)
    ? project
    : appended(project, ['scene', 'groups'], { id: freshId(brain, groups), brain });
}

/** A brain's class is named after the brain, and a scene's after the first words of the project's name. */
export function classNameOf({ name = '' }: Project, { brain }: Contents): string {
  if (brain !== undefined) return `${capitalised(camelCase(brain)).replace(/(?<=.)Brain$/, '')}Brain`;
  const words =
    name
      .normalize('NFKD')
      .replace(/[\p{M}'’]/gu, '')
      .match(/[A-Za-z0-9]+/g) ?? [];
  const stem = capitalised(camelCase(...words.slice(0, MOST_NAMING_WORDS))).replace(/Scene$/, '');
  // C# lets no class have the name of one of its methods.
  return `${stem === '' || stem === 'Load' ? 'Scurry' : stem}Scene`;
}

/** Throws a `ProjectError` when the project cannot run. */
export function exportCode(project: Project, contents: Contents, language: LanguageName): CodeFile {
  const { dialect, stemOf, extension, print }: Language = LANGUAGES[language];
  const className = classNameOf(project, contents);
  const subject = new Subject(planOf(withGroupFor(project, contents)), contents, className, dialect);
  const text = print(blueprintOf(subject, project.name), stemOf(className));
  return { name: `${stemOf(className)}.${extension}`, text: `${tidiedCode(text).trimEnd()}\n` };
}

export function exportComponent(project: Project, contents: Contents, engine: EngineName): CodeFile {
  const className = classNameOf(project, contents);
  const { scene, brains } = planOf(withGroupFor(project, contents));
  const { groups } = scene;
  const { id: group } = groups.find(({ brain }) => brain && brain === (contents.brain ?? brain)) ?? groups[0]!;
  const driven = {
    className,
    group,
    loadsLevel: contents.brain === undefined,
    removesAgents: brains.some((brain) => brain.id === (contents.brain ?? brain.id) && removesAgents(brain)),
  };
  if (engine === 'unity') return { name: `${className}Driver.cs`, text: unityComponent(driven) };
  return { name: `${snakeCase(className)}_driver.gd`, text: godotComponent(driven, engine === 'godot3' ? 3 : 4) };
}

/** Why an export will not move as a user may expect, if it will not. A whole scene moves as its preview does. */
export function exportWarning(project: Project, contents: Contents): string | undefined {
  const brain = project.brains?.find(({ id }) => id === contents.brain);
  if (!brain) return undefined;
  const { mover } = BrainGraph.of(brain);
  if (mover?.muted) return 'The Mover is muted, so this code does not steer.';
  if (mover?.inputs?.force === undefined) return 'Nothing is wired into the Mover, so this code does not steer.';
  const isDriving = project.scene?.groups?.some((group) => group.brain === brain.id);
  return isDriving ? undefined : 'No group has this brain, so it has not been previewed, and is given the usual body.';
}
