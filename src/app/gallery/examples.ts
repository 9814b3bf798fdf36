import { openProject } from '../../graph/file/open.ts';
import type { Project } from '../../graph/model/project.ts';

interface Shelf {
  readonly title: string;
  /** Near twins share a card, which shows the first of them. Each id is the name of a file in examples/. */
  readonly cards: readonly (readonly [string, ...string[]])[];
}

export const FIRST_EXAMPLE = 'rodent';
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
  {
    title: 'Like a game',
    cards: [
      ['raid'],
      ['guard'],
      ['kitchen'],
      ['squad'],
      ['school'],
      ['gate', 'circle'],
      ['crowd', 'queue'],
      ['cars'],
      ['forager'],
      ['keys'],
    ],
  },
  {
    title: 'Learn from these',
    cards: [
      [FIRST_EXAMPLE],
      ['flock', 'separation', 'alignment', 'cohesion'],
      ['priority', 'budget'],
      ['moth'],
      ['lesson-1', 'lesson-2', 'lesson-3', 'lesson-4'],
    ],
  },
  {
    title: 'The classics',
    cards: [
      ['seek', 'flee'],
      ['arrive', 'advanced-arrive', 'both-arrives'],
      ['pursue', 'evade'],
      ['wander', 'wander-targets', 'both-wanders'],
      ['leader-flock'],
    ],
  },
  {
    title: 'Finding the way, and following',
    cards: [
      ['go-to', 'guards'],
      ['follow-path', 'patrol'],
      ['follow-field'],
      ['follow-wall'],
      ['follow-leader', 'offset-pursuit'],
    ],
  },
  {
    title: 'More behaviours',
    cards: [['avoid', 'contain', 'avoid-agents'], ['hide'], ['interpose'], ['cruise'], ['vicsek', 'couzin']],
  },
];

export const EXAMPLE_IDS: readonly string[] = shelves.flatMap(({ cards }) => cards.flat());

const texts = import.meta.glob<string>('../../../examples/*.json', { query: '?raw', import: 'default', eager: true });
const opened = new Map<string, Project>();

export function isExample(id: string): boolean {
  return EXAMPLE_IDS.includes(id);
}

export function exampleProject(id: string): Project {
  const project = opened.get(id) ?? openProject(texts[`../../../examples/${id}.json`] ?? '').project;
  opened.set(id, project);
  return project;
}
