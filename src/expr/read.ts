import { Num, type NumLike, num } from './scalar.ts';
import type { Field, TableName } from './tables.ts';
import { Vec } from './vector.ts';

/** The row of the agent that is thinking, of its group, and of the item that a loop has reached. */
export const agentRow = new Num({ op: 'row', of: 'agent', args: [] });
export const groupRow = new Num({ op: 'row', of: 'group', args: [] });
export const itemRow = new Num({ op: 'row', of: 'item', args: [] });

export function read<Name extends TableName>(table: Name, field: Field<Name>, row: NumLike): Num {
  return new Num({ op: 'read', table, field, args: [num(row).term] });
}

export function readScene(field: Field<'scene'>): Num {
  return read('scene', field, 0);
}

export function readPosition(table: Exclude<TableName, 'groups' | 'scene' | 'paths' | 'notices'>, row: NumLike): Vec {
  return new Vec(read(table, 'x', row), read(table, 'y', row));
}

export function readAgentVector(name: 'velocity' | 'heading' | 'facing' | 'gaze' | 'steering', row: Num): Vec {
  return new Vec(read('agents', `${name}X`, row), read('agents', `${name}Y`, row));
}

export function readAlong(table: 'walls' | 'waypoints', row: NumLike): Vec {
  return new Vec(read(table, 'alongX', row), read(table, 'alongY', row));
}
