// Edits of the settings that decide which sockets a node has.

import { dequal } from 'dequal/lite';
import { disconnect, setInNode } from '../../graph/edit/brain-edits.ts';
import { BrainGraph } from '../../graph/model/brain-graph.ts';
import type { Brain, GraphNode } from '../../graph/model/project.ts';
import { definitionOf, roleOf } from '../../nodes/catalogue.ts';
import { isWellFormed, namesIn } from '../../nodes/formula/translate.ts';
import { edit, useDocument } from '../../state/document.ts';
import { currentBrainIn, inBrain } from '../../state/focus.ts';
import { remark } from '../../state/messages.ts';
import { own } from '../../values/json.ts';

/** Sockets belong to Base, as wires do. Under a preset that is not what a user expects, so they are told. */
function editSetting({ id }: GraphNode, input: string, change: (brain: Brain) => Brain): void {
  const inBase = (): unknown =>
    currentBrainIn(useDocument.getState().committed)?.nodes?.find((node) => node.id === id)?.inputs?.[input];
  const before = inBase();
  edit(inBrain(change));
  if (useDocument.getState().presetId !== undefined && !dequal(before, inBase()))
    remark("That changes the node's sockets, so it was changed in Base, for every preset.", 'info');
}

/** A name that is gone takes its wire along, but not while the text has a slip in it, which may be the cause. */
export function setFormula(node: GraphNode, text: string): void {
  const names = ['formula', ...namesIn(text)];
  const gone = isWellFormed(text) ? Object.keys(node.inputs ?? {}).filter((name) => !names.includes(name)) : [];
  editSetting(node, 'formula', (brain) =>
    gone.reduce(
      (edited, name) => setInNode(edited, node.id, ['inputs', name], undefined),
      setInNode(brain, node.id, ['inputs', 'formula'], text),
    ),
  );
}

/** An Input's default is of its old type, so it goes when the type changes. So do the wires from outputs that the node loses. */
export function setChoice(node: GraphNode, input: string, option: string): void {
  editSetting(node, input, (brain) => {
    const cleared = roleOf(node) === 'inlet' ? setInNode(brain, node.id, ['inputs', 'value'], undefined) : brain;
    const edited = setInNode(cleared, node.id, ['inputs', input], option);
    const outputs = definitionOf(BrainGraph.of(edited).node(node.id))?.outputs;
    return disconnect(edited, ({ from }) => from.node === node.id && own(outputs, from.output) === undefined);
  });
}
