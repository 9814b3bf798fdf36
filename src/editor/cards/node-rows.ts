// What is on a node's face, and so how large it is. The sizes are known before it is drawn, for layout.
import { isNamedById } from '../../graph/edit/brain-edits.ts';
import { outputsOf } from '../../graph/edit/wire-edits.ts';
import type { GraphNode } from '../../graph/model/project.ts';
import { socketType, wiresInto } from '../../graph/model/wires.ts';
import { definitionOf, roleOf } from '../../nodes/catalogue.ts';
import type { OutputType } from '../../nodes/define-node.ts';
import type { InputSpec } from '../../nodes/input.ts';
import { chartOf, transitionTitle } from '../../nodes/states/chart.ts';
import type { Size } from '../../ui/use-size.ts';
import { own } from '../../values/json.ts';

export interface InputRow {
  readonly input: string;
  readonly index?: number;
  /** Undefined for an input that the catalogue does not know, which shows only to hold its wire. */
  readonly spec?: InputSpec;
  readonly socket?: OutputType | 'unknown';
  /** The socket at the end of a list, which takes one more wire. */
  readonly isSpare?: boolean;
}

const OBVIOUS_OUTPUTS = ['force', 'neighbours', 'result', 'target'];

const HEADER_HEIGHT = 32;
const ROW_HEIGHT = 26;
const STATE_HEIGHT = 36;
const STATES_WIDTHS = { least: 196, most: 280 };
const CURVE_HEIGHT = 104;
const FORMULA_LINE = 16;
const FORMULA_LETTERS = 19;
const MOST_FORMULA_LINES = 5;
const PADDING = 6;
const MOVER_FIELDS_HEIGHT = 106;
const NARROWEST = 92;
const UNKNOWN_TITLE_LETTERS = 14;
const LONGEST_TITLE = 24;
const TRIGGER_WIDTH = 140;
const PILL_WIDTH = 128;
export const MOVER_WIDTH = 176;
/** For sizing a node to its words: a letter, a header's icon and padding, and a field's number, unit and padding. */
const LETTER_WIDTH = 7.2;
const HEADER_EXTRA = 52;
const OPEN_BUTTON = 22;
const FIELD_EXTRA = 100;
const FORCE_FIELD_EXTRA = 122;
const ROW_EXTRA = 36;
const PLAIN_FIELD_EXTRA = 78;
const CHOICE_EXTRA = 58;
/** A node that is a list of outputs has room for their values while an agent is inspected. */
const OUTPUT_EXTRA = 64;
/** Room for the names that rows show but the catalogue does not know: a behaviour's, a target's or a group's. */
const NAME_WIDTHS: Readonly<Record<string, number>> = {
  vectors: 122,
  targetName: 108,
  path: 140,
  field: 140,
  groups: 160,
  stateName: 160,
  signalName: 160,
  formula: 196,
  curve: 170,
  color: 132,
};

function rowsOfInput(node: GraphNode, input: string, spec: InputSpec): InputRow[] {
  // What an Input node holds comes from outside its subgraph.
  const socket = roleOf(node) === 'inlet' ? undefined : socketType(spec);
  if (roleOf(node) === 'inlet' && !('default' in spec) && input === 'value') return [];
  if (spec.kind !== 'vectors') return [{ input, spec, socket }];
  const items = own(node.inputs, input);
  const length = Array.isArray(items) ? items.length : 0;
  return Array.from({ length: length + 1 }, (_, index) => ({ input, index, spec, socket, isSpare: index === length }));
}

/** Those on its face, or `withTucked` all of them. */
export function inputRows(node: GraphNode, withTucked = false): InputRow[] {
  const specs = definitionOf(node)?.inputs ?? {};
  const isShown = ([input, { isTucked }]: [string, InputSpec]): boolean =>
    withTucked || !isTucked || (roleOf(node) !== 'states' && own(node.inputs, input) !== undefined);
  const known = Object.entries(specs)
    .filter(isShown)
    .flatMap(([input, spec]) => rowsOfInput(node, input, spec));
  const strays = wiresInto(node).filter(({ to }) => !own(specs, to.input));
  return [...known, ...strays.map(({ to }): InputRow => ({ input: to.input, index: to.index, socket: 'unknown' }))];
}

