// React Flow knows a socket by a string. These are the strings.
import type { Connection } from '@xyflow/react';
import type { InputRef, Wire } from '../../graph/model/wires.ts';

export function socketId({ input, index }: Omit<InputRef, 'node'>): string {
  // A file can name an input anything, and React Flow puts the id into a CSS selector.
  const name = input.replace(/[^\w-]/g, (character) => `~${character.charCodeAt(0)}~`);
  return index === undefined ? name : `${name}:${index}`;
}

export function nameIn(socket: string): string {
  return socket.replace(/~(\d+)~/g, (_, code: string) => String.fromCharCode(Number(code)));
}

export function outputSocketId(output: string): string {
  return socketId({ input: output });
}

/** An input takes one wire, so it names that wire. */
export function wireId({ to }: Pick<Wire, 'to'>): string {
  return `${to.node}.${socketId(to)}`;
}

export function wireOf({
  source,
  sourceHandle,
  target,
  targetHandle,
}: Pick<Connection, 'source' | 'target'> & Partial<Connection>): Wire {
  const [input = '', index] = (targetHandle ?? '').split(':');
  return {
    from: { node: source, output: nameIn(sourceHandle ?? '') },
    to: { node: target, input: nameIn(input), index: index === undefined ? undefined : Number(index) },
  };
}
