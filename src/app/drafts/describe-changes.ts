// A few words on how a project has been edited, by which drafts of the same name are told apart.

import { dequal } from 'dequal/lite';
import { differences } from '../../graph/address/differences.ts';
import { titleOf } from '../../graph/edit/brain-edits.ts';
import type { Brain, GraphNode, Project } from '../../graph/model/project.ts';
import { wiresInto } from '../../graph/model/wires.ts';
import { roughly } from '../../values/wording.ts';

const MOST_LISTED = 3;

function missingFrom(brain: Brain | undefined, { nodes = [] }: Brain): GraphNode[] {
  const ids = new Set(brain?.nodes?.map(({ id }) => id));
  return nodes.filter(({ id }) => !ids.has(id));
}

function* inBrain(before: Brain | undefined, after: Brain): Generator<string> {
  if (!before) {
    yield `added the brain ${after.id}`;
    return;
  }
  const [added, removed] = [missingFrom(before, after), missingFrom(after, before)];
  for (const node of added) yield `added ${titleOf(node)}`;
  for (const node of removed) yield `removed ${titleOf(node)}`;
  const wiresOf = ({ nodes = [] }: Brain): unknown[] => nodes.flatMap(wiresInto);
  if (added.length + removed.length === 0 && !dequal(wiresOf(before), wiresOf(after))) yield `rewired ${after.id}`;
}

function* changes(before: Project, after: Project): Generator<string> {
  for (const brain of after.brains ?? []) {
    const earlier = before.brains?.find(({ id }) => id === brain.id);
    if (earlier !== brain) yield* inBrain(earlier, brain);
  }
  let hasSceneValue = false;
  for (const { address, path, edited } of differences(before, after)) {
    hasSceneValue ||= path[0] === 'scene';
    const name = address.split('.').slice(1).join(' ');
    yield typeof edited === 'number' ? `${name} ${roughly(edited)}` : `changed ${name}`;
  }
  if (!hasSceneValue && !dequal(before.scene, after.scene)) yield 'edited the scene';
  if (!dequal(before.presets, after.presets)) yield 'edited the presets';
  if (!dequal(before.trials, after.trials)) yield 'edited the trials';
}

/** Undefined if they differ in nothing that moves an agent, such as where the nodes are. */
export function describeChanges(before: Project, after: Project): string | undefined {
  const listed: string[] = [];
  for (const change of changes(before, after)) {
    if (listed.length === MOST_LISTED) return `${listed.join(', ')} and more`;
    listed.push(change);
  }
  return listed.join(', ') || undefined;
}
