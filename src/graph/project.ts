// A project is its file's JSON as it was written: defaults are not filled in, and unknown fields ride along.

export const FORMAT_VERSION = 1;

export type Vector = [x: number, y: number];
export type Area = [x: number, y: number, width: number, height: number];
export type Edges = 'open' | 'wrap';

export interface GraphNode {
  id: string;
  type: string;
  label?: string;
  muted?: boolean;
  stream?: string;
  position?: Vector;
  /** Each is a constant, a wire, or a list of those. A file may hold anything here; checking reports it. */
  inputs?: Record<string, unknown>;
}

export interface Brain {
  id: string;
  nodes?: GraphNode[];
}

export interface SceneTarget {
  id: string;
  position: Vector;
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
}

export interface Group {
  id: string;
  brain: string;
  color?: string;
  maxSpeed?: number;
  maxForce?: number;
  mass?: number;
  radius?: number;
  influence?: number;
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
  groups?: Group[];
}

/** How the editor draws the trail. It has no effect on a run. */
export interface TrailSettings {
  seconds?: number;
  /** A target's id, or null to draw on to the end. */
  stopAt?: string | null;
}

export interface Project {
  $schema?: string;
  format: 'scurry';
  version: number;
  name?: string;
  description?: string;
  brains?: Brain[];
  scene?: Scene;
  trail?: TrailSettings;
}
