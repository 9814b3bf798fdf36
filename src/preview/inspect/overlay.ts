// All that inspecting lays over the agents.

import type { Figure } from '../../drawing/figure.ts';
import { titleOf } from '../../graph/edit/brain-edits.ts';
import { behaviourBehind } from '../../graph/edit/solo.ts';
import { BrainGraph } from '../../graph/model/brain-graph.ts';
import type { Brain } from '../../graph/model/project.ts';
import { tintsOf } from '../../graph/model/tints.ts';
import { INSIDE, ownerOf } from '../../graph/subgraphs/expand.ts';
import { lengthOf, type Vector } from '../../math/vector.ts';
import { currentProject } from '../../state/document.ts';
import { useFocus } from '../../state/focus.ts';
import { inspectedAgent, inspectedBrainId, inspectedPrefix, useInspection } from '../../state/inspection.ts';
import type { SceneColors } from '../paint/easel.ts';
import type { PreviewSession } from '../session/session.ts';
import { type ArrowBasis, forceFigures, limitFigures, velocityFigures } from './arrows.ts';
import { withLabelsClear } from './clear-labels.ts';
import { drawnPlace } from './drawn-place.ts';
import { guideFigures } from './guides.ts';

const MAGNIFICATION = 4;
const RING_PIXELS = 10;

export function arrowBasisOf(session: PreviewSession, pixel: number): Omit<ArrowBasis, 'colors'> | undefined {
  const agent = inspectedAgent();
  const { thought } = session.feed;
  if (!agent || !thought) return undefined;
  const magnification = useInspection.getState().magnifies ? MAGNIFICATION : 1;
  return { thought, pixel, magnification, origin: drawnPlace(session, agent.group, agent.serial) ?? thought.position };
}

function inspectedBrain(): Brain | undefined {
  const id = inspectedBrainId();
  return currentProject().brains?.find((brain) => brain.id === id);
}

/** A Weight stands for its behaviour. */
function selectedIn(brain: Brain): string[] {
  const prefix = inspectedPrefix();
  if (prefix !== '') return prefix === undefined ? [] : [...useFocus.getState().nodes].map((id) => prefix + id);
  const nodes = [...useFocus.getState().nodes].flatMap((id) => BrainGraph.of(brain).node(id) ?? []);
  return [...new Set(nodes.map((node) => (behaviourBehind(brain, node) ?? node).id))];
}

export function overlayFigures(session: PreviewSession, pixel: number, colors: SceneColors): Figure[] {
  const bare = arrowBasisOf(session, pixel);
  const brain = inspectedBrain();
  if (!bare || !brain) return [];
  const basis = { ...bare, colors };
  const { nodes, shares, steering } = bare.thought;
  const graph = BrainGraph.of(brain);
  const tints = tintsOf(graph);
  const colorOf = (id: string): string => colors.tints[tints.get(id) ?? -1] ?? colors.soft;
  const selected = selectedIn(brain);
  const { lit } = useInspection.getState();

  // The use of a subgraph shows the senses of all that is inside it.
  const senses = [...nodes].flatMap(([id, { isRunning, guides }]) =>
    isRunning && selected.some((chosen) => (id + INSIDE).startsWith(chosen + INSIDE))
      ? guides.flatMap((guide) => guideFigures(guide, colorOf(ownerOf(id)), pixel))
      : [],
  );
  const [only = ''] = selected.length === 1 ? selected : [];
  const force = nodes.get(only)?.outputs.get('force');
  const desired = force?.type === 'vector' && lengthOf(force.value) > 0 ? nodes.get(only)?.desired : undefined;
  const isSumLit = lit !== undefined && lit === graph.mover?.id;
  // Long arrows that point the same way end at the same place, so while one is lit only that one has text.
  const labelled = (figures: Figure[], isLit: boolean): Figure[] =>
    isLit || !(isSumLit || shares.has(lit ?? '')) ? figures : figures.filter(({ kind }) => kind !== 'text');
  // The short ones go on top, and the lit one over all.
  const rank = ([id, share]: [string, Vector]): number => (id === lit ? -1 : lengthOf(share));
  const arrows = [...shares]
    .sort((a, b) => rank(b) - rank(a))
    .flatMap(([id, share]) => {
      const node = graph.node(id);
      const stroke = {
        color: colorOf(id),
        width: id === lit ? 4.5 : 3,
        opacity: lit !== id && shares.has(lit ?? '') ? 0.3 : 1,
      };
      return labelled(forceFigures(basis, share, stroke, node && id === lit ? titleOf(node) : undefined), id === lit);
    });
  const isOneOfMany = (session.picture?.trail?.agents ?? session.picture?.live?.frame.agentCount ?? 0) > 1;
  const sumStroke = { color: colors.text, width: isSumLit ? 3 : 1.25 };
  const guides = [
    ...senses,
    ...limitFigures(basis),
    ...(isOneOfMany
      ? [{ kind: 'circle', centre: bare.origin, radius: RING_PIXELS * pixel, color: colors.accent, width: 2 } as const]
      : []),
  ];
  const forces = [
    ...velocityFigures(basis, desired && { desired, color: colorOf(only) }),
    ...arrows,
    ...labelled(forceFigures(basis, steering, sumStroke, isSumLit ? 'Steering' : undefined), isSumLit),
  ];
  return withLabelsClear(guides, forces, pixel);
}
