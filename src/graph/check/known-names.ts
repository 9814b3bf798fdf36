// The ids that one part of a project may use to name another.

import { fullScene } from '../../scene/defaults.ts';
import { quote, suggest } from '../../values/wording.ts';
import type { Project } from '../model/project.ts';

/** The ids in one of a project's lists. */
export class KnownNames {
  readonly list: readonly string[];
  private readonly kind: string;
  private readonly set: ReadonlySet<string>;

  constructor(kind: string, items: readonly { id: string }[]) {
    this.kind = kind;
    this.list = items.map(({ id }) => id);
    this.set = new Set(this.list);
  }

  /** Why the value is not one of the ids, if it is not. */
  fault(value: unknown): string | undefined {
    if (typeof value !== 'string') return `It must be a ${this.kind}'s id in quotes, not ${quote(value)}.`;
    return this.set.has(value) ? undefined : `There is no ${this.kind} ${quote(value)}.${suggest(value, this.list)}`;
  }
}

export interface SceneNames {
  readonly targets: KnownNames;
  readonly paths: KnownNames;
  readonly fields: KnownNames;
  readonly groups: KnownNames;
  readonly subgraphs: KnownNames;
  /** For the names in other brains, which few nodes ask for. */
  readonly project: Project;
}

export function sceneNames(project: Project): SceneNames {
  const scene = fullScene(project);
  return {
    subgraphs: new KnownNames('subgraph', project.brains?.filter(({ subgraph }) => subgraph) ?? []),
    project,
    targets: new KnownNames('target', scene.targets),
    paths: new KnownNames('path', scene.paths),
    fields: new KnownNames('field', scene.fields),
    groups: new KnownNames('group', scene.groups),
  };
}

export function namesAmong(kind: string, ids: readonly string[]): KnownNames {
  return new KnownNames(
    kind,
    ids.map((id) => ({ id })),
  );
}
