// The shape of a project file. Node inputs are checked against the catalogue instead, in check-input.ts.
import { z } from 'zod';
import { FACINGS, LOOKS } from '../../scene/scene.ts';
import { limits } from '../../values/limits.ts';
import { LAYER_ROLES, type Project } from '../model/project.ts';

export const ID_PATTERN = '[A-Za-z][A-Za-z0-9_-]*';

const id = z.string().regex(new RegExp(`^${ID_PATTERN}$`), {
  error: 'an id: a letter, then letters, digits, _ or -',
});
export const idSchema = id;
const coordinate = z.number().min(-limits.largest).max(limits.largest);
const amount = z.number().min(0).max(limits.largest);
const positive = z.number().min(limits.smallest).max(limits.largest);
const count = z.int().min(0);
const vector = z.tuple([coordinate, coordinate]);
const size = z.tuple([positive, positive]);
const chain = { points: z.array(vector).min(2), closed: z.boolean().optional() };
const area = z.tuple([coordinate, coordinate, amount, amount]).describe('x, y, width and height.');
export const color = z.string().regex(/^#([0-9a-fA-F]{3}){1,2}$/, { error: 'a colour such as "#d55e00"' });

export const nodeSchema = z.strictObject({
  id,
  type: z.string(),
  subgraph: z.string().optional().describe('For the type "subgraph": the id of the one that it uses.'),
  label: z.string().optional().describe('Shown in place of the title.'),
  muted: z.boolean().optional(),
  stream: z.string().optional().describe('Names its random stream. Left out, its id does.'),
  position: vector.optional().describe('Where the editor draws it.'),
  guides: z.boolean().optional().describe('Whether the preview draws what it is working with.'),
  inputs: z.record(z.string(), z.unknown()).optional(),
});

export const brainSchema = z.strictObject({
  id,
  subgraph: z.boolean().optional().describe('It drives no group, but is used as a node.'),
  label: z.string().optional().describe("A subgraph's title."),
  nodes: z.array(nodeSchema).optional(),
  notes: z.array(z.strictObject({ id, position: vector, width: positive.optional(), text: z.string() })).optional(),
  frames: z.array(z.strictObject({ id, position: vector, size, title: z.string() })).optional(),
});

const agentSchema = z.strictObject({
  position: vector,
  velocity: vector.optional(),
  facing: coordinate.optional().describe('Where it looks at the start, in degrees clockwise from the right.'),
  targets: z.record(z.string(), vector).optional().describe("From a target's id to this agent's own place for it."),
  paths: z.record(z.string(), chain.points).optional().describe("From a path's id to this agent's own points for it."),
  parameters: z
    .record(z.string(), z.union([coordinate, vector], { error: 'a number, or a list of 2 numbers' }))
    .optional()
    .describe("From a parameter's id to this agent's own value of it."),
});

const spawnerSchema = z.strictObject({
  area: area.optional(),
  count: count.optional().describe('How many agents come in each wave.'),
  start: amount.optional().describe('When the first wave comes, in seconds.'),
  every: positive.optional().describe('The seconds from one wave to the next.'),
  waves: count.optional().describe('How many waves come. Left out, they come for ever.'),
});

const groupSchema = z.strictObject({
  id,
  brain: z.string().optional().describe("A brain's id. Left out, its agents do not steer."),
  stream: z.string().optional().describe("Names its agents' random streams. Left out, its id does."),
  label: z.string().optional().describe('Drawn beside its first agent.'),
  color: color.optional(),
  look: z.enum(LOOKS).optional(),
  image: z.string().optional().describe("An image's id. It is drawn in place of the look."),
  imageFaces: z.enum(FACINGS).optional(),
  maxSpeed: amount.optional(),
  maxForce: amount.optional(),
  mass: positive.optional(),
  radius: positive.optional(),
  influence: amount.optional().describe('How much its agents count as neighbours.'),
  maxTurnRate: amount.optional().describe('In degrees a second.'),
  turnRadius: amount.optional().describe('It turns no tighter than this, as a car or a boat does.'),
  thinkEvery: z.int().min(1).optional().describe('Its agents think on one step in so many, taking turns.'),
  solid: z.boolean().optional().describe('Its agents push other solid agents.'),
  bounce: z.number().min(0).max(1).optional(),
  agents: z.array(agentSchema).optional(),
  scatter: z
    .strictObject({
      count: count.optional(),
      area: area.optional(),
      speed: amount.optional(),
      avoidsFurniture: z.boolean().optional(),
    })
    .optional()
    .describe('Agents placed from the seed, after those that are listed.'),
  spawners: z.array(spawnerSchema).optional().describe('Each brings agents in waves.'),
  most: count.optional().describe('A wave is cut short so that no more than this live at once.'),
});

const obstacleScatterSchema = z.strictObject({
  count: count.optional(),
  area: area.optional(),
  radius: z.tuple([positive, positive]).optional().describe('The smallest and the largest.'),
  gap: amount.optional().describe('The least room between surfaces.'),
});

const fieldSchema = z.strictObject({
  id,
  target: z.string().optional().describe('The id of the target from which it is filled.'),
  cell: positive.optional().describe('The side of a cell.'),
  strokes: z
    .array(z.strictObject({ radius: positive, erases: z.boolean().optional(), points: chain.points }))
    .optional(),
});

const imageSchema = z.strictObject({
  id,
  data: z.string().regex(/^data:image\/(png|jpeg|webp|gif);base64,/, {
    error: 'a data URL of a PNG, JPEG, WebP or GIF, since a project fetches nothing',
  }),
});

const wallSchema = z.strictObject({
  id: id.optional(),
  ...chain,
  open: z.boolean().optional().describe('Makes it a door. While it is open, it is not there.'),
});

const tilesSchema = z.strictObject({
  size: positive.describe('The side of one tile.'),
  origin: vector.optional().describe('The top left corner of the first tile.'),
  rows: z.array(z.string()).describe('A line of text for each row: # is solid, and . is free.'),
});

const sceneSchema = z.strictObject({
  size: size.optional(),
  edges: z.enum(['open', 'wrap', 'solid']).optional(),
  seed: z.int().optional(),
  stepsPerSecond: z.number().min(1).max(limits.stepsPerSecond).optional(),
  scale: z.number().min(1e-9).max(1e9).optional().describe('Multiplies every default length, speed and force.'),
  unit: z.string().optional().describe('Labels lengths in the editor.'),
  targets: z
    .array(z.strictObject({ id, position: vector, follows: z.enum(['clicks', 'pointer']).optional() }))
    .optional(),
  obstacles: z.array(z.strictObject({ id: id.optional(), position: vector, radius: positive })).optional(),
  obstacleScatter: obstacleScatterSchema.optional().describe('Obstacles placed from the seed: as many as fit.'),
  walls: z.array(wallSchema).optional(),
  tiles: tilesSchema.optional().describe('A grid of tiles, of which the solid ones are walls.'),
  paths: z.array(z.strictObject({ id, ...chain })).optional(),
  fields: z.array(fieldSchema).optional().describe('Flow fields.'),
  groups: z.array(groupSchema).optional(),
});

const presetSchema = z.strictObject({
  id,
  label: z.string().optional(),
  description: z.string().optional(),
  set: z.record(z.string(), z.unknown()).describe('From address to value.'),
});

const trialSchema = z.strictObject({
  id,
  group: z.union([z.string(), z.array(z.string())], { error: "a group's id, or a list of them" }),
  preset: z.string().optional().describe('The id of the preset that it is of. Left out, it is of whichever is chosen.'),
  seconds: z.number().min(limits.smallest).max(limits.trailSeconds).optional(),
  seeds: z.int().min(1).max(limits.seeds).optional().describe('It runs the seeds from 1 to this.'),
  goal: z.strictObject({ target: z.string(), within: positive.optional() }).optional(),
  state: z.string().optional().describe('The state that timeInState and reachedState measure.'),
  leader: z.string().optional().describe('The id of the group whose first agent leads.'),
  expect: z
    .record(z.string(), z.strictObject({ atLeast: coordinate.optional(), atMost: coordinate.optional() }))
    .optional()
    .describe('From metric to bounds.'),
  minimize: z.string().optional().describe('A metric.'),
  maximize: z.string().optional().describe('A metric.'),
  vary: z.record(z.string(), vector).optional().describe('From address to the range in which it may be tuned.'),
});

const previewSchema = z.strictObject({
  mode: z.enum(['trail', 'live']).optional().describe('The mode in which it opens.'),
  preset: z.string().optional().describe('The id of the preset that it opens with.'),
  trial: z.string().optional().describe('The id of a trial. The trail is then drawn as that measures it.'),
  seconds: z.number().min(limits.smallest).max(limits.trailSeconds).optional(),
  stopAt: z.string().nullable().optional().describe("A target's id, or null to draw on to the end."),
  sliders: z
    .array(z.strictObject({ label: z.string(), address: z.string(), range: z.tuple([coordinate, coordinate]) }))
    .optional(),
});

const layerRole = z.enum(LAYER_ROLES);

const levelImportSchema = z.strictObject({
  file: z.string().describe("The name of the level's file."),
  level: z.string().optional().describe('Which level of a file that has several.'),
  scale: positive.describe("The scene's units for each of the file's pixels."),
  corner: vector.optional().describe("The place in the file that is the scene's top left corner."),
  layers: z
    .record(z.string(), z.strictObject({ as: layerRole.optional(), kinds: z.record(z.string(), layerRole).optional() }))
    .optional()
    .describe('By name, what each layer was chosen to be, and each kind of tile or object in it.'),
  brought: z
    .strictObject({
      paths: z.array(z.string()).optional(),
      targets: z.array(z.string()).optional(),
      agents: z.record(z.string(), count).optional(),
    })
    .optional()
    .describe('The ids of the paths and targets that came in, and the number of agents for each group.'),
});

export const projectSchema = z.strictObject({
  $schema: z.string().optional(),
  format: z.literal('scurry'),
  version: z.int().min(1),
  name: z.string().optional(),
  description: z.string().optional(),
  brains: z.array(brainSchema).optional(),
  scene: sceneSchema.optional(),
  presets: z.array(presetSchema).optional(),
  trials: z.array(trialSchema).optional(),
  preview: previewSchema.optional().describe('How the editor previews the project.'),
  levelImport: levelImportSchema.optional().describe('How its level was last imported.'),
  backdrop: z
    .strictObject({ image: z.string().describe("An image's id."), area, opacity: z.number().min(0).max(1).optional() })
    .optional(),
  images: z.array(imageSchema).optional(),
}) satisfies z.ZodType<Project>;
