// Answers the nodes that seek the nearest agent by the way there.
import { askForNearest, type NearestSearch, resumeSeeking } from '../../kernels/routes/nearest-search.ts';
import type { PointSearch } from '../../kernels/search/point-search.ts';
import type { PlannedQuest } from '../../plan/node-memories.ts';
import type { RunningGroup } from '../running-group.ts';
import type { World } from '../world.ts';

function answerQuest(
  world: World,
  search: NearestSearch,
  running: RunningGroup,
  quest: PlannedQuest,
  node: number,
): void {
  const { first, end, memories, id } = running;
  const column = (part: keyof PlannedQuest['memories']): Float64Array => memories.get(quest.memories[part])!;
  const among = world.searches.of(quest.source, id) as PointSearch;
  const urgency = column('urgency');
  for (let row = first; row < end; row++) {
    const index = row - first;
    if (urgency[index] === 0) continue;
    if (!askForNearest(search, world.routes.atlas, world.tables, among, row, node, urgency[index]!)) continue;
    column('group')[index] = search.chosenGroup;
    column('serial')[index] = search.chosenSerial;
    column('isAnswered')[index] = 1;
    column('waited')[index] = 0;
    urgency[index] = 0;
    world.memoryEdits++;
  }
}

const hasQuests = ({ quests }: RunningGroup): boolean => quests.length > 0;

/** Call after the thinks, while every agent is still where it thought. */
export function answerQuests(world: World, search: NearestSearch): void {
  if (!world.groups.some(hasQuests)) return;
  resumeSeeking(search, world.routes.atlas, world.tables.scene.dt[0]!, world.level.isNew);
  for (const group of world.groups)
    for (const [node, quest] of group.quests.entries()) answerQuest(world, search, group, quest, node);
}
