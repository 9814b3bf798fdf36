// A file has the lowest version that can hold it, so that an older Scurry opens all that it can run, and refuses the rest.
import { definitionOf } from '../../nodes/catalogue.ts';
import { isDoor, type Scene } from '../../scene/scene.ts';
import { own } from '../../values/json.ts';
import { FORMAT_VERSION, type GraphNode, NEWEST_VERSION, type Project } from '../model/project.ts';

/** A preset can use what Base does not. */
const NEWER_ADDRESS = /^scene\.walls\.[^.]+\.open$/;

function isNewerScene({ tiles, walls = [], groups = [] }: Scene): boolean {
  const hasOwnValues = groups.some(({ agents }) =>
    agents?.some(({ targets, paths, parameters }) => targets ?? paths ?? parameters),
  );
  return tiles !== undefined || walls.some(isDoor) || hasOwnValues;
}

/** `addresses` are those that presets set. */
function isNewerNode(node: GraphNode, brainId: string, addresses: ReadonlySet<string>): boolean {
  const { since, inputs = {} } = definitionOf(node) ?? {};
  const isGiven = (name: string): boolean =>
    own(node.inputs, name) !== undefined || addresses.has(`${brainId}.${node.id}.${name}`);
  return since !== undefined || Object.entries(inputs).some(([name, spec]) => spec.since && isGiven(name));
}

export function versionNeededBy({ scene = {}, brains = [], presets = [] }: Project): number {
  const addresses = new Set(presets.flatMap(({ set }) => Object.keys(set)));
  const isNewer =
    isNewerScene(scene) ||
    [...addresses].some((address) => NEWER_ADDRESS.test(address)) ||
    brains.some(({ id, nodes }) => nodes?.some((node) => isNewerNode(node, id, addresses)));
  return isNewer ? NEWEST_VERSION : FORMAT_VERSION;
}
