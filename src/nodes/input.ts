import { followsScale, type Quantity } from './quantity.ts';

interface Described {
  readonly label: string;
  readonly help: string;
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
}

export interface OtherInput<Kind extends string> extends Described {
  readonly kind: Kind;
}

export type InputSpec =
  | NumberInput
  | OtherInput<'vector'>
  | OtherInput<'vectors'>
  | OtherInput<'target'>
  | OtherInput<'neighbours'>
  | OtherInput<'targetName'>
  | OtherInput<'path'>
  | OtherInput<'field'>
  | OtherInput<'groups'>;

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

function inputOf<Kind extends string>(kind: Kind): (label: string, help: string) => OtherInput<Kind> {
  return (label, help) => ({ kind, label, help });
}

function measureOf(quantity: Quantity, max?: number): (label: string, value: number, help: string) => NumberInput {
  return (label, value, help) => ({ kind: 'number', label, help, default: value, quantity, min: 0, max });
}

export const input = {
  number: (spec: Omit<NumberInput, 'kind'>): NumberInput => ({ kind: 'number', ...spec }),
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
