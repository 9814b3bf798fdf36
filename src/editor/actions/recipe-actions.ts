import { connect } from '../../graph/edit/brain-edits.ts';
import { BrainGraph } from '../../graph/model/brain-graph.ts';
import type { Brain, Project } from '../../graph/model/project.ts';
import type { Wire } from '../../graph/model/wires.ts';
import { fullScene } from '../../scene/defaults.ts';
import { peakSize } from '../../scene/spawning.ts';
import { currentProject } from '../../state/document.ts';
import { currentBrain } from '../../state/focus.ts';
import { remark } from '../../state/messages.ts';
import { isHalfWired } from '../../state/runnable.ts';
import { makeRoom } from '../placing/make-room.ts';
import type { Placer } from '../placing/placers.ts';
import { tryWire } from '../wiring/wire-actions.ts';
import { addFragment } from './clipboard-actions.ts';

/** From the newest node, which is the recipe's result, to the Mover. */
function resultWire(brain: Brain): Wire | undefined {
  const { nodes, mover } = BrainGraph.of(brain);
  const result = nodes.at(-1);
  return mover && result && { from: { node: result.id, output: 'force' }, to: { node: mover.id, input: 'force' } };
}

function intoFreeMover(brain: Brain): Brain {
  const wire = isHalfWired(brain) && resultWire(brain);
  return wire ? makeRoom(brain, connect(brain, wire), new Set([wire.from.node])) : brain;
}

/** It goes straight into a Mover that is free. One that is in use offers to blend. */
export function addRecipe(fragment: Project, place: Placer): void {
  const wasFree = isHalfWired(currentBrain());
  const isAdded = addFragment(fragment, () => place, intoFreeMover);
  const brain = currentBrain();
  if (!isAdded || !brain) return;
  const wire = resultWire(brain);
  if (wire && !wasFree) tryWire(wire);
  const isAlone = fullScene(currentProject()).groups.every((group) => group.brain !== brain.id || peakSize(group) < 2);
  if (isAlone) remark('One agent has no neighbours. Raise Count, in Scene settings, to see a flock.', 'info');
}
