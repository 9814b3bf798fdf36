import { openProject } from '../../graph/file/open.ts';
import type { Project } from '../../graph/model/project.ts';

export interface Shelf {
  readonly title: string;
  /** Each is the name of a file in examples/. */
  readonly ids: readonly string[];
}

export const FIRST_EXAMPLE = 'rodent';
export const GAMES = ['raid', 'kitchen', 'school', 'crowd', 'squad'];
/** The keys 1 to 9 open these. */
export const CLASSICS = [
  'seek',
  'arrive',
  'advanced-arrive',
  'flee',
  'pursue',
  'evade',
  'wander',
  'wander-targets',
  'leader-flock',
];

export const shelves: readonly Shelf[] = [
  { title: 'Like a game', ids: GAMES },
  { title: 'The classics', ids: CLASSICS },
  { title: 'Side by side, and whole brains', ids: ['both-arrives', 'both-wanders', FIRST_EXAMPLE, 'flock', 'keys'] },
  {
    title: 'Following',
    ids: ['go-to', 'guards', 'follow-path', 'follow-field', 'patrol', 'follow-leader', 'offset-pursuit', 'follow-wall'],
  },
  { title: 'Keeping clear', ids: ['avoid', 'contain', 'avoid-agents', 'hide', 'queue'] },
  { title: 'Crowds and cars', ids: ['gate', 'circle', 'cars'] },
  {
    title: 'One thing at a time',
    ids: ['separation', 'alignment', 'cohesion', 'cruise', 'interpose', 'priority', 'budget'],
  },
  { title: 'Changing their minds', ids: ['guard', 'forager'] },
  { title: 'Built from parts', ids: ['moth'] },
  { title: 'Research', ids: ['vicsek', 'couzin'] },
  { title: 'Starters for the one-hour lesson', ids: ['lesson-1', 'lesson-2', 'lesson-3', 'lesson-4'] },
];

const texts = import.meta.glob<string>('../../../examples/*.json', { query: '?raw', import: 'default', eager: true });
const opened = new Map<string, Project>();

export function isExample(id: string): boolean {
  return shelves.some(({ ids }) => ids.includes(id));
}

export function exampleProject(id: string): Project {
  const project = opened.get(id) ?? openProject(texts[`../../../examples/${id}.json`] ?? '').project;
  opened.set(id, project);
  return project;
}
