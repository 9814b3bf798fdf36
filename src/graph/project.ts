// A project is its file's JSON as it was written: defaults are not filled in, and unknown fields ride along.

export const FORMAT_VERSION = 1;

export type Vector = [x: number, y: number];
export type Area = [x: number, y: number, width: number, height: number];
export type Edges = 'open' | 'wrap' | 'solid';

export interface GraphNode {
  id: string;
  type: string;
  /** For a node of type `subgraph`: the id of the one that it is a use of. */
  subgraph?: string;
  label?: string;
  muted?: boolean;
  stream?: string;
  position?: Vector;
  /** The editor draws what the node is working with, such as its radii. */
  guides?: boolean;
  /** Each is a constant, a wire, or a list of those. A file may hold anything here; checking reports it. */
  inputs?: Record<string, unknown>;
}

export interface Note {
  id: string;
  text: string;
  position: Vector;
  width?: number;
}

export interface Frame {
  id: string;
  title: string;
  position: Vector;
  size: Vector;
}

export interface Brain {
  id: string;
  /** It drives no group, but is used as a node by other brains. */
  subgraph?: boolean;
  /** A subgraph's title. */
  label?: string;
  nodes?: GraphNode[];
  notes?: Note[];
  frames?: Frame[];
}

export interface SceneTarget {
  id: string;
  position: Vector;
  follows?: 'clicks' | 'pointer';
}

export interface Wall {
  id?: string;
  points: Vector[];
  closed?: boolean;
}

export interface ScenePath extends Wall {
  id: string;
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
}

export interface AgentScatter {
  count?: number;
  area?: Area;
  speed?: number;
  /** None starts inside a closed wall that takes up under half of the area. */
  avoidsFurniture?: boolean;
}

export const LOOKS = ['mouse', 'cat', 'fish', 'shark', 'bird', 'person', 'arrow'] as const;
export type Look = (typeof LOOKS)[number];
export const FACINGS = ['right', 'down', 'left', 'up'] as const;

export interface Group {
  id: string;
  brain: string;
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
  thinkEvery?: number;
  solid?: boolean;
  bounce?: number;
  agents?: PlacedAgent[];
  scatter?: AgentScatter;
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
  paths?: ScenePath[];
  fields?: FlowField[];
  groups?: Group[];
}

export interface Preset {
  id: string;
  label?: string;
  description?: string;
  /** From address to value. */
  set: Record<string, unknown>;
}

export interface Bounds {
  atLeast?: number;
  atMost?: number;
}

/** What a brain must do, over many seeds. */
export interface Trial {
  id: string;
  /** The id of the group that is measured, or of several. */
  group: string | string[];
  seconds?: number;
  seeds?: number;
  goal?: { target: string; within?: number };
  /** The id of the group whose first agent leads. */
  leader?: string;
  /** By metric. */
  expect?: Record<string, Bounds>;
  minimize?: string;
  maximize?: string;
  /** By address, the numbers that a sweep or a tuning may change. */
  vary?: Record<string, [low: number, high: number]>;
}

export interface Slider {
  label: string;
  address: string;
  range: [low: number, high: number];
}

/** How the editor previews the project. It has no effect on a run. */
export interface PreviewSettings {
  mode?: 'trail' | 'live';
  /** The id of the preset that it opens with. */
  preset?: string;
  /** The id of a trial. The trail is then drawn as that measures it, whatever `seconds` and `stopAt` say. */
  trial?: string;
  seconds?: number;
  /** A target's id, or null to draw on to the end. */
  stopAt?: string | null;
  sliders?: Slider[];
}

export interface StoredImage {
  id: string;
  /** A data URL. */
  data: string;
}

/** A picture under the scene. It has no effect on a run. */
export interface Backdrop {
  /** An image's id. */
  image: string;
  area: Area;
  opacity?: number;
}

export interface Project {
  $schema?: string;
  format: 'scurry';
  version: number;
  name?: string;
  description?: string;
  brains?: Brain[];
  scene?: Scene;
  presets?: Preset[];
  trials?: Trial[];
  preview?: PreviewSettings;
  backdrop?: Backdrop;
  images?: StoredImage[];
}
