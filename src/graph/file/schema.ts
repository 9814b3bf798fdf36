// The shape of a project file. Node inputs are checked against the catalogue instead, in check-input.ts.
// Zod's small edition, since every game downloads this.
import * as z from 'zod/mini';
import { FACINGS, LOOKS } from '../../scene/scene.ts';
import { limits } from '../../values/limits.ts';
import { LAYER_ROLES, type Project } from '../model/project.ts';

export const ID_PATTERN = '[A-Za-z][A-Za-z0-9_-]*';

/** Text editors show a description. */
function described<Schema extends z.ZodMiniType>(schema: Schema, description?: string): Schema {
  return description === undefined ? schema : schema.check(z.describe(description));
}

export function optional<Schema extends z.ZodMiniType>(
  schema: Schema,
  description?: string,
): z.ZodMiniOptional<Schema> {
  return described(z.optional(schema), description);
}

const id = z.string().check(
  z.regex(new RegExp(`^${ID_PATTERN}$`), {
    error: 'an id: a letter, then letters, digits, _ or -',
  }),
);
export const idSchema = id;
const coordinate = z.number().check(z.gte(-limits.largest), z.lte(limits.largest));
const amount = z.number().check(z.gte(0), z.lte(limits.largest));
const positive = z.number().check(z.gte(limits.smallest), z.lte(limits.largest));
const count = z.int().check(z.gte(0));
const vector = z.tuple([coordinate, coordinate]);
const size = z.tuple([positive, positive]);
const chain = { points: z.array(vector).check(z.minLength(2)), closed: optional(z.boolean()) };
const area = described(z.tuple([coordinate, coordinate, amount, amount]), 'x, y, width and height.');
export const color = z.string().check(z.regex(/^#([0-9a-fA-F]{3}){1,2}$/, { error: 'a colour such as "#d55e00"' }));

export const nodeSchema = z.strictObject({
  id,
  type: z.string(),
  subgraph: optional(z.string(), 'For the type "subgraph": the id of the one that it uses.'),
  label: optional(z.string(), 'Shown in place of the title.'),
  muted: optional(z.boolean()),
  stream: optional(z.string(), 'Names its random stream. Left out, its id does.'),
  position: optional(vector, 'Where the editor draws it.'),
  guides: optional(z.boolean(), 'Whether the preview draws what it is working with.'),
  inputs: optional(z.record(z.string(), z.unknown())),
});

export const brainSchema = z.strictObject({
  id,
  subgraph: optional(z.boolean(), 'It drives no group, but is used as a node.'),
  label: optional(z.string(), "A subgraph's title."),
  nodes: optional(z.array(nodeSchema)),
  notes: optional(z.array(z.strictObject({ id, position: vector, width: optional(positive), text: z.string() }))),
  frames: optional(z.array(z.strictObject({ id, position: vector, size, title: z.string() }))),
});

const agentSchema = z.strictObject({
  position: vector,
  velocity: optional(vector),
  facing: optional(coordinate, 'Where it looks at the start, in degrees clockwise from the right.'),
  targets: optional(z.record(z.string(), vector), "From a target's id to this agent's own place for it."),
  paths: optional(z.record(z.string(), chain.points), "From a path's id to this agent's own points for it."),
  parameters: optional(
    z.record(z.string(), z.union([coordinate, vector], { error: 'a number, or a list of 2 numbers' })),
    "From a parameter's id to this agent's own value of it.",
  ),
});

const spawnerSchema = z.strictObject({
  area: optional(area),
  count: optional(count, 'How many agents come in each wave.'),
  start: optional(amount, 'When the first wave comes, in seconds.'),
  every: optional(positive, 'The seconds from one wave to the next.'),
  waves: optional(count, 'How many waves come. Left out, they come for ever.'),
});

const groupSchema = z.strictObject({
  id,
  brain: optional(z.string(), "A brain's id. Left out, its agents do not steer."),
  stream: optional(z.string(), "Names its agents' random streams. Left out, its id does."),
  label: optional(z.string(), 'Drawn beside its first agent.'),
  color: optional(color),
  look: optional(z.enum(LOOKS)),
  image: optional(z.string(), "An image's id. It is drawn in place of the look."),
  imageFaces: optional(z.enum(FACINGS)),
  maxSpeed: optional(amount),
  maxForce: optional(amount),
  mass: optional(positive),
  radius: optional(positive),
  influence: optional(amount, 'How much its agents count as neighbours.'),
  maxTurnRate: optional(amount, 'In degrees a second.'),
  turnRadius: optional(amount, 'It turns no tighter than this, as a car or a boat does.'),
  thinkEvery: optional(z.int().check(z.gte(1)), 'Its agents think on one step in so many, taking turns.'),
  solid: optional(z.boolean(), 'Its agents push other solid agents.'),
  bounce: optional(z.number().check(z.gte(0), z.lte(1))),
  agents: optional(z.array(agentSchema)),
  scatter: optional(
    z.strictObject({
      count: optional(count),
      area: optional(area),
      speed: optional(amount),
      avoidsFurniture: optional(z.boolean()),
    }),
    'Agents placed from the seed, after those that are listed.',
  ),
  spawners: optional(z.array(spawnerSchema), 'Each brings agents in waves.'),
  most: optional(count, 'A wave is cut short so that no more than this live at once.'),
});

const obstacleScatterSchema = z.strictObject({
  count: optional(count),
  area: optional(area),
  radius: optional(z.tuple([positive, positive]), 'The smallest and the largest.'),
  gap: optional(amount, 'The least room between surfaces.'),
});

const fieldSchema = z.strictObject({
  id,
  target: optional(z.string(), 'The id of the target from which it is filled.'),
  cell: optional(positive, 'The side of a cell.'),
  strokes: optional(z.array(z.strictObject({ radius: positive, erases: optional(z.boolean()), points: chain.points }))),
});

const imageSchema = z.strictObject({
  id,
  data: z.string().check(
    z.regex(/^data:image\/(png|jpeg|webp|gif);base64,/, {
      error: 'a data URL of a PNG, JPEG, WebP or GIF, since a project fetches nothing',
    }),
  ),
});

const wallSchema = z.strictObject({
  id: optional(id),
  ...chain,
  open: optional(z.boolean(), 'Makes it a door. While it is open, it is not there.'),
});

const tilesSchema = z.strictObject({
  size: described(positive, 'The side of one tile.'),
  origin: optional(vector, 'The top left corner of the first tile.'),
  rows: described(z.array(z.string()), 'A line of text for each row: # is solid, and . is free.'),
});

const sceneSchema = z.strictObject({
  size: optional(size),
  edges: optional(z.enum(['open', 'wrap', 'solid'])),
  seed: optional(z.int()),
  stepsPerSecond: optional(z.number().check(z.gte(1), z.lte(limits.stepsPerSecond))),
  scale: optional(z.number().check(z.gte(1e-9), z.lte(1e9)), 'Multiplies every default length, speed and force.'),
  unit: optional(z.string(), 'Labels lengths in the editor.'),
  targets: optional(
    z.array(z.strictObject({ id, position: vector, follows: optional(z.enum(['clicks', 'pointer'])) })),
  ),
  obstacles: optional(z.array(z.strictObject({ id: optional(id), position: vector, radius: positive }))),
  obstacleScatter: optional(obstacleScatterSchema, 'Obstacles placed from the seed: as many as fit.'),
  walls: optional(z.array(wallSchema)),
  tiles: optional(tilesSchema, 'A grid of tiles, of which the solid ones are walls.'),
  paths: optional(z.array(z.strictObject({ id, ...chain }))),
  fields: optional(z.array(fieldSchema), 'Flow fields.'),
  groups: optional(z.array(groupSchema)),
});

const presetSchema = z.strictObject({
  id,
  label: optional(z.string()),
  description: optional(z.string()),
  set: described(z.record(z.string(), z.unknown()), 'From address to value.'),
});

const trialSchema = z.strictObject({
  id,
  group: z.union([z.string(), z.array(z.string())], { error: "a group's id, or a list of them" }),
  preset: optional(z.string(), 'The id of the preset that it is of. Left out, it is of whichever is chosen.'),
  seconds: optional(z.number().check(z.gte(limits.smallest), z.lte(limits.trailSeconds))),
  seeds: optional(z.int().check(z.gte(1), z.lte(limits.seeds)), 'It runs the seeds from 1 to this.'),
  goal: optional(z.strictObject({ target: z.string(), within: optional(positive) })),
  state: optional(z.string(), 'The state that timeInState and reachedState measure.'),
  leader: optional(z.string(), 'The id of the group whose first agent leads.'),
  expect: optional(
    z.record(z.string(), z.strictObject({ atLeast: optional(coordinate), atMost: optional(coordinate) })),
    'From metric to bounds.',
  ),
  minimize: optional(z.string(), 'A metric.'),
  maximize: optional(z.string(), 'A metric.'),
  vary: optional(z.record(z.string(), vector), 'From address to the range in which it may be tuned.'),
});

const previewSchema = z.strictObject({
  mode: optional(z.enum(['trail', 'live']), 'The mode in which it opens.'),
  preset: optional(z.string(), 'The id of the preset that it opens with.'),
  trial: optional(z.string(), 'The id of a trial. The trail is then drawn as that measures it.'),
  seconds: optional(z.number().check(z.gte(limits.smallest), z.lte(limits.trailSeconds))),
  stopAt: optional(z.nullable(z.string()), "A target's id, or null to draw on to the end."),
  sliders: optional(
    z.array(z.strictObject({ label: z.string(), address: z.string(), range: z.tuple([coordinate, coordinate]) })),
  ),
});

const layerRole = z.enum(LAYER_ROLES);

const levelImportSchema = z.strictObject({
  file: described(z.string(), "The name of the level's file."),
  level: optional(z.string(), 'Which level of a file that has several.'),
  scale: described(positive, "The scene's units for each of the file's pixels."),
  corner: optional(vector, "The place in the file that is the scene's top left corner."),
  layers: optional(
    z.record(z.string(), z.strictObject({ as: optional(layerRole), kinds: optional(z.record(z.string(), layerRole)) })),
    'By name, what each layer was chosen to be, and each kind of tile or object in it.',
  ),
  brought: optional(
    z.strictObject({
      paths: optional(z.array(z.string())),
      targets: optional(z.array(z.string())),
      agents: optional(z.record(z.string(), count)),
    }),
    'The ids of the paths and targets that came in, and the number of agents for each group.',
  ),
});

export const projectSchema = z.strictObject({
  $schema: optional(z.string()),
  format: z.literal('scurry'),
  version: z.int().check(z.gte(1)),
  name: optional(z.string()),
  description: optional(z.string()),
  brains: optional(z.array(brainSchema)),
  scene: optional(sceneSchema),
  presets: optional(z.array(presetSchema)),
  trials: optional(z.array(trialSchema)),
  preview: optional(previewSchema, 'How the editor previews the project.'),
  levelImport: optional(levelImportSchema, 'How its level was last imported.'),
  backdrop: optional(
    z.strictObject({
      image: described(z.string(), "An image's id."),
      area,
      opacity: optional(z.number().check(z.gte(0), z.lte(1))),
    }),
  ),
  images: optional(z.array(imageSchema)),
}) satisfies z.ZodMiniType<Project>;
