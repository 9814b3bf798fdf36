// Everything that a program or a kernel can read about the world: tables of numbers, by column.

export class AgentTable {
  x: Float64Array = new Float64Array(0);
  y: Float64Array = new Float64Array(0);
  velocityX: Float64Array = new Float64Array(0);
  velocityY: Float64Array = new Float64Array(0);
  headingX: Float64Array = new Float64Array(0);
  headingY: Float64Array = new Float64Array(0);
  /** Where it looks, and where its brain wants it to, which is zero if that is left to its heading. */
  facingX: Float64Array = new Float64Array(0);
  facingY: Float64Array = new Float64Array(0);
  gazeX: Float64Array = new Float64Array(0);
  gazeY: Float64Array = new Float64Array(0);
  steeringX: Float64Array = new Float64Array(0);
  steeringY: Float64Array = new Float64Array(0);
  /** Where the agent was when the step began. */
  startX: Float64Array = new Float64Array(0);
  startY: Float64Array = new Float64Array(0);
  /** A hash of the seed, the group's id and the agent's serial number: the root of its random streams. */
  key: Float64Array = new Float64Array(0);
  /** Its number in its group, which is never given to another. */
  serial: Float64Array = new Float64Array(0);
  group: Float64Array = new Float64Array(0);
  contacts: Float64Array = new Float64Array(0);
  touching: Float64Array = new Float64Array(0);
  /** Not zero while it touches another agent. */
  jostled: Float64Array = new Float64Array(0);
}

export class GroupTable {
  maxSpeed: Float64Array = new Float64Array(0);
  maxForce: Float64Array = new Float64Array(0);
  mass: Float64Array = new Float64Array(0);
  radius: Float64Array = new Float64Array(0);
  influence: Float64Array = new Float64Array(0);
  maxTurnRate: Float64Array = new Float64Array(0);
  /** Zero for a body that can turn on the spot. */
  turnRadius: Float64Array = new Float64Array(0);
  thinkEvery: Float64Array = new Float64Array(0);
  solid: Float64Array = new Float64Array(0);
  bounce: Float64Array = new Float64Array(0);
  /** 1 for a group that only the game moves, so that no contact can. */
  isImmovable: Float64Array = new Float64Array(0);
  /** Seconds since the agents that think on this step last thought. */
  sinceThink: Float64Array = new Float64Array(0);
}

export class ObstacleTable {
  x: Float64Array = new Float64Array(0);
  y: Float64Array = new Float64Array(0);
  radius: Float64Array = new Float64Array(0);
}

/** Straight pieces: the middle, half the length as the radius, and the direction. */
export class WallTable {
  x: Float64Array = new Float64Array(0);
  y: Float64Array = new Float64Array(0);
  radius: Float64Array = new Float64Array(0);
  alongX: Float64Array = new Float64Array(0);
  alongY: Float64Array = new Float64Array(0);
  /** Zero for an edge of an open scene. */
  solid: Float64Array = new Float64Array(0);
}

/** The points of all paths, each with the leg that leaves it and its distance from the path's start. */
export class WaypointTable {
  x: Float64Array = new Float64Array(0);
  y: Float64Array = new Float64Array(0);
  alongX: Float64Array = new Float64Array(0);
  alongY: Float64Array = new Float64Array(0);
  length: Float64Array = new Float64Array(0);
  start: Float64Array = new Float64Array(0);
}

/** Each path's stretch of the waypoints. */
export class PathTable {
  first: Float64Array = new Float64Array(0);
  count: Float64Array = new Float64Array(0);
}

export class TargetTable {
  x: Float64Array = new Float64Array(0);
  y: Float64Array = new Float64Array(0);
}

/** Flow fields: the grid, its first row among the cells, and for a filled one its goal and the straight way's length. */
export class FieldTable {
  cell: Float64Array = new Float64Array(0);
  columns: Float64Array = new Float64Array(0);
  rows: Float64Array = new Float64Array(0);
  first: Float64Array = new Float64Array(0);
  x: Float64Array = new Float64Array(0);
  y: Float64Array = new Float64Array(0);
  straightReach: Float64Array = new Float64Array(0);
}

/** The flow in each cell of a field. */
export class CellTable {
  /** The direction, up to 1 long. */
  x: Float64Array = new Float64Array(0);
  y: Float64Array = new Float64Array(0);
  /** How far the goal is by the way that the flow takes. Infinity where no way leads there. */
  distance: Float64Array = new Float64Array(0);
}

/** What the router has found out for each trip. Row 0 is blank, and stands for a trip that has not been noted yet. */
export class TripTable {
  /** What the point that it makes for is: one of the kinds in routes/trip.ts. */
  leg: Float64Array = new Float64Array(0);
  x: Float64Array = new Float64Array(0);
  y: Float64Array = new Float64Array(0);
  /** The length of the route from that point on. */
  onward: Float64Array = new Float64Array(0);
  /** The fastest that it can pass that point, and still take the bends that follow. */
  passSpeed: Float64Array = new Float64Array(0);
  /** How near to the route's end it must stop. */
  slack: Float64Array = new Float64Array(0);
  /** 1 once a search has found that there is no way to the goal. */
  isBarred: Float64Array = new Float64Array(0);
  /** 1 if the game supplied the route. */
  isSupplied: Float64Array = new Float64Array(0);
}

/** What each agent has let the others know, as of its last think. All is zero for one that has said nothing. */
export class NoticeTable {
  /** 1 if it keeps clear of others, and then the velocity that it would like. */
  givesWay: Float64Array = new Float64Array(0);
  wishX: Float64Array = new Float64Array(0);
  wishY: Float64Array = new Float64Array(0);
  /** 1 if it is following a route, and then where to, how far that is, and whether it has stopped there. */
  hasGoal: Float64Array = new Float64Array(0);
  goalX: Float64Array = new Float64Array(0);
  goalY: Float64Array = new Float64Array(0);
  wayLeft: Float64Array = new Float64Array(0);
  isSettled: Float64Array = new Float64Array(0);
  /** One more than the place in the list of the group that it is out to catch, and of the one that it is going to. */
  preyGroup: Float64Array = new Float64Array(0);
  goalGroup: Float64Array = new Float64Array(0);
}

/** It has one row. */
export class SceneTable {
  width: Float64Array = new Float64Array(0);
  height: Float64Array = new Float64Array(0);
  scale: Float64Array = new Float64Array(0);
  dt: Float64Array = new Float64Array(0);
  step: Float64Array = new Float64Array(0);
  time: Float64Array = new Float64Array(0);
  keysX: Float64Array = new Float64Array(0);
  keysY: Float64Array = new Float64Array(0);
}

/** The world as numbers, with a column for each field. */
export class Tables {
  agents = new AgentTable();
  groups = new GroupTable();
  obstacles = new ObstacleTable();
  /** Where the obstacles were in the last step. */
  formerObstacles = new ObstacleTable();
  notices = new NoticeTable();
  walls = new WallTable();
  waypoints = new WaypointTable();
  paths = new PathTable();
  targets = new TargetTable();
  fields = new FieldTable();
  cells = new CellTable();
  trips = new TripTable();
  scene = new SceneTable();
}
