import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { titleOf } from '../../graph/edit/brain-edits.ts';
import { behaviourBehind } from '../../graph/edit/solo.ts';
import { BrainGraph } from '../../graph/model/brain-graph.ts';
import { tintsOf } from '../../graph/model/tints.ts';
import { expandedBrain } from '../../graph/subgraphs/expand.ts';
import { lengthOf } from '../../math/vector.ts';
import { measureOf, portAt } from '../../replay/observers/journal.ts';
import { unitOf } from '../../scene/quantity.ts';
import { currentProject, useDocument } from '../../state/document.ts';
import { useGroupIndex } from '../../state/focus.ts';
import { inspectedPrefix, togglePin, useInspection } from '../../state/inspection.ts';
import { useReadout } from '../../state/readout.ts';
import { useScene } from '../../state/use-scene.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { useSceneColors } from '../stage/painting.tsx';
import { Plot, type PlotLine } from './plot.tsx';

const MEASURES = { vector: 'length', target: 'distance', neighbours: 'count', each: 'mean', number: '', boolean: '' };

export function Plots(): ReactNode {
  const past = useReadout((readout) => readout.past);
  const thought = useReadout((readout) => readout.thought);
  const pins = useInspection((inspection) => inspection.pins);
  const group = useGroupIndex();
  const brain = useDocument(({ project }) =>
    project.brains?.find(({ id }) => id === project.scene?.groups?.[group]?.brain),
  );
  const colors = useSceneColors();
  const { unit } = useScene();
  if (!past?.series || !brain) return <p className="panel soft">There is no agent to plot.</p>;

  const { times, speed, shares } = past.series;
  const shared = { times, span: [past.first, past.last] } as const;
  const graph = BrainGraph.of(brain);
  const expanded = BrainGraph.of(expandedBrain(currentProject(), brain.id) ?? brain);
  const tints = tintsOf(graph);
  const colorOf = (id: string): string => colors.tints[tints.get(id) ?? -1] ?? colors.soft;
  const shareLines = [...shares].map(([id, values]): PlotLine => {
    const [node, share] = [graph.node(id), thought?.shares.get(id)];
    return { name: node ? titleOf(node) : id, node: id, color: colorOf(id), values, now: share && lengthOf(share) };
  });
  const pinned = (pin: string): ReactNode => {
    const [id = '', output] = pin.split('.');
    const [node, values, port] = [
      expanded.node(id),
      past.series?.pins.get(pin),
      thought && portAt(thought, pin.slice(inspectedPrefix()?.length)),
    ];
    if (!node || !values) return null;
    const line = {
      name: '',
      node: id,
      color: colorOf((behaviourBehind(brain, node) ?? node).id),
      values,
      now: port && measureOf(port),
    };
    const title = [`${titleOf(node)} ${output}`, port && MEASURES[port.type]].filter(Boolean).join(', ');
    const unpin = <IconButton icon={X} label={`Stop plotting ${pin}`} onClick={() => togglePin(pin)} />;
    return <Plot key={pin} {...shared} title={title} lines={[line]} action={unpin} />;
  };
  return (
    <div className="plots">
      <Plot {...shared} title="Shares" lines={shareLines} limit={thought?.maxForce} />
      <Plot
        {...shared}
        title={`Speed, ${unitOf('speed', unit)}`}
        lines={[{ name: '', color: colors.text, values: speed, now: thought && lengthOf(thought.velocity) }]}
        limit={thought?.maxSpeed}
      />
      {pins.map(pinned)}
    </div>
  );
}
