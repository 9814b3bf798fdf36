import { type NodeProps, Position, useUpdateNodeInternals } from '@xyflow/react';
import { CircleAlert, Plus, SquareArrowDownRight } from 'lucide-react';
import { memo, type ReactNode, type RefObject, useEffect, useRef } from 'react';
import { inputPath, isBehaviour, titleOf } from '../../graph/edit/brain-edits.ts';
import { isUse } from '../../graph/subgraphs/uses.ts';
import { definitionOf, roleOf } from '../../nodes/catalogue.ts';
import { useFocus } from '../../state/focus.ts';
import { light, useInspection } from '../../state/inspection.ts';
import { fireTrigger, usePlayback } from '../../state/playback.ts';
import { useReadout } from '../../state/readout.ts';
import { isVector, own, valueAt } from '../../values/json.ts';
import { labelEditor } from '../actions/label-actions.ts';
import { enter } from '../actions/subgraph-actions.ts';
import type { NodeView, OutputView } from '../canvas/brain-view.ts';
import type { CardNode } from '../canvas/flow-elements.ts';
import { InlineText, useIsRenaming } from '../fields/inline-text.tsx';
import { hasControl, SettingField } from '../fields/setting-field.tsx';
import { HintBadge } from '../live/node-hints.tsx';
import { LivePortValue, SteeringValue } from '../live/port-value.tsx';
import { openDiagram } from '../states/chart-actions.ts';
import { StateRows } from '../states/state-rows.tsx';
import { iconOf } from './node-icons.ts';
import { type InputRow, inputRows, outputRows } from './node-rows.ts';
import { InputSocket, OutputSocket } from './node-sockets.tsx';
import { ShownMover } from './shown-mover.tsx';
import { socketId } from './sockets.ts';
import { tintStyle } from './tint.ts';

interface RowProps {
  readonly view: NodeView;
  readonly row: InputRow;
}

/** For an element inside a node: gives that node the keyboard's focus when `present` asks for it. */
function useWantedKeys(key: string): RefObject<HTMLDivElement | null> {
  const inside = useRef<HTMLDivElement>(null);
  const isWanted = useFocus(({ keysWantedBy }) => keysWantedBy === key);
  useEffect(() => {
    if (!isWanted) return;
    useFocus.setState({ keysWantedBy: undefined });
    // A menu that has opened meanwhile would close if it lost the focus.
    if (!document.querySelector('[role="menu"]'))
      inside.current?.closest<HTMLElement>('.react-flow__node')?.focus({ preventScroll: true });
  }, [isWanted]);
  return inside;
}

