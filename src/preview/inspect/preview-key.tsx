// What the colours and extra lines in the preview mean.
import type { ReactNode } from 'react';
import { isBehaviour, titleOf } from '../../graph/brain-edits.ts';
import { BrainGraph } from '../../graph/brain-graph.ts';
import { tintsOf } from '../../graph/tints.ts';
import { describeSeeds } from '../../lab/studies/many-seeds.ts';
import { describeOutcome } from '../../lab/trail-plan.ts';
import { SPEED_BANDS } from '../../lab/watching/shades.ts';
import { useShownBrain } from '../../state/focus.ts';
import { useInspection } from '../../state/inspection.ts';
import { restart, usePlayback } from '../../state/playback.ts';
import { useReadout } from '../../state/readout.ts';
import { useScene } from '../../state/use-scene.ts';

export function Swatch({ color }: { readonly color: string }): ReactNode {
  return <span className="key-swatch" style={{ background: color }} />;
}

function BehaviourKey(): ReactNode {
  const brain = useShownBrain();
  const graph = brain && BrainGraph.of(brain);
  const tints = graph && tintsOf(graph);
  return graph
    ?.inUse()
    .filter(isBehaviour)
    .map((node) => (
      <span key={node.id}>
        <Swatch color={`var(--tint-${tints?.get(node.id)})`} /> {titleOf(node)}
      </span>
    ));
}

function SpeedKey(): ReactNode {
  const bands = Array.from({ length: SPEED_BANDS }, (_, band) => `var(--speed-${band})`);
  return (
    <span>
      At rest <span className="key-swatch ramp" style={{ background: `linear-gradient(to right, ${bands})` }} /> Max
      speed
    </span>
  );
}

/** A trail with an edit in it is not what the saved project does from the start, so that is said. */
function EditNote(): ReactNode {
  const isTrail = usePlayback(({ mode }) => mode === 'trail');
  const step = useReadout(({ past }) => past?.edits[0]);
  const { stepsPerSecond } = useScene();
  if (!isTrail || step === undefined) return null;
  return (
    <span>
      Your edit applies from {(step / stepsPerSecond).toFixed(2)} s.
      <button type="button" className="link" onClick={restart}>
        Redraw from the start
      </button>
    </span>
  );
}

export function PreviewKey(): ReactNode {
  const colouring = useInspection((inspection) => inspection.colouring);
  const showsSeeds = useInspection((inspection) => inspection.showsSeeds);
  const pinnedRun = useInspection((inspection) => inspection.pinnedRun);
  const seeds = useReadout((readout) => readout.seeds && describeSeeds(readout.seeds));
  return (
    <div className="preview-key" data-testid="preview-key">
      {colouring === 'behaviour' && <BehaviourKey />}
      {colouring === 'speed' && <SpeedKey />}
      {showsSeeds && <span>{seeds ?? 'Running other seeds…'}</span>}
      {pinnedRun && (
        <span>
          <span className="key-swatch dashed" /> Pinned: {describeOutcome(pinnedRun.outcome)}
        </span>
      )}
      <EditNote />
    </div>
  );
}
