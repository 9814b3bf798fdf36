// All that an exported file must say. A language puts these parts into its class.
import { keyOfGroup } from '../runtime/placing/place-agents.ts';
import { type FullScene, hasCars } from '../scene/defaults.ts';
import { printSubroutine } from './brain/print-program.ts';
import { flat, type Lines } from './lines.ts';
import { commentText } from './names.ts';
import { agentFields, keying, placeMethod, settingsFields } from './shell/agents.ts';
import { byNameMethods } from './shell/by-name.ts';
import { collideMethod } from './shell/colliding.ts';
import { Fields } from './shell/fields.ts';
import { followLevelMethod, levelMethods, levelNeeds, obstaclesReplaced, openDoors } from './shell/level.ts';
import { goneTest, removeGoneMethod, spawnMethods, startWaves } from './shell/life.ts';
import { moverMethods } from './shell/moving.ts';
import { Paths } from './shell/paths.ts';
import { answerQuestsMethod, planRoutesMethod, surveyForRoutes } from './shell/routing.ts';
import { SceneData } from './shell/scene-data.ts';
import { stateMembers, stateNumberMethod } from './shell/states.ts';
import { construction, gatherMethod, stepMethods } from './shell/stepping.ts';
import { thinksOf } from './shell/thinking.ts';
import type { Subject } from './subject.ts';

export const BODY_FIELDS = [
  'maxSpeed',
  'maxForce',
  'mass',
  'radius',
  'influence',
  'maxTurnRate',
  'thinkEvery',
] as const;

interface GroupData {
  readonly id: string;
  readonly isDriven: boolean;
  /** Its key, and then the body's fields. */
  readonly numbers: readonly number[];
}

export interface Blueprint {
  readonly className: string;
  /** The lines of the comment at the top, before the example. */
  readonly introduction: readonly string[];
  /** The example adds one agent of this group, at this x and y. Without it, it loads the scene. */
  readonly example?: { readonly group: string; readonly place: string };
  readonly scene: FullScene;
  readonly groups: readonly GroupData[];
  readonly hasContacts: boolean;
  readonly hasCars: boolean;
  /** The members of the enum of states. With any, the class must have `events`, `stateOf` and `clearEvents`. */
  readonly states: readonly string[];
  /** Whether it must have `noteEntered`, and `noteSpawned`. */
  readonly notesEntries: boolean;
  readonly spawnsAgents: boolean;
  /** The test of whether `agent` goes. With it, the class must have `noteGone` and `dropGone`. */
  readonly goneTest?: string;
  /** Whether the class must have `listAgents`, and `askSight`. */
  readonly listsAgents: boolean;
  readonly asksSight: boolean;
  /** Whether it must have `findRoute`, `hasRouteFinder` and `askRoute`. */
  readonly takesTrips: boolean;

  /** Fields. */
  readonly settings: Lines;
  readonly agent: Lines;
  readonly privateMembers: Lines;
  /** Statements: of the constructor, for a new agent, and at the end of `setObstacles`. */
  readonly construction: Lines;
  readonly keying: Lines;
  readonly obstaclesReplaced: Lines;
  /** Methods. */
  readonly brains: Lines;
  readonly publicMethods: Lines;
  readonly privateMethods: Lines;
  /** What needs nothing of the class. */
  readonly engine: Lines;
  readonly sceneData: Lines;
}

function introductionTo({ scene, contents }: Subject, hasFixedFields: boolean, projectName?: string): string[] {
  const project = projectName ? ` of "${commentText(projectName)}"` : '';
  const contacts = contents.hasContacts
    ? 'Bodies stop at walls and obstacles, and solid ones push one another.'
    : "Nothing here stops at a wall or an obstacle: that is the game's work.";
  return flat([
    contents.brain === undefined ? `The scene${project}, with its brains.` : `The brain "${contents.brain}"${project}.`,
    'Exported by Scurry. Change the project and export again, instead of editing this file.',
    '',
    `x is to the right and y is down, in ${commentText(scene.unit)}. ${contacts}`,
    hasFixedFields && 'Its flow fields are as the project has them, and do not follow a moved target or wall.',
  ]);
}

