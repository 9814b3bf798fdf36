import { fullScene } from '../../scene/defaults.ts';
import { isRecord, valueAt, withValueAt } from '../../values/json.ts';
import { checkFields } from '../check/check-fields.ts';
import { checkInput } from '../check/check-input.ts';
import { checkCounts, checkScene } from '../check/check-scene.ts';
import { sceneNames } from '../check/known-names.ts';
import type { Finding } from '../model/problem.ts';
import type { Project } from '../model/project.ts';
import { type Place, refuse, resolveAddress } from './resolve-address.ts';

function* faultsOf(edited: Project, { path, input }: Place): Generator<Finding> {
  if (input) {
    const value = valueAt(edited, input.path);
    const around = { graph: input.graph, names: sceneNames(edited) };
    if (value !== undefined) yield* checkInput(value, input.spec, input.path, around);
    return;
  }
  const value = valueAt(edited, path);
  // Only the object that holds a field knows whether the field may be left out.
  const holder = path.slice(0, -1);
  const { fatal, mendable } =
    value === undefined ? checkFields(valueAt(edited, holder), holder) : checkFields(value, path);
  yield* fatal;
  yield* mendable;
  const scene = fullScene(edited);
  yield* checkCounts(scene);
  for (const finding of checkScene(edited, scene)) {
    if (finding.path.every((key, index) => key === path[index])) yield finding;
  }
}

/**
 * A copy of the project with one value changed. `null` leaves the value out, so that it takes its default. Throws a
 * `ProjectError` for a wrong address or value.
 */
export function withAddress(project: Project, address: string, value: unknown): Project {
  const place = resolveAddress(project, address);
  const { path, missingList } = place;
  if (value === undefined || (value === null && typeof path.at(-1) === 'number'))
    refuse(address, 'No value was given.');
  if ([value].flat().some((part) => isRecord(part) || typeof part === 'function')) {
    refuse(
      address,
      'A value is a number, a word, true or false, or a plain array such as [x, y]: never an object or a wire.',
    );
  }
  const whole = missingList ? withValueAt(project, missingList.path, missingList.value) : project;
  const edited = withValueAt(whole, path, structuredClone(value) ?? undefined);
  for (const { severity, cause } of faultsOf(edited, place)) {
    if (severity === 'error') refuse(address, cause);
  }
  return edited;
}
