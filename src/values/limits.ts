export const limits = {
  fileBytes: 16 * 1024 * 1024,
  nesting: 64,
  nodes: 5_000,
  /** Subgraphs inside one another. */
  subgraphDepth: 64,
  /** The nodes that expanding subgraphs adds, in all brains together. */
  expandedNodes: 250_000,
  agents: 1_000_000,
  obstacles: 100_000,
  /** Of a grid of tiles: the most along a side, and the straight pieces in the outline of the solid ones. */
  tilesAcross: 2_048,
  tileEdges: 500_000,
  /** In a scene where a brain finds routes. Each has many corners. */
  routedObstacles: 20_000,
  /** Of a level file, once it is unpacked: the cells of all its layers, the points of its shapes, and a layer's different tiles. */
  levelCells: 32_000_000,
  levelPoints: 1_000_000,
  tileKinds: 65_535,
  /** A body's radius, as a share of the farthest coordinate of a wall. Near 1e-10, rounding lets it through. */
  smallestBody: 1e-8,
  /** Of all flow fields together. */
  cells: 1_000_000,
  /** How often strokes may paint a cell, in all. */
  dabs: 50_000_000,
  trailSeconds: 600,
  seeds: 100_000,
  stepsPerSecond: 10_000,
  /** A scene's numbers stay this far from overflow, so that the mover cannot reach Infinity. */
  largest: 1e30,
  smallest: 1e-30,
} as const;

export const FILE_TOO_LARGE = 'The file is larger than the limit of 16 MB.';
export const TOO_MANY_NODES = 'A brain holds at most 5,000 nodes.';
export const TOO_MANY_EXPANDED = 'With its subgraphs expanded, the brain has more than the limit of 5,000 nodes.';
