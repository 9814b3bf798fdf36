/** Everything a program can read about the world: tables of numbers, by column. */
export const tableFields = {
  agents: [
    'x',
    'y',
    'velocityX',
    'velocityY',
    'headingX',
    'headingY',
    'steeringX',
    'steeringY',
    // Where the agent was when the step began.
    'startX',
    'startY',
    // A hash of the seed, the group's id and the agent's serial number: the root of its random streams.
    'key',
    // Its number in its group, which is never given to another.
    'serial',
    'group',
    'contacts',
    'touching',
    // Not zero while it touches another agent.
    'jostled',
  ],
  groups: [
    'maxSpeed',
    'maxForce',
    'mass',
    'radius',
    'influence',
    'maxTurnRate',
    'thinkEvery',
    'solid',
    'bounce',
    // Seconds since the agents that think on this step last thought.
    'sinceThink',
  ],
  obstacles: ['x', 'y', 'radius'],
  // Straight pieces: the middle, half the length, and the direction. The edges of an open scene are not solid.
  walls: ['x', 'y', 'radius', 'alongX', 'alongY', 'solid'],
  // The points of all paths, each with the leg that leaves it and its distance from the path's start.
  waypoints: ['x', 'y', 'alongX', 'alongY', 'length', 'start'],
  // Each path's stretch of the waypoints.
  paths: ['first', 'count'],
  targets: ['x', 'y'],
  // Flow fields: the grid, its first row among the cells, and for a filled one its goal and the straight way's length.
  fields: ['cell', 'columns', 'rows', 'first', 'x', 'y', 'straightReach'],
  // The direction of the flow, and how far it is to the goal.
  cells: ['x', 'y', 'distance'],
  // One row.
  scene: ['width', 'height', 'scale', 'dt', 'step', 'time', 'keysX', 'keysY'],
} as const;

export type TableName = keyof typeof tableFields;
export type Field<Name extends TableName> = (typeof tableFields)[Name][number];
export type Table<Name extends TableName> = Record<Field<Name>, Float64Array>;
export type Tables = { [Name in TableName]: Table<Name> };
export type Row<Name extends TableName> = Readonly<Record<Field<Name>, number>>;

export function createTable<Name extends TableName>(name: Name, rows: number): Table<Name> {
  const columns = tableFields[name].map((field) => [field, new Float64Array(rows)]);
  return Object.fromEntries(columns) as Table<Name>;
}

export function tableOf<Name extends TableName>(name: Name, rows: readonly Row<Name>[]): Table<Name> {
  const table = createTable(name, rows.length);
  for (const field of Object.keys(table) as Field<Name>[]) table[field].set(rows.map((row) => row[field]));
  return table;
}
