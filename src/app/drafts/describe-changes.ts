// A few words on how a project has been edited, by which drafts of the same name are told apart.

import { dequal } from 'dequal/lite';
import { differences } from '../../graph/address/differences.ts';
import { presetTitle } from '../../graph/address/presets.ts';
import { titleOf } from '../../graph/edit/brain-edits.ts';
import type { Brain, GraphNode, Project } from '../../graph/model/project.ts';
import { wiresInto } from '../../graph/model/wires.ts';
import { roughly } from '../../values/wording.ts';

/** Drafts store these. A later change of the same subject takes the place of an earlier one. */
export type Change = readonly [subject: string, words: string];

const MOST_SHOWN = 3;
/** One more than is shown tells that there are more. */
const MOST_KEPT = MOST_SHOWN + 1;

function plain(words: string): Change {
  return [words, words];
}

/** "rodent.seekWeight.weight" is "seek weight", and "scene.groups.mice.maxSpeed" is "mice max speed". */
function nameOf(address: string): string {
  const words = address
    .replace(/^[^.]*\.(groups\.|targets\.)?/, '')
    .split(/\.|(?<=[a-z])(?=[A-Z])/)
    .map((word) => word.toLowerCase());
  return words.filter((word, index) => word !== words[index - 1]).join(' ');
}

function missingFrom(brain: Brain, { nodes = [] }: Brain): GraphNode[] {
  const ids = new Set(brain.nodes?.map(({ id }) => id));
  return nodes.filter(({ id }) => !ids.has(id));
}

function* inBrain(before: Brain, after: Brain): Generator<Change> {
  const [added, removed] = [missingFrom(before, after), missingFrom(after, before)];
  for (const node of added) yield [`${after.id}.${node.id}`, `added ${titleOf(node)}`];
  for (const node of removed) yield [`${after.id}.${node.id}`, `removed ${titleOf(node)}`];
  const wiresOf = ({ nodes = [] }: Brain): unknown[] => nodes.flatMap(wiresInto);
  if (added.length + removed.length === 0 && !dequal(wiresOf(before), wiresOf(after)))
    yield plain(`rewired ${after.id}`);
}

function* changesBetween(before: Project, after: Project): Generator<Change> {
  for (const brain of after.brains ?? []) {
    const earlier = before.brains?.find(({ id }) => id === brain.id);
    if (!earlier) yield plain(`added the brain ${brain.id}`);
    else if (earlier !== brain) yield* inBrain(earlier, brain);
  }
  let hasSceneValue = false;
  for (const { address, path, edited } of differences(before, after)) {
    hasSceneValue ||= path[0] === 'scene';
    yield [
      address,
      typeof edited === 'number' ? `${nameOf(address)} ${roughly(edited)}` : `changed ${nameOf(address)}`,
    ];
  }
  if (!hasSceneValue && !dequal(before.scene, after.scene)) yield plain('edited the scene');
  for (const preset of after.presets ?? []) {
    const earlier = before.presets?.find(({ id }) => id === preset.id);
    if (!dequal(earlier, preset)) yield plain(`${earlier ? 'edited' : 'added'} the preset ${presetTitle(preset)}`);
  }
  if (!dequal(before.trials, after.trials)) yield plain('edited the trials');
}

/** The first few changes since a project was opened, and then those that its draft had before. Moving a node is none. */
export function listChanges(opened: Project, edited: Project, earlier: readonly Change[] = []): Change[] {
  const listed = new Map<string, string>();
  for (const changes of [changesBetween(opened, edited), earlier]) {
    for (const [subject, words] of changes) {
      if (listed.size === MOST_KEPT) break;
      if (!listed.has(subject)) listed.set(subject, words);
    }
  }
  return [...listed];
}

export function describeChanges(changes: readonly Change[]): string {
  const shown = changes.slice(0, MOST_SHOWN).map(([, words]) => words);
  return shown.join(', ') + (changes.length > MOST_SHOWN ? ' and more' : '');
}
