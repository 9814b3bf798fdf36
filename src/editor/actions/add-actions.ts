// Adding a node, a comment or a recipe to the shown brain, as one step of the history.

import { addNode, addRefusal } from '../../graph/edit/brain-edits.ts';
import { addComment, type CommentKind, FRAME_SIZE, NOTE_WIDTH } from '../../graph/edit/comment-edits.ts';
import { withNewField, withNewPath, withNewTarget } from '../../graph/edit/scene-edits.ts';
import { BrainGraph } from '../../graph/model/brain-graph.ts';
import { freshId } from '../../graph/model/ids.ts';
import { outerStateNames, signalNames } from '../../graph/model/minds.ts';
import type { Brain, GraphNode, Project } from '../../graph/model/project.ts';
import { expandedBrain } from '../../graph/subgraphs/expand.ts';
import type { Vector } from '../../math/vector.ts';
import { definitionOf } from '../../nodes/catalogue.ts';
import type { NodeDefinition } from '../../nodes/define-node.ts';
import { FIRST_FORMULA } from '../../nodes/formula/formula.ts';
import { SCENE_CHOICES, type SceneChoice } from '../../nodes/input.ts';
import { beginGesture, currentProject, edit } from '../../state/document.ts';
import { currentBrain, inBrain, keepInView, present, select, useFocus } from '../../state/focus.ts';
import { remark } from '../../state/messages.ts';
import type { Point } from '../../ui/point.ts';
import type { Size } from '../../ui/use-size.ts';
import { nodeSize } from '../cards/node-rows.ts';
import { bareNode } from '../palette/entries.ts';
import { recipes } from '../palette/recipes.ts';
import { boxesOf } from '../placing/boxes.ts';
import { frameAround, frameFields } from '../placing/frames.ts';
import type { Placer } from '../placing/placers.ts';
import { movedSince } from './graph-actions.ts';
import { addRecipe } from './recipe-actions.ts';

/** Wires a node that has just been added, within the same step. */
type Joiner = (brain: Brain, added: GraphNode) => Brain;

const COMMENT_SIZES: Record<CommentKind, Size> = {
  note: { width: NOTE_WIDTH, height: 72 },
  frame: { width: FRAME_SIZE[0], height: FRAME_SIZE[1] },
};

/** What a new States node has. */
const FIRST_CHART = {
  states: ['calm', 'alert'],
  transitions: [
    { id: 'toAlert', from: ['calm'], to: 'alert' },
    { id: 'toCalm', from: ['alert'], to: 'calm', on: 'after' },
  ],
};

/** A node that needs a target, a path or a field would be a dead end in a scene with none, so the scene is given one. */
function withSceneryFor({ inputs }: NodeDefinition, project: Project): Project {
  const kinds = Object.values(inputs).map(({ kind }) => kind);
  const lacks = (kind: SceneChoice): boolean =>
    kinds.includes(kind) && !project.scene?.[SCENE_CHOICES[kind].list]?.length;
  if (lacks('targetName')) return withNewTarget(project);
  if (lacks('field')) return withNewField(project, project.scene?.targets?.[0]?.id);
  return lacks('path') ? withNewPath(project) : project;
}

/** It starts with the first target, path or field. One that picks out a target looks at another group, if there is one. */
function startingInputs(
  { role, inputs, outputs }: NodeDefinition,
  project: Project,
  brainId: string,
): Pick<GraphNode, 'inputs'> {
  if (role === 'states') return { inputs: FIRST_CHART };
  const { scene } = project;
  const choices: Readonly<Record<string, string | undefined>> = {
    targetName: scene?.targets?.[0]?.id,
    path: scene?.paths?.[0]?.id,
    field: scene?.fields?.[0]?.id,
    formula: FIRST_FORMULA,
    stateName: outerStateNames(project)[0],
    signalName: signalNames(project)[0],
    groups: outputs.target && scene?.groups?.find(({ brain }) => brain !== brainId)?.id,
  };
  const chosen = Object.entries(inputs).flatMap(([name, spec]) => {
    const value = spec.kind === 'boolean' ? spec.initial : choices[spec.kind];
    return value && !spec.isTucked ? [[name, value]] : [];
  });
  return chosen.length > 0 ? { inputs: Object.fromEntries(chosen) } : {};
}

/** Grouping leaves nodes their random streams, so a new node must not take the name of one of those. */
function takenIn(brain: Brain): GraphNode[] {
  return expandedBrain(currentProject(), brain.id)?.nodes ?? [];
}

function rounded({ x, y }: Point): Vector {
  return [Math.round(x), Math.round(y)];
}

function addOneNode(unnamed: GraphNode, definition: NodeDefinition, brain: Brain, place: Placer, join: Joiner): void {
  const refusal = addRefusal(brain, definition.type);
  const { mover } = BrainGraph.of(brain);
  if (refusal) {
    remark(refusal);
    if (mover?.type === definition.type) present(mover.id);
    return;
  }
  const bare: GraphNode = { ...unnamed, id: freshId(unnamed.subgraph ?? unnamed.type, takenIn(brain)) };
  edit((project) => {
    const furnished = withSceneryFor(definition, project);
    const inputs = startingInputs(definition, furnished, brain.id);
    const node = { ...bare, position: rounded(place(nodeSize({ ...bare, ...inputs }), brain)), ...inputs };
    return inBrain((shown) => join(addNode(shown, node), node))(furnished);
  });
  present(bare.id);
  keepInView(bare.id, ...movedSince(brain));
}

/** The user is left typing its text, as part of the same step. */
function addAndWrite(brain: Brain, ...comment: [CommentKind, Parameters<typeof addComment>[2]]): void {
  const [, key] = addComment(brain, ...comment);
  beginGesture();
  edit(inBrain((shown) => addComment(shown, ...comment)[0]));
  keepInView(key);
  select([key]);
  useFocus.setState({ renaming: key });
}

/** `type` is a node's, a comment's or a recipe's. */
export function addEntry(type: string, place: Placer, join: Joiner = (brain) => brain): void {
  const brain = currentBrain();
  const node = bareNode(type);
  const definition = definitionOf(node);
  const recipe = recipes.find((candidate) => candidate.type === type);
  if (!brain) remark('Add a brain first.');
  else if (node && definition) addOneNode(node, definition, brain, place, join);
  else if (recipe) addRecipe(recipe.fragment, place);
  else if (type === 'note' || type === 'frame')
    addAndWrite(brain, type, { position: rounded(place(COMMENT_SIZES[type], brain)) });
}

export function frameSelection(): void {
  const brain = currentBrain();
  const boxes = [...useFocus.getState().nodes].flatMap((key) => (brain && boxesOf(brain).get(key)) ?? []);
  if (brain && boxes.length > 0) addAndWrite(brain, 'frame', frameFields(frameAround(boxes)));
}