function groupsOf({ scene, contents }: Subject): GroupData[] {
  return scene.groups.map((group) => ({
    id: group.id,
    isDriven: group.brain === (contents.brain ?? group.brain),
    numbers: [keyOfGroup(scene, group), ...BODY_FIELDS.map((field) => group[field])],
  }));
}

/** A part is written after those that may use it, since it holds only what has been used. */
export function blueprintOf(subject: Subject, projectName?: string): Blueprint {
  const { coder, scene, contents } = subject;
  const data = new SceneData(subject);
  const thinks = thinksOf(subject);
  const [paths, fields] = [new Paths(subject, data), new Fields(subject, data)];
  const readers = [
    moverMethods(subject),
    contents.hasContacts && collideMethod(subject),
    paths.areUsed && paths.layMethod(),
    fields.areUsed && fields.method(),
    subject.seekers.length > 0 && answerQuestsMethod(subject),
    subject.takesTrips && planRoutesMethod(subject),
    subject.removesAgents && removeGoneMethod(subject),
    subject.spawnsAgents && spawnMethods(subject, data),
  ];
  const onNewLevel = [...fields.onNewLevel(), ...(subject.takesTrips ? surveyForRoutes(subject) : [])];
  const needs = levelNeeds(subject, onNewLevel.length > 0);
  const followsLevel = needs.obstacles || needs.walls;
  const feeders = [
    followsLevel && followLevelMethod(subject, needs, onNewLevel),
    subject.gathersAgents && gatherMethod(subject),
  ];
  const preparations = flat([
    subject.gathersAgents && 'gatherAgents',
    followsLevel && 'followLevel',
    paths.areUsed && 'layPaths',
    fields.areUsed && 'fillFields',
  ]);
  const stepping = stepMethods(subject, thinks, preparations);
  const parts = {
    settings: settingsFields(subject),
    agent: agentFields(subject),
    construction: [construction(subject), openDoors(subject, needs)],
    keying: keying(subject),
    obstaclesReplaced: obstaclesReplaced(subject, needs),
    brains: thinks.map(({ lines }) => lines),
    publicMethods: [
      stepping.public,
      placeMethod(subject),
      data.loadSceneMethod(subject.spawnsAgents && startWaves(subject)),
      levelMethods(subject, needs, data),
      paths.publicMethods(),
      byNameMethods(subject),
    ],
    privateMethods: [stepping.private, stateNumberMethod(subject), readers, feeders],
  };
  const mathematics = [...subject.subroutines].map((subroutine) => printSubroutine(subroutine, subject));
  const groups = groupsOf(subject);
  const heading = (text: string, lines: Lines): Lines =>
    flat(lines).length > 0 && [coder.dialect.comment(text), '', lines];
  return {
    ...parts,
    className: subject.className,
    introduction: introductionTo(subject, fields.haveTargets && !contents.refillsFields, projectName),
    example:
      contents.brain === undefined
        ? undefined
        : {
            group: groups.find(({ isDriven }) => isDriven)!.id,
            place: scene.size.map((length) => length / 2).join(', '),
          },
    scene,
    groups,
    hasContacts: Boolean(contents.hasContacts),
    hasCars: hasCars(scene),
    states: stateMembers(subject),
    notesEntries: coder.uses('noteEntered'),
    spawnsAgents: subject.spawnsAgents,
    goneTest: subject.removesAgents ? goneTest(subject) : undefined,
    listsAgents: subject.gathersAgents,
    asksSight: coder.uses('askSight'),
    takesTrips: subject.takesTrips,
    privateMembers: coder.memberLines(),
    engine: heading("The parts of Scurry's engine that this file uses.", [coder.engine.print(), mathematics]),
    sceneData: heading("The project's scene.", data.lines),
  };
}
