// What the colours and extra lines in the preview mean.
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { titleOf } from '../../graph/edit/brain-edits.ts';
import { outermostMachine } from '../../graph/model/activity.ts';
import { BrainGraph } from '../../graph/model/brain-graph.ts';
import { stateTint, tintsOf } from '../../graph/model/tints.ts';
import { expandedBrain } from '../../graph/subgraphs/expand.ts';
import { chartOf, stateTitle } from '../../nodes/states/chart.ts';
import { SPEED_BANDS } from '../../replay/observers/shades.ts';
import { describeSeeds } from '../../replay/studies/many-seeds.ts';
import { describeTally } from '../../replay/tally-wording.ts';
import { describeOutcome } from '../../replay/trail-plan.ts';
import { useDocument } from '../../state/document.ts';
import { useGroupIndex, useShownBrain } from '../../state/focus.ts';
import { useInspection } from '../../state/inspection.ts';
import { restart, usePlayback } from '../../state/playback.ts';
import { useReadout } from '../../state/readout.ts';
import { useScene } from '../../state/use-scene.ts';
import { IconButton } from '../../ui/icon-button.tsx';

export function Swatch({ color }: { readonly color: string }): ReactNode {
  return <span className="key-swatch" style={{ background: color }} />;
}

function BehaviourKey(): ReactNode {
  const brain = useShownBrain();
  const graph = brain && BrainGraph.of(brain);
  const tints = graph && tintsOf(graph);
  return graph
    ?.inUse()
    .filter(({ id }) => tints?.has(id))
    .map((node) => (
      <span key={node.id}>
        <Swatch color={`var(--tint-${tints?.get(node.id)})`} /> {titleOf(node)}
      </span>
    ));
}

function StateKey(): ReactNode {
  const project = useDocument((state) => state.project);
  const group = useGroupIndex();
  const brain = expandedBrain(project, project.scene?.groups?.[group]?.brain);
  const machine = brain && outermostMachine(BrainGraph.of(brain));
  if (!machine) return <span>This group's brain has no States node.</span>;
  return chartOf(machine.inputs).states.map((state, index) => (
    <span key={state}>
      <Swatch color={`var(--tint-${stateTint(index)})`} /> {stateTitle(state)}
    </span>
  ));
}

function Ramp({
  from,
  to,
  colors,
}: {
  readonly from: string;
  readonly to: string;
  readonly colors: readonly string[];
}): ReactNode {
  return (
    <span>
      {from} <span className="key-swatch ramp" style={{ background: `linear-gradient(to right, ${colors})` }} /> {to}
    </span>
  );
}

function SpeedKey(): ReactNode {
  return (
    <Ramp
      from="At rest"
      to="Max speed"
      colors={Array.from({ length: SPEED_BANDS }, (_, band) => `var(--speed-${band})`)}
    />
  );
}

/** A trail with an edit in it is not what the saved project does from the start, so that is said. */
function EditNote(): ReactNode {
  const isTrail = usePlayback(({ mode }) => mode === 'trail');
  const edits = useReadout(({ past }) => past?.edits) ?? [];
  const isBeforeEdit = useReadout((readout) => readout.isBeforeEdit);
  const { stepsPerSecond } = useScene();
  const times = edits.map((step) => (step / stepsPerSecond).toFixed(2));
  return (
    <>
      {isTrail && edits.length > 0 && (
        <span>
          Your {edits.length > 1 ? 'edits apply' : 'edit applies'} from {times.join(', ')} s.
          <button type="button" className="link" onClick={restart}>
            Redraw from the start
          </button>
        </span>
      )}
      {isBeforeEdit && (
        <span className="key-caution">This is the brain as it was before your edit at {times.at(-1)} s.</span>
      )}
    </>
  );
}

function Dismiss({
  label,
  off,
}: {
  readonly label: string;
  readonly off: Partial<ReturnType<typeof useInspection.getState>>;
}): ReactNode {
  return <IconButton icon={X} label={label} onClick={() => useInspection.setState(off)} />;
}

export function PreviewKey(): ReactNode {
  const colouring = useInspection((inspection) => inspection.colouring);
  const showsSeeds = useInspection((inspection) => inspection.showsSeeds);
  const pinnedRun = useInspection((inspection) => inspection.pinnedRun);
  const seeds = useReadout((readout) => readout.seeds && describeSeeds(readout.seeds));
  const absence = useReadout((readout) => readout.absence);
  const hasHeat = useReadout((readout) => readout.seeds?.heat !== undefined);
  return (
    <div className="preview-key" data-testid="preview-key">
      {colouring === 'behaviour' && <BehaviourKey />}
      {colouring === 'state' && <StateKey />}
      {colouring === 'speed' && <SpeedKey />}
      {colouring !== 'group' && (
        <span>
          <Dismiss label="Colour trails by group" off={{ colouring: 'group' }} />
        </span>
      )}
      {hasHeat && <Ramp from="Seldom" to="Often" colors={['transparent', 'var(--scene-heat)']} />}
      {showsSeeds && (
        <span>
          {seeds ?? 'Running other seeds…'} <Dismiss label="Hide the other seeds" off={{ showsSeeds: false }} />
        </span>
      )}
      {pinnedRun && (
        <span>
          <span className="key-swatch dashed" /> Pinned:{' '}
          {describeTally(pinnedRun.outcome.tally) || describeOutcome(pinnedRun.outcome)}
          <Dismiss label="Unpin the run" off={{ pinnedRun: undefined }} />
        </span>
      )}
      {absence && <span className="key-caution">{absence}</span>}
      <EditNote />
    </div>
  );
}
