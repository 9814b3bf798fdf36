// Adding a node or a comment to the shown brain, as one step of the history.
import { addNode, addRefusal, freshId } from '../graph/brain-edits.ts';
import { addComment, type CommentKind, commentKey, FRAME_SIZE, NOTE_WIDTH } from '../graph/comment-edits.ts';
import type { Brain, GraphNode, Project, Vector } from '../graph/project.ts';
import { withNewPath, withNewTarget } from '../graph/scene-edits.ts';
import { definitionOf } from '../nodes/catalogue.ts';
import type { NodeDefinition } from '../nodes/define-node.ts';
import { edit } from '../state/document.ts';
import { currentBrain, inBrain, select } from '../state/focus.ts';
import { remark } from '../state/messages.ts';
import type { Size } from '../ui/use-size.ts';
import { nodeSize } from './node-rows.ts';

export type Placer = (size: Size, brain: Brain) => Vector;

const COMMENT_SIZES: Record<CommentKind, Size> = {
  note: { width: NOTE_WIDTH, height: 72 },
  frame: { width: FRAME_SIZE[0], height: FRAME_SIZE[1] },
};

/** A node that needs a target or a path would be a dead end in a scene with none, so the scene is given one. */
function withSceneryFor({ inputs }: NodeDefinition, project: Project): Project {
  const kinds = Object.values(inputs).map(({ kind }) => kind);
  if (kinds.includes('targetName') && !project.scene?.targets?.length) return withNewTarget(project);
  return kinds.includes('path') && !project.scene?.paths?.length ? withNewPath(project) : project;
}

/** It starts with the first target or path. One that picks out a target looks at another group, if there is one. */
function startingInputs(
  { inputs, outputs }: NodeDefinition,
  { scene }: Project,
  brainId: string,
): Pick<GraphNode, 'inputs'> {
  const choices: Readonly<Record<string, string | undefined>> = {
    targetName: scene?.targets?.[0]?.id,
    path: scene?.paths?.[0]?.id,
    groups: outputs.target && scene?.groups?.find(({ brain }) => brain !== brainId)?.id,
  };
  const chosen = Object.entries(inputs).flatMap(([name, { kind }]) => (choices[kind] ? [[name, choices[kind]]] : []));
  return chosen.length > 0 ? { inputs: Object.fromEntries(chosen) } : {};
}

function addBehaviour(definition: NodeDefinition, brain: Brain, place: Placer): void {
  const refusal = addRefusal(brain, definition.type);
  if (refusal) {
    remark(refusal);
    return;
  }
  const bare: GraphNode = { id: freshId(definition.type, brain.nodes ?? []), type: definition.type };
  edit((project) => {
    const furnished = withSceneryFor(definition, project);
    const node = {
      ...bare,
      position: place(nodeSize(bare), brain),
      ...startingInputs(definition, furnished, brain.id),
    };
    return inBrain((shown) => addNode(shown, node))(furnished);
  });
  select([bare.id]);
}

/** `type` is a node's, or a kind of comment. */
export function addFromPalette(type: string, place: Placer): void {
  const brain = currentBrain();
  const definition = definitionOf(type);
  if (brain && definition) {
    addBehaviour(definition, brain, place);
  } else if (brain && (type === 'note' || type === 'frame')) {
    edit(inBrain((shown) => addComment(shown, type, place(COMMENT_SIZES[type], brain))));
    select([commentKey(type, currentBrain()?.[`${type}s`]?.at(-1)?.id ?? '')]);
  }
}