function rowWidth({ spec, input }: InputRow): number {
  const label = (spec?.label ?? input).length * LETTER_WIDTH;
  if (spec?.kind === 'choice')
    return label + Math.max(...spec.options.map(({ length }) => length)) * LETTER_WIDTH + CHOICE_EXTRA;
  if (spec?.kind !== 'number') return own(NAME_WIDTHS, spec?.kind ?? '') ?? label + ROW_EXTRA;
  return (
    label +
    (spec.quantity === 'force' ? FORCE_FIELD_EXTRA : spec.quantity === 'plain' ? PLAIN_FIELD_EXTRA : FIELD_EXTRA)
  );
}

/** The outputs that have a row of their own. The header has the first, unless it must be named to be understood. */
export function outputRows(node: GraphNode): string[] {
  const names = outputsOf(node).map(({ output }) => output);
  const [first = ''] = names;
  return names.length === 1 || OBVIOUS_OUTPUTS.includes(first) ? names.slice(1) : names;
}

/** Words wrap whole, so a line is counted as holding fewer letters than it could. */
export function formulaLines({ inputs }: GraphNode): number {
  return Math.min(MOST_FORMULA_LINES, Math.ceil(String(inputs?.formula ?? '').length / FORMULA_LETTERS) || 1);
}

function sizeOfStates(node: GraphNode): Size {
  const { states, transitions } = chartOf(node.inputs);
  const letters = transitions.reduce((most, transition) => Math.max(most, transitionTitle(transition).length), 0);
  const rows = 1 + inputRows(node).length - states.length;
  return {
    width: Math.min(
      STATES_WIDTHS.most,
      Math.max(STATES_WIDTHS.least, Math.ceil((letters * LETTER_WIDTH + FIELD_EXTRA) / 2) * 2),
    ),
    height: HEADER_HEIGHT + states.length * STATE_HEIGHT + rows * ROW_HEIGHT + PADDING,
  };
}

/** A label does not widen its node, so that naming one moves nothing. */
export function nodeSize(node: GraphNode): Size {
  if (roleOf(node) === 'weight') return { width: PILL_WIDTH, height: HEADER_HEIGHT };
  if (roleOf(node) === 'states') return sizeOfStates(node);
  const definition = definitionOf(node);
  const rows = inputRows(node);
  const outputs = outputRows(node);
  const wrapped = roleOf(node) === 'formula' ? (formulaLines(node) - 1) * FORMULA_LINE : 0;
  const curves = rows.filter(({ spec }) => spec?.kind === 'curve').length;
  const height =
    HEADER_HEIGHT + (rows.length - curves + outputs.length) * ROW_HEIGHT + curves * CURVE_HEIGHT + wrapped + PADDING;
  if (roleOf(node) === 'trigger') return { width: TRIGGER_WIDTH, height: height + ROW_HEIGHT };
  if (roleOf(node) === 'mover') return { width: MOVER_WIDTH, height: height + MOVER_FIELDS_HEIGHT };
  const title = isNamedById(node) ? node.id : definition?.title;
  const header =
    Math.min(title?.length ?? UNKNOWN_TITLE_LETTERS, LONGEST_TITLE) * LETTER_WIDTH +
    HEADER_EXTRA +
    (node.subgraph ? OPEN_BUTTON : 0);
  const named = outputs.length === outputsOf(node).length ? outputs : [];
  const widths = [
    header,
    NARROWEST,
    ...rows.map(rowWidth),
    ...named.map(({ length }) => length * LETTER_WIDTH + OUTPUT_EXTRA),
  ];
  const widest = widths.reduce((width, other) => Math.max(width, other));
  return { width: Math.ceil(widest / 2) * 2, height };
}
