// Keeps the hints and the many seeds in step with the project, while they are asked for.
import { changes } from '../../compiler/change.ts';
import type { Project } from '../../graph/model/project.ts';
import { useFocus } from '../../state/focus.ts';
import { useInspection } from '../../state/inspection.ts';
import { remark } from '../../state/messages.ts';
import { useReadout } from '../../state/readout.ts';
import { StudyChannel } from '../worker/study-channel.ts';

interface Topic {
  readonly project: Project;
  /** As the document has it, even where the preview runs the last brain that worked. Undefined if it cannot run. */
  readonly written: Project | undefined;
  readonly group: number;
  readonly generation: number;
  readonly isTentative: boolean;
}

function isSame(first: Topic | undefined, second: Topic | undefined): boolean {
  if (!first || !second) return first === second;
  return first.group === second.group && !changes('framing', first.project, second.project);
}

export class Studies {
  private readonly hints = new StudyChannel('hints');
  private readonly seeds = new StudyChannel('seeds');
  private ofHints?: Topic;
  private ofSeeds?: Topic;

  /** Undefined ends them. */
  follow(topic: Topic | undefined): void {
    const { isOpen, showsSeeds } = useInspection.getState();
    // A solo is not the brain as it was meant, so the hints stay as they were.
    const isPassing = topic?.isTentative || useFocus.getState().solo !== undefined;
    if (!isOpen || !topic || !isPassing)
      this.followHints(isOpen && topic?.written ? { ...topic, project: topic.written } : undefined);
    this.followSeeds(showsSeeds ? topic : undefined);
  }

  private followHints(topic: Topic | undefined): void {
    if (isSame(topic, this.ofHints)) return;
    if (topic?.generation !== this.ofHints?.generation) useReadout.setState({ hints: undefined });
    this.ofHints = topic;
    if (!topic) {
      this.hints.stop();
      return;
    }
    this.hints.start([topic.project, topic.group], {
      onResult: (hints, isDone) => isDone && useReadout.setState({ hints }),
      onFailure: (message) => remark(`No hints could be found. ${message}`),
    });
  }

  private followSeeds(topic: Topic | undefined): void {
    if (isSame(topic, this.ofSeeds)) return;
    this.ofSeeds = topic;
    useReadout.setState({ seeds: undefined });
    if (!topic) {
      this.seeds.stop();
      return;
    }
    this.seeds.start([topic.project, topic.group], {
      onResult: (seeds) => useReadout.setState({ seeds }),
      onFailure: (message) => remark(`The other seeds could not be run. ${message}`),
    });
  }
}
