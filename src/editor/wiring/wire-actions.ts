import { blendIn, displacedForce } from '../../graph/edit/blend.ts';
import { connect, wireRefusal } from '../../graph/edit/brain-edits.ts';
import { behaviourBehind } from '../../graph/edit/solo.ts';
import { cutWire, moveWire } from '../../graph/edit/wire-edits.ts';
import { BrainGraph } from '../../graph/model/brain-graph.ts';
import type { Brain } from '../../graph/model/project.ts';
import type { OutputRef, Wire } from '../../graph/model/wires.ts';
import { edit } from '../../state/document.ts';
import { currentBrain, inBrain, keepInView, present } from '../../state/focus.ts';
import { clearRemark, remark } from '../../state/messages.ts';
import { startSolo } from '../../state/solo.ts';
import { showMenu } from '../../ui/popups/point-menu.tsx';
import { namesOf } from '../canvas/brain-view.ts';
import { canvas } from '../canvas/canvas.ts';
import { boxesOf } from '../placing/boxes.ts';
import { makeRoom } from '../placing/make-room.ts';

/** From the top of the Mover to just under its socket. */
const BELOW_SOCKET = 60;

export function wireRefusalHere(wire: Wire): string | undefined {
  const brain = currentBrain();
  return brain && wireRefusal(brain, wire);
}

function blend(wire: Wire, displaced: OutputRef, pickedUp: Wire | undefined): void {
  let added: string[] = [];
  edit(
    inBrain((brain) => {
      const blended = blendIn(pickedUp ? cutWire(brain, pickedUp) : brain, wire, displaced);
      added = BrainGraph.of(blended).ids.slice(brain.nodes?.length);
      return makeRoom(brain, blended, new Set(added.length > 0 ? added : [wire.from.node]));
    }),
  );
  // The new Weight is what the user will want to set next.
  const weight = added.findLast((id) => id.startsWith(`${wire.from.node}Weight`));
  present(weight ?? wire.from.node);
  keepInView(...added, wire.to.node);
}

function offerBlend(
  brain: Brain,
  wire: Wire,
  displaced: OutputRef,
  pickedUp: Wire | undefined,
  replace: () => void,
): void {
  const name = namesOf(brain).get(displaced.node);
  keepInView(wire.to.node);
  const { x = 0, y = 0 } = boxesOf(brain).get(wire.to.node) ?? {};
  const graph = BrainGraph.of(pickedUp ? cutWire(brain, pickedUp) : brain);
  const source = graph.inUse().find(({ id }) => id === wire.from.node);
  const solo = source && behaviourBehind(brain, source)?.id;
  // Blending in what is there already would count it twice.
  const first = source
    ? { label: `It is in ${name} already${solo ? ': solo it' : ''}`, run: () => solo && startSolo(solo) }
    : { label: `Blend with ${name}`, run: () => blend(wire, displaced, pickedUp) };
  const choices = [first, { label: `Replace ${name}`, run: replace }];
  showMenu({
    label: 'The Mover has a force already',
    at: canvas().toScreen({ x, y: y + BELOW_SOCKET }),
    groups: [choices],
    picksFirst: true,
  });
}

/** Makes the wire, in place of one that was picked up, or says why not. A Mover that is in use offers to blend. */
export function tryWire(wire: Wire, pickedUp?: Wire): void {
  const brain = currentBrain();
  const refusal = wireRefusalHere(wire);
  if (refusal) remark(refusal);
  if (!brain || refusal) return;
  clearRemark();
  const join = (): void =>
    edit(inBrain((shown) => (pickedUp ? moveWire(shown, pickedUp, wire) : connect(shown, wire))));
  const displaced = pickedUp?.to.node === wire.to.node ? undefined : displacedForce(brain, wire);
  if (displaced) offerBlend(brain, wire, displaced, pickedUp, join);
  else join();
}
