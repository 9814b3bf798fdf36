import { fullScene } from '../../scene/defaults.ts';
import { ProjectError, withCommas } from '../../values/wording.ts';
import type { Stretch } from '../time/script.ts';
import { Timeline } from '../time/timeline.ts';
import { trajectories } from '../trajectories.ts';
import { findHints } from './hints.ts';
import { manySeeds } from './many-seeds.ts';
import type { Study } from './study.ts';

const MOST_CSV_ROWS = 2_000_000;

function* csvPieces({ script, lastStep }: Stretch): Study<string[]> {
  const timeline = new Timeline(script, lastStep / fullScene(script.project).stepsPerSecond);
  const rows = timeline.world.tables.agents.x.length * (lastStep - timeline.world.steps + 1);
  if (rows > MOST_CSV_ROWS) {
    throw new ProjectError(
      `That would be ${withCommas(rows)} rows, and the editor writes at most ${withCommas(MOST_CSV_ROWS)}. The command scurry run --format csv has no limit.`,
    );
  }
  const pieces: string[] = [];
  for (const piece of trajectories(timeline, lastStep)) {
    pieces.push(piece);
    yield () => [];
  }
  return pieces;
}

/** The studies that a worker can be asked for by name. */
export const studies = { hints: findHints, seeds: manySeeds, csv: csvPieces };

export type StudyName = keyof typeof studies;
export type StudyArguments<Name extends StudyName> = Parameters<(typeof studies)[Name]>;
export type StudyResult<Name extends StudyName> =
  ReturnType<(typeof studies)[Name]> extends Study<infer Result> ? Result : never;
