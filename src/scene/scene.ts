import type { Area, Vector } from '../math/vector.ts';

type Edges = 'open' | 'wrap' | 'solid';

export interface SceneTarget {
  id: string;
  position: Vector;
  follows?: 'clicks' | 'pointer';
}

export interface Chain {
  points: Vector[];
  closed?: boolean;
}

export interface Wall extends Chain {
  id?: string;
  /** A wall that has this is a door. While it is open, it is not there for bodies, senses or routes. */
  open?: boolean;
}

export function isDoor({ open }: Wall): boolean {
  return open !== undefined;
}

export interface ScenePath extends Chain {
  id: string;
}

export interface Tiles {
  /** The side of one tile. */
  size: number;
  /** The top left corner of the first tile. */
  origin?: Vector;
  /** `#` is solid and `.` is free. A row that is short is free from its end on. */
  rows: string[];
}

/** One sweep of the brush. The flow runs from its first point to its last. */
export interface Stroke {
  radius: number;
  erases?: boolean;
  points: Vector[];
}

export interface FlowField {
  id: string;
  /** The id of the target from which it is filled. */
  target?: string;
  /** The side of a cell. */
  cell?: number;
  strokes?: Stroke[];
}

export interface SceneObstacle {
  id?: string;
  position: Vector;
  radius: number;
}

export interface ObstacleScatter {
  count?: number;
  area?: Area;
  radius?: [min: number, max: number];
  gap?: number;
}

export interface PlacedAgent {
  position: Vector;
  velocity?: Vector;
  /** In degrees, clockwise from the right. */
  facing?: number;
}

export interface ListedAgent extends PlacedAgent {
  /** Its own places for targets, points for paths and values for parameters, each by id. */
  targets?: Record<string, Vector>;
  paths?: Record<string, Vector[]>;
  parameters?: Record<string, number | Vector>;
}

export const OWN_KINDS = ['paths', 'targets', 'parameters'] as const;
export type OwnKind = (typeof OWN_KINDS)[number];

export interface AgentScatter {
  count?: number;
  area?: Area;
  speed?: number;
  /** None starts inside a closed wall that takes up under half of the area. */
  avoidsFurniture?: boolean;
}

/** Brings agents into a running scene, in waves. Its times are in seconds. */
export interface Spawner {
  area?: Area;
  /** Of each wave. */
  count?: number;
  start?: number;
  every?: number;
  /** Left out, they come for ever. */
  waves?: number;
}

export const LOOKS = [
  'mouse',
  'cat',
  'fish',
  'shark',
  'bird',
  'person',
  'arrow',
  'car',
  'cheese',
  'trap',
  'hole',
] as const;

export type Look = (typeof LOOKS)[number];

export const FACINGS = ['right', 'down', 'left', 'up'] as const;

export interface Group {
  id: string;
  /** Left out, its agents do not steer. */
  brain?: string;
  /** Names its agents' random streams. Left out, its id does. */
  stream?: string;
  label?: string;
  color?: string;
  look?: Look;
  /** The id of an image, which is drawn in place of the look. */
  image?: string;
  imageFaces?: (typeof FACINGS)[number];
  maxSpeed?: number;
  maxForce?: number;
  mass?: number;
  radius?: number;
  influence?: number;
  maxTurnRate?: number;
  /** It turns no tighter than this, as a car or a boat does. */
  turnRadius?: number;
  thinkEvery?: number;
  solid?: boolean;
  bounce?: number;
  agents?: ListedAgent[];
  scatter?: AgentScatter;
  spawners?: Spawner[];
  /** A wave is cut short so that no more than this live at once. */
  most?: number;
}

export interface Scene {
  size?: Vector;
  edges?: Edges;
  seed?: number;
  stepsPerSecond?: number;
  scale?: number;
  unit?: string;
  targets?: SceneTarget[];
  obstacles?: SceneObstacle[];
  obstacleScatter?: ObstacleScatter;
  walls?: Wall[];
  tiles?: Tiles;
  paths?: ScenePath[];
  fields?: FlowField[];
  groups?: Group[];
}
