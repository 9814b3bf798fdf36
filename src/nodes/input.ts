import { followsScale, type Quantity } from '../scene/quantity.ts';

interface Described {
  readonly label: string;
  readonly help: string;
  /** It is read at the end of a think, so a wire into it may close a loop. */
  readonly isDelayed?: boolean;
  /** For one that the first release lacked: the version of the file format that it needs. */
  readonly since?: number;
  /** The node does its work without it, so the editor does not ask for it. */
  readonly isOptional?: boolean;
  /** It is in the inspector, and on the node's face only once it has been set. */
  readonly isTucked?: boolean;
}

export interface NumberInput extends Described {
  readonly kind: 'number';
  /** In pixels, for a quantity that follows the scene's scale. Infinity means no limit. */
  readonly default: number;
  readonly quantity: Quantity;
  readonly min?: number;
  readonly max?: number;
  /** The usual range, shown as a slider. Typed values may leave it. */
  readonly slider?: readonly [low: number, high: number];
  /** It takes no wire. */
  readonly isFixed?: boolean;
  /** It takes a vector as well. */
  readonly orVector?: boolean;
}

export interface ValueInput extends NumberInput {
  readonly orVector: true;
}

export interface BooleanInput extends Described {
  readonly kind: 'boolean';
  readonly default: boolean;
  /** What the editor gives a new node, where files that were saved earlier must keep the default. */
  readonly initial?: boolean;
  /** It takes a target as well, as whether there is one. */
  readonly orTarget?: boolean;
}

/** The first option is the default. */
export interface ChoiceInput<Option extends string = string> extends Described {
  readonly kind: 'choice';
  readonly options: readonly Option[];
}

export const MOST_CURVE_POINTS = 16;
/** From left to right, within the unit square. */
export const STRAIGHT_CURVE: readonly (readonly [x: number, y: number])[] = [
  [0, 0],
  [1, 1],
];

export interface OtherInput<Kind extends string> extends Described {
  readonly kind: Kind;
}

export interface GroupsInput extends OtherInput<'groups'> {
  /** What it is when it is left out. That is otherwise the agent's own group. */
  readonly default?: '*' | readonly [];
}

export type InputSpec =
  | NumberInput
  | BooleanInput
  | ChoiceInput
  | OtherInput<'formula'>
  | OtherInput<'chart'>
  | OtherInput<'stateName'>
  | OtherInput<'signalName'>
  | OtherInput<'curve'>
  | OtherInput<'color'>
  | OtherInput<'anything'>
  | OtherInput<'vector'>
  | OtherInput<'vectors'>
  | OtherInput<'target'>
  | OtherInput<'neighbours'>
  | OtherInput<'targetName'>
  | OtherInput<'path'>
  | OtherInput<'field'>
  | GroupsInput;

/** The kinds of input that name one item of the scene: the list that it is in, and what it is called. */
export const SCENE_CHOICES = {
  targetName: { list: 'targets', noun: 'target' },
  path: { list: 'paths', noun: 'path' },
  field: { list: 'fields', noun: 'field' },
} as const;

export type SceneChoice = keyof typeof SCENE_CHOICES;

export function isSceneChoice(kind: string | undefined): kind is SceneChoice {
  return kind !== undefined && Object.hasOwn(SCENE_CHOICES, kind);
}

export function inputOf<Kind extends string>(kind: Kind): (label: string, help: string) => OtherInput<Kind> {
  return (label, help) => ({ kind, label, help });
}

function measureOf(quantity: Quantity, max?: number): (label: string, value: number, help: string) => NumberInput {
  return (label, value, help) => ({ kind: 'number', label, help, default: value, quantity, min: 0, max });
}

export const input = {
  number: (spec: Omit<NumberInput, 'kind'>): NumberInput => ({ kind: 'number', ...spec }),
  plain: (label: string, value: number, help: string): NumberInput => ({
    kind: 'number',
    label,
    help,
    default: value,
    quantity: 'plain',
  }),
  value: (label: string, value: number, help: string): ValueInput => ({
    ...input.plain(label, value, help),
    orVector: true,
  }),
  boolean: (label: string, value: boolean, help: string): BooleanInput => ({
    kind: 'boolean',
    label,
    help,
    default: value,
  }),
  choice: <const Option extends string>(
    label: string,
    options: readonly Option[],
    help: string,
  ): ChoiceInput<Option> => ({ kind: 'choice', label, help, options }),
  length: measureOf('length'),
  speed: measureOf('speed'),
  seconds: measureOf('seconds'),
  angle: measureOf('angle'),
  cone: measureOf('angle', 360),
  vector: inputOf('vector'),
  vectors: inputOf('vectors'),
  target: inputOf('target'),
  targetName: inputOf('targetName'),
  path: inputOf('path'),
  field: inputOf('field'),
  groups: inputOf('groups'),
  neighbours: (): OtherInput<'neighbours'> => ({
    kind: 'neighbours',
    label: 'Neighbours',
    help: 'Who counts. Unwired, it is a Neighbours node with its defaults.',
  }),
};

export function defaultOf(spec: NumberInput, scale: number): number {
  return followsScale(spec.quantity) ? spec.default * scale : spec.default;
}
