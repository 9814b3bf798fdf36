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
    'group',
    'contacts',
    'touching',
  ],
  groups: ['maxSpeed', 'maxForce', 'mass', 'radius', 'influence'],
  obstacles: ['x', 'y', 'radius'],
  targets: ['x', 'y'],
  // One row.
  scene: ['width', 'height', 'scale', 'dt', 'step'],
} as const;

export type TableName = keyof typeof tableFields;
export type Field<Name extends TableName> = (typeof tableFields)[Name][number];
export type Table<Name extends TableName> = Record<Field<Name>, Float64Array>;
export type Tables = { [Name in TableName]: Table<Name> };
