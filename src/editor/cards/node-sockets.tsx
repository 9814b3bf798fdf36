import { Handle, Position } from '@xyflow/react';
import type { MouseEvent, ReactNode, TouchEvent } from 'react';
import { PORT_WORDS } from '../../graph/model/wires.ts';
import { own } from '../../values/json.ts';
import type { NodeView, OutputView } from '../canvas/brain-view.ts';
import { pickUpWire } from '../wiring/use-wire-drag.ts';
import type { InputRow } from './node-rows.ts';
import { outputSocketId, socketId, wireId } from './sockets.ts';

interface InputSocketProps {
  readonly view: NodeView;
  readonly row: InputRow;
  readonly position?: Position;
}

export function InputSocket({ view, row, position = Position.Left }: InputSocketProps): ReactNode {
  if (!row.socket) return null;
  const isWired = own(view.feeds, socketId(row)) !== undefined;
  const pickUp = (event: MouseEvent | TouchEvent): void =>
    pickUpWire(wireId({ to: { ...row, node: view.node.id } }), event);
  return (
    <Handle
      type="target"
      position={position}
      id={socketId(row)}
      className="socket"
      data-port={row.socket}
      title={`${row.spec?.label ?? row.input}: takes ${row.socket === 'unknown' ? 'what it was wired to' : PORT_WORDS[row.socket]}`}
      isConnectableStart={!isWired}
      {...(isWired && { onMouseDown: pickUp, onTouchStart: pickUp })}
    />
  );
}

export function OutputSocket({ output }: { readonly output: OutputView }): ReactNode {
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
