// What is on a node's face, and so how large it is. The sizes are known before it is drawn, for layout.
import { own } from '../graph/json.ts';
import type { GraphNode } from '../graph/project.ts';
import { socketType, wiresInto } from '../graph/wires.ts';
import { definitionOf } from '../nodes/catalogue.ts';
import type { PortType } from '../nodes/define-node.ts';
import type { InputSpec } from '../nodes/input.ts';
import type { Size } from '../ui/use-size.ts';

export interface InputRow {
  readonly input: string;
  readonly index?: number;
  /** Undefined for an input that the catalogue does not know, which shows only to hold its wire. */
  readonly spec?: InputSpec;
  readonly socket?: PortType | 'unknown';
  /** The socket at the end of a list, which takes one more wire. */
  readonly isSpare?: boolean;
}

const HEADER_HEIGHT = 32;
const ROW_HEIGHT = 26;
const PADDING = 6;
const MOVER_FIELDS_HEIGHT = 128;
const WIDTHS: Readonly<Record<string, number>> = { target: 108, seek: 92, weight: 128, sum: 122, output: 176 };
const FIELD_WIDTH = 160;
const PLAIN_WIDTH = 132;

function rowsOfInput(node: GraphNode, input: string, spec: InputSpec): InputRow[] {
  const socket = socketType(spec);
  if (spec.kind === 'groups') return [];
  if (spec.kind !== 'vectors') return [{ input, spec, socket }];
  const items = own(node.inputs, input);
  const length = Array.isArray(items) ? items.length : 0;
  return Array.from({ length: length + 1 }, (_, index) => ({ input, index, spec, socket, isSpare: index === length }));
}

export function inputRows(node: GraphNode): InputRow[] {
  const specs = definitionOf(node.type)?.inputs ?? {};
  const known = Object.entries(specs).flatMap(([input, spec]) => rowsOfInput(node, input, spec));
  const strays = wiresInto(node).filter(({ to }) => !own(specs, to.input));
  return [...known, ...strays.map(({ to }): InputRow => ({ input: to.input, index: to.index, socket: 'unknown' }))];
}

export function nodeSize(node: GraphNode): Size {
  const rows = inputRows(node);
  const hasFields = rows.some(({ spec }) => spec?.kind === 'number');
  const width = own(WIDTHS, node.type) ?? (hasFields ? FIELD_WIDTH : PLAIN_WIDTH);
  if (node.type === 'weight') return { width, height: HEADER_HEIGHT };
  const moreOutputs = Math.max(0, Object.keys(definitionOf(node.type)?.outputs ?? {}).length - 1);
  const below = node.type === 'output' ? MOVER_FIELDS_HEIGHT : 0;
  return { width, height: HEADER_HEIGHT + (rows.length + moreOutputs) * ROW_HEIGHT + PADDING + below };
}
