import type { Area, Vector } from '../../math/vector.ts';
import type { Scene } from '../../scene/scene.ts';

// A project is its file's JSON as it was written: defaults are not filled in, and unknown fields ride along.

export const FORMAT_VERSION = 1;
/** A file that uses what an older Scurry would pass over, such as tiles, has this version, so that it is refused there. */
export const NEWEST_VERSION = 2;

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

export interface Preset {
  id: string;
  label?: string;
  description?: string;
  /** From address to value. */
  set: Record<string, unknown>;
}

export interface Expectation {
  atLeast?: number;
  atMost?: number;
}

/** What a brain must do, over many seeds. */
export interface Trial {
  id: string;
  /** The id of the group that is measured, or of several. */
  group: string | string[];
  /** The id of the preset that it is of. Left out, it is of whichever is chosen. */
  preset?: string;
  seconds?: number;
  seeds?: number;
  goal?: { target: string; within?: number };
  /** The id of the group whose first agent leads. */
  leader?: string;
  /** The state that is measured. */
  state?: string;
  /** By metric. */
  expect?: Record<string, Expectation>;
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
interface PreviewSettings {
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
interface Backdrop {
  /** An image's id. */
  image: string;
  area: Area;
  opacity?: number;
}

export const LAYER_ROLES = ['solid', 'paths', 'targets', 'spawns', 'none'] as const;
export type LayerRole = (typeof LAYER_ROLES)[number];

/** What is left out is as the level's file says. */
export interface LayerChoice {
  as?: LayerRole;
  /** By kind of tile or object. These come before `as`. */
  kinds?: Record<string, LayerRole>;
}

/** How a level was last imported, so that it can be again. It has no effect on a run. */
export interface LevelImport {
  /** The name of its file. */
  file: string;
  /** Which level of a file that has several. */
  level?: string;
  /** The scene's units for each of the file's pixels. */
  scale: number;
  /** The place in the file that is the scene's top left corner. Left out, it is [0, 0]. */
  corner?: Vector;
  /** By name. */
  layers?: Record<string, LayerChoice>;
  /** What came in, so that it can go when the level no longer has it. `agents` are counted by the id of their group. */
  brought?: { paths?: string[]; targets?: string[]; agents?: Record<string, number> };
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
  levelImport?: LevelImport;
  backdrop?: Backdrop;
  images?: StoredImage[];
}

export const BACKDROP_OPACITY = 0.6;
