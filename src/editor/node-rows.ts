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
const NARROWEST = 92;
const UNKNOWN_TITLE_LETTERS = 14;
const PILL_WIDTH = 128;
export const MOVER_WIDTH = 176;
/** For sizing a node to its words: a letter, a header's icon and padding, and a field's number, unit and padding. */
const LETTER_WIDTH = 7.2;
const HEADER_EXTRA = 52;
const FIELD_EXTRA = 100;
const FORCE_FIELD_EXTRA = 122;
const ROW_EXTRA = 36;
/** Room for the names that rows show but the catalogue does not know: a behaviour's, a target's or a group's. */
const NAME_WIDTHS: Readonly<Record<string, number>> = {
  vectors: 122,
  targetName: 108,
  path: 140,
  field: 140,
  groups: 160,
};

function rowsOfInput(node: GraphNode, input: string, spec: InputSpec): InputRow[] {
  const socket = socketType(spec);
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

function rowWidth({ spec, input }: InputRow): number {
  const label = (spec?.label ?? input).length * LETTER_WIDTH;
  const fieldExtra = spec?.kind === 'number' && spec.quantity === 'force' ? FORCE_FIELD_EXTRA : FIELD_EXTRA;
  return own(NAME_WIDTHS, spec?.kind ?? '') ?? label + (spec?.kind === 'number' ? fieldExtra : ROW_EXTRA);
}

/** A label does not widen its node, so that naming one moves nothing. */
export function nodeSize(node: GraphNode): Size {
  if (node.type === 'weight') return { width: PILL_WIDTH, height: HEADER_HEIGHT };
  const definition = definitionOf(node.type);
  const rows = inputRows(node);
  const moreOutputs = Math.max(0, Object.keys(definition?.outputs ?? {}).length - 1);
  const height = HEADER_HEIGHT + (rows.length + moreOutputs) * ROW_HEIGHT + PADDING;
  if (node.type === 'output') return { width: MOVER_WIDTH, height: height + MOVER_FIELDS_HEIGHT };
  const header = (definition?.title.length ?? UNKNOWN_TITLE_LETTERS) * LETTER_WIDTH + HEADER_EXTRA;
  const widest = rows.reduce((width, row) => Math.max(width, rowWidth(row)), Math.max(header, NARROWEST));
  return { width: Math.ceil(widest / 2) * 2, height };
}
