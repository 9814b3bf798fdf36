import { Handle, type NodeProps, Position, useUpdateNodeInternals } from '@xyflow/react';
import { CircleAlert, Plus } from 'lucide-react';
import { type CSSProperties, memo, type ReactNode, useEffect, useRef } from 'react';
import { inputPath, titleOf } from '../graph/brain-edits.ts';
import { isVector, own, valueAt } from '../graph/json.ts';
import { type NodeView, type OutputView, tintColor } from './brain-view.ts';
import { GroupsField, NumberInputField, SceneChoiceField } from './input-fields.tsx';
import { iconOf } from './node-icons.ts';
import { type InputRow, inputRows } from './node-rows.ts';
import { ShownMover } from './shown-mover.tsx';
import { outputSocketId, socketId } from './sockets.ts';
import type { CardNode } from './use-flow.ts';

interface RowProps {
  readonly view: NodeView;
  readonly row: InputRow;
}

export function tintStyle(tint: number | undefined): CSSProperties {
  return { '--tint': tintColor(tint) } as CSSProperties;
}

function InputSocket({
  row,
  position = Position.Left,
}: {
  readonly row: InputRow;
  readonly position?: Position;
}): ReactNode {
  if (!row.socket) return null;
  const title = `${row.spec?.label ?? row.input}: takes ${row.socket === 'neighbours' ? '' : 'a '}${row.socket}`;
  return (
    <Handle
      type="target"
      position={position}
      id={socketId(row)}
      className="socket"
      data-port={row.socket}
      title={title}
    />
  );
}

function OutputSocket({ output }: { readonly output: OutputView }): ReactNode {
  const { name, type } = output;
  return (
    <Handle
      type="source"
      position={Position.Right}
      id={outputSocketId(name)}
      className="socket"
      data-port={type}
      title={`Gives ${name}`}
    />
  );
}

function RowContent({ view, row }: RowProps): ReactNode {
  const { spec, input } = row;
  const feed = own(view.feeds, socketId(row));
  if (spec?.kind === 'number' && !feed) return <NumberInputField view={view} input={input} spec={spec} />;
  if (spec?.kind === 'targetName' || spec?.kind === 'path')
    return <SceneChoiceField node={view.node} input={input} kind={spec.kind} hideLabel={spec.kind === 'targetName'} />;
  if (spec?.kind === 'groups') return <GroupsField node={view.node} input={input} />;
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
  const [first] = view.findings;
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
    <div className="pill" title={view.node.label}>
      <Icon />
      {weight && <RowContent view={view} row={weight} />}
      {force && <InputSocket row={force} />}
      {[...(weight ? [weight] : []), ...strays].map((row) => (
        <InputSocket key={socketId(row)} row={row} position={Position.Bottom} />
      ))}
      {view.outputs[0] && <OutputSocket output={view.outputs[0]} />}
    </div>
  );
}

function Card({ view, rows }: { readonly view: NodeView; readonly rows: readonly InputRow[] }): ReactNode {
  const { node, outputs } = view;
  const Icon = iconOf(node.type);
  const [mainOutput, ...moreOutputs] = outputs;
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
            <span className="row-label">{output.name}</span>
            <OutputSocket output={output} />
          </div>
        ))}
        {rows.map((row) => (
          <div key={socketId(row)} className="node-row">
            <InputSocket row={row} />
            <RowContent view={view} row={row} />
          </div>
        ))}
        {node.type === 'output' && <ShownMover />}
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
  return (
    <div
      className="node"
      style={tintStyle(origin.tint)}
      data-type={node.type}
      data-muted={node.muted}
      data-severity={findings[0]?.severity}
    >
      {node.type === 'weight' ? <WeightPill view={view} rows={rows} /> : <Card view={view} rows={rows} />}
      {node.muted && <span className="muted-tag">Muted</span>}
      <ProblemBadge view={view} />
    </div>
  );
});
