// A subgraph's sockets are nodes inside it. Each is named by its id.
import { defineNode, type NodeDefinition, type PortType, type PortValue } from '../define-node.ts';
import { type InputSpec, input, inputOf } from '../input.ts';

const SOCKET_TYPES = ['number', 'vector', 'boolean', 'target', 'neighbours'] as const satisfies PortType[];

function socketOf(type: PortType, label: string, help: string): InputSpec {
  if (type === 'number') return input.plain(label, 0, help);
  return type === 'boolean' ? input.boolean(label, false, help) : (inputOf(type)(label, help) as InputSpec);
}

function inputHolding(type: PortType): NodeDefinition {
  return {
    type: 'input',
    title: 'Input',
    icon: 'LogIn',
    role: 'inlet',
    category: 'subgraph',
    synonyms: ['group input', 'socket', 'argument'],
    summary: 'Inside a subgraph, one of the sockets on its left. Its id names the socket.',
    formula: 'What each use has in that socket, or else `value`.',
    perItem: 'pointwise',
    inputs: {
      type: input.choice('Takes', SOCKET_TYPES, 'What the socket takes.'),
      value: socketOf(type, 'Default', 'For a use that leaves the socket alone.'),
    },
    outputs: { value: type },
    build: ({ value }) => ({ value: value as PortValue }),
    adapt: (written) => INPUTS.get(written.type) ?? socketInput,
  };
}

export const socketInput = inputHolding('number');
const INPUTS = new Map<unknown, NodeDefinition>(SOCKET_TYPES.map((type) => [type, inputHolding(type)]));

export const socketResult = defineNode({
  type: 'result',
  title: 'Result',
  icon: 'LogOut',
  role: 'outlet',
  category: 'subgraph',
  synonyms: ['group output', 'socket', 'return'],
  summary:
    'Inside a subgraph, one of the sockets on its right. Its id names the socket; with one called force, the subgraph is a behaviour.',
  formula: 'What is wired in.',
  perItem: 'pointwise',
  inputs: { value: inputOf('anything')('Value', 'What each use gives.') },
  outputs: { value: 'value' },
  build: ({ value }) => ({ value }),
  infer: (types) => types.get('value') ?? 'number',
});
