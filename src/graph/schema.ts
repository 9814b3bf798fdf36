// The shape of a project file. Node inputs are checked against the catalogue instead, in check-input.ts.
import { z } from 'zod';
import { limits } from './limits.ts';
import type { Project } from './project.ts';

export const ID_PATTERN = '[A-Za-z][A-Za-z0-9_-]*';

const id = z.string().regex(new RegExp(`^${ID_PATTERN}$`), {
  error: 'an id: a letter, then letters, digits, _ or -',
});
const coordinate = z.number().min(-limits.largest).max(limits.largest);
const amount = z.number().min(0).max(limits.largest);
const positive = z.number().min(limits.smallest).max(limits.largest);
const count = z.int().min(0);
const vector = z.tuple([coordinate, coordinate]);
const area = z.tuple([coordinate, coordinate, amount, amount]).describe('x, y, width and height.');
const color = z.string().regex(/^#([0-9a-fA-F]{3}){1,2}$/, { error: 'a colour such as "#d55e00"' });

export const nodeSchema = z.strictObject({
  id,
  type: z.string(),
  label: z.string().optional().describe('Shown in place of the title.'),
  muted: z.boolean().optional(),
  stream: z.string().optional().describe('Names its random stream. Left out, its id does.'),
  position: vector.optional().describe('Where the editor draws it.'),
  inputs: z.record(z.string(), z.unknown()).optional(),
});

export const brainSchema = z.strictObject({ id, nodes: z.array(nodeSchema).optional() });

const groupSchema = z.strictObject({
  id,
  brain: z.string().describe("A brain's id."),
  color: color.optional(),
  maxSpeed: amount.optional(),
  maxForce: amount.optional(),
  mass: positive.optional(),
  radius: positive.optional(),
  influence: amount.optional().describe('How much its agents count as neighbours.'),
  agents: z.array(z.strictObject({ position: vector, velocity: vector.optional() })).optional(),
  scatter: z
    .strictObject({ count: count.optional(), area: area.optional(), speed: amount.optional() })
    .optional()
    .describe('Agents placed from the seed, after those that are listed.'),
});

const obstacleScatterSchema = z.strictObject({
  count: count.optional(),
  area: area.optional(),
  radius: z.tuple([positive, positive]).optional().describe('The smallest and the largest.'),
  gap: amount.optional().describe('The least room between surfaces.'),
});

const sceneSchema = z.strictObject({
  size: z.tuple([positive, positive]).optional(),
  edges: z.enum(['open', 'wrap']).optional(),
  seed: z.int().optional(),
  stepsPerSecond: z.number().min(1).max(limits.stepsPerSecond).optional(),
  scale: z.number().min(1e-9).max(1e9).optional().describe('Multiplies every default length, speed and force.'),
  unit: z.string().optional().describe('Labels lengths in the editor.'),
  targets: z.array(z.strictObject({ id, position: vector })).optional(),
  obstacles: z.array(z.strictObject({ id: id.optional(), position: vector, radius: positive })).optional(),
  obstacleScatter: obstacleScatterSchema.optional().describe('Obstacles placed from the seed: as many as fit.'),
  groups: z.array(groupSchema).optional(),
});

const trailSchema = z.strictObject({
  seconds: z.number().min(limits.smallest).max(limits.trailSeconds).optional(),
  stopAt: z.string().nullable().optional().describe("A target's id, or null to draw on to the end."),
});

export const projectSchema = z.strictObject({
  $schema: z.string().optional(),
  format: z.literal('scurry'),
  version: z.int().min(1),
  name: z.string().optional(),
  description: z.string().optional(),
  brains: z.array(brainSchema).optional(),
  scene: sceneSchema.optional(),
  trail: trailSchema.optional().describe('How the editor draws the trail.'),
}) satisfies z.ZodType<Project>;
