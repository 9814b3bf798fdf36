// A file has the lowest version that can hold it, so that an older Scurry opens all that it can run, and refuses the rest.
import { definitionOf } from '../../nodes/catalogue.ts';
import { type Group, isDoor, type ListedAgent, OWN_KINDS, type Scene } from '../../scene/scene.ts';
import { own } from '../../values/json.ts';
import { FORMAT_VERSION, type GraphNode, type Project, type Trial } from '../model/project.ts';
import { METRICS } from '../model/trials.ts';

const NEWER_SCENE_VERSION = 2;
/** A preset can use what Base does not. */
const NEWER_ADDRESS = /^scene\.(walls\.[^.]+\.open|groups\.[^.]+\.(turnRadius|most))$/;

const NEWER_LOOKS: readonly Group['look'][] = ['car', 'cheese', 'trap', 'hole'];

function isNewerGroup({ brain, turnRadius, look, spawners, most, agents = [] }: Group): boolean {
  const isNewerAgent = (agent: ListedAgent): boolean =>
    agent.facing !== undefined || OWN_KINDS.some((kind) => agent[kind]);
  const hasNewerField = [turnRadius, spawners, most].some((value) => value !== undefined);
  return hasNewerField || brain === undefined || NEWER_LOOKS.includes(look) || agents.some(isNewerAgent);
}

function isNewerSetting([address, value]: [string, unknown]): boolean {
  const [, field] = /^scene\.groups\.[^.]+\.(\w+)$/.exec(address) ?? [];
  const hasNewerValue =
    field === 'brain' ? value === null : field === 'look' && NEWER_LOOKS.some((look) => look === value);
  return hasNewerValue || NEWER_ADDRESS.test(address);
}

function isNewerScene({ tiles, walls = [], groups = [] }: Scene): boolean {
  return tiles !== undefined || walls.some(isDoor) || groups.some(isNewerGroup);
}

/** `addresses` are those that presets set. */
function versionOfNode(node: GraphNode, brainId: string, addresses: ReadonlySet<string>): number {
  const { since = FORMAT_VERSION, inputs = {} } = definitionOf(node) ?? {};
  const isGiven = (name: string): boolean =>
    own(node.inputs, name) !== undefined || addresses.has(`${brainId}.${node.id}.${name}`);
  return Math.max(
    since,
    ...Object.entries(inputs).flatMap(([name, spec]) => (spec.since && isGiven(name) ? spec.since : [])),
  );
}

function versionsOfTrial({ state, preset, expect = {}, minimize, maximize }: Trial): number[] {
  if (state !== undefined || preset !== undefined) return [NEWER_SCENE_VERSION];
  const metrics = [...Object.keys(expect), minimize, maximize];
  return metrics.flatMap((metric) => own(METRICS, metric ?? '')?.since ?? []);
}

export function versionNeededBy({ scene = {}, brains = [], presets = [], trials = [] }: Project): number {
  const addresses = new Set(presets.flatMap(({ set }) => Object.keys(set)));
  const isNewer = isNewerScene(scene) || presets.some(({ set }) => Object.entries(set).some(isNewerSetting));
  return brains
    .flatMap(({ id, nodes = [] }) => nodes.map((node) => versionOfNode(node, id, addresses)))
    .concat(trials.flatMap(versionsOfTrial))
    .reduce((newest, version) => Math.max(newest, version), isNewer ? NEWER_SCENE_VERSION : FORMAT_VERSION);
}