/** `maxSpeed` reads as "Max speed". */
function spacedOut(name: string): string {
  const words = name.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function RowContent({ view, row }: RowProps): ReactNode {
  const { spec, input } = row;
  const feed = own(view.feeds, socketId(row));
  if (!feed && spec && hasControl(view.node, input, spec))
    return <SettingField view={view} input={input} spec={spec} isOnFace />;
  if (row.isSpare) {
    return (
      <span className="row-label soft">
        <Plus /> Force
      </span>
    );
  }
  const given = valueAt(view.node, inputPath({ ...row, node: view.node.id }));
  const label = row.index !== undefined && feed ? feed.title : (spec?.label ?? input);
  return (
    <span className="row-label" title={label}>
      <span className="ellipsis">{isVector(given) ? given.join(', ') : label}</span>
    </span>
  );
}

function ProblemBadge({ view }: { readonly view: NodeView }): ReactNode {
  const first = view.findings.find(({ isOnWire }) => !isOnWire);
  if (!first) return null;
  return (
    <div className="node-problem" data-severity={first.severity}>
      <CircleAlert />
      {first.cause}
    </div>
  );
}

function WeightPill({ view, rows }: { readonly view: NodeView; readonly rows: readonly InputRow[] }): ReactNode {
  const Icon = iconOf(view.node.type);
  const [force, weight, ...strays] = rows;
  return (
    <div className="pill">
      <Icon />
      {weight && <RowContent view={view} row={weight} />}
      {force && <InputSocket view={view} row={force} />}
      {[...(weight ? [weight] : []), ...strays].map((row) => (
        <InputSocket view={view} key={socketId(row)} row={row} position={Position.Bottom} />
      ))}
      {view.outputs[0] && <OutputSocket output={view.outputs[0]} />}
    </div>
  );
}

/** Stands in for the game. */
function FireButton({ trigger }: { readonly trigger: string }): ReactNode {
  const isLive = usePlayback(({ mode }) => mode === 'live');
  return (
    <div className="node-row">
      <button
        type="button"
        className="button filled nodrag nokey"
        disabled={!isLive}
        onClick={() => fireTrigger(trigger)}
      >
        {isLive ? 'Fire for all' : 'Fire it in Live'}
      </button>
    </div>
  );
}

function headerOutput({ node, outputs: [first] }: NodeView): OutputView | undefined {
  return first && !outputRows(node).includes(first.name) ? first : undefined;
}

function Card({ view, rows }: { readonly view: NodeView; readonly rows: readonly InputRow[] }): ReactNode {
  const { node, outputs } = view;
  const Icon = iconOf(node.type);
  const mainOutput = headerOutput(view);
  const isMachine = roleOf(node) === 'states';
  // The states and the transitions have rows of their own.
  const moreOutputs = isMachine ? outputs.slice(1, 2) : outputs.filter((output) => output !== mainOutput);
  const plainRows = isMachine ? rows.filter(({ spec }) => !spec) : rows;
  return (
    <>
      <div className="node-header" title={titleOf(node)}>
        <Icon />
        <span className="ellipsis">{titleOf(node)}</span>
        {mainOutput && <OutputSocket output={mainOutput} />}
      </div>
      <div className="node-rows">
        {moreOutputs.map((output) => (
          <div key={output.name} className="node-row output">
            <LivePortValue node={node.id} output={output.name} />
            <span className="row-label">{spacedOut(output.name)}</span>
            <OutputSocket output={output} />
          </div>
        ))}
        {isMachine && <StateRows view={view} rows={rows} />}
        {plainRows.map((row) => (
          <div key={socketId(row)} className="node-row">
            <InputSocket view={view} row={row} />
            <RowContent view={view} row={row} />
          </div>
        ))}
        {roleOf(node) === 'mover' && <ShownMover />}
        {roleOf(node) === 'trigger' && <FireButton trigger={node.id} />}
      </div>
    </>
  );
}

/** React Flow must be told when a node's sockets come or go. */
function useSocketUpdates(id: string, sockets: string): void {
  const updateNodeInternals = useUpdateNodeInternals();
  const measured = useRef(sockets);
  useEffect(() => {
    if (measured.current !== sockets) updateNodeInternals(id);
    measured.current = sockets;
  }, [id, sockets, updateNodeInternals]);
}

export const NodeCard = memo(function NodeCard({ id, data: view }: NodeProps<CardNode>): ReactNode {
  const { node, origin, findings, outputs } = view;
  const rows = inputRows(node);
  useSocketUpdates(id, `${rows.map(socketId)} ${outputs.map(({ name }) => name)}`);
  const inside = useWantedKeys(id);
  const isRenaming = useIsRenaming(id);
  const solo = useFocus((focus) => (isBehaviour(node) ? focus.solo : undefined));
  const mainOutput = roleOf(node) === 'outlet' ? 'value' : headerOutput(view)?.name;
  const isLit = useInspection(({ lit }) => lit === origin.node);
  const isIdle = useReadout(({ thought }) => thought?.nodes.get(id)?.isRunning === false);
  const definition = definitionOf(node);
  const opens = isUse(node) ? definition && enter : roleOf(node) === 'states' && openDiagram;
  const isSilent = solo === undefined ? node.muted : solo !== id;
  const tag = solo === id ? 'Solo' : node.muted && 'Muted';
  return (
    <div
      ref={inside}
      className="node"
      style={tintStyle(origin.tint)}
      onPointerEnter={() => light(origin.node)}
      onPointerLeave={() => light(undefined)}
      data-lit={isLit}
      data-type={node.type}
      data-idle={isIdle}
      data-silent={isSilent}
      data-unknown={!definition}
      data-severity={findings[0]?.severity}
    >
      {roleOf(node) === 'weight' ? <WeightPill view={view} rows={rows} /> : <Card view={view} rows={rows} />}
      {mainOutput && <LivePortValue node={id} output={mainOutput} />}
      {roleOf(node) === 'mover' && <SteeringValue />}
      <HintBadge id={id} />
      {tag && <span className="node-tag">{tag}</span>}
      {opens && (
        <button
          type="button"
          className="open-button nodrag"
          aria-label={`Open ${titleOf(node)}`}
          title="Open it (O)"
          onClick={() => opens(node)}
        >
          <SquareArrowDownRight />
        </button>
      )}
      {isRenaming && (
        <InlineText label="Label" className="node-label" placeholder={definition?.title} {...labelEditor(node)} />
      )}
      <ProblemBadge view={view} />
    </div>
  );
});
