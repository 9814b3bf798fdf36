// Runs every example for the gallery's thumbnails, so that the editor need not.
import { EXAMPLE_IDS, exampleProject } from '../src/app/gallery/examples.ts';
import { type RunSketch, sketchOf, sketchRequest } from '../src/preview/thumbnails/sketch.ts';
import { TrailRunner } from '../src/preview/worker/trail-runner.ts';

/** Enough to place a point within a pixel of a thumbnail. */
const DIGITS = 3;

function sketchOfExample(id: string): RunSketch {
  const project = exampleProject(id);
  const { trail } = new TrailRunner(sketchRequest(project)).work(Infinity, undefined);
  if (!trail) throw new Error(`The example ${id} drew no trail.`);
  return sketchOf(project, trail);
}

/** Whole numbers are counts or colours, which must stay exact. */
function rounded(_key: string, value: unknown): unknown {
  return typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(DIGITS)) : value;
}

/** JSON, with a line for each example. */
export function gallerySketches(): string {
  const lines = EXAMPLE_IDS.toSorted().map((id) => `"${id}":${JSON.stringify(sketchOfExample(id), rounded)}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}
