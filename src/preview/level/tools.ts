import {
  Blocks,
  BrickWall,
  Brush,
  Circle,
  Cookie,
  DoorOpen,
  type LucideIcon,
  MapPin,
  MousePointer2,
  Rat,
  Route,
  Ruler,
  SquareDashed,
} from 'lucide-react';
import { appended, withNewField } from '../../graph/edit/scene-edits.ts';
import { withProp } from '../../graph/level/props.ts';
import { withScenery, withSpawnArea } from '../../graph/level/scenery.ts';
import { areaBetween, distanceBetween, rounded } from '../../graph/level/shapes.ts';
import type { Project } from '../../graph/model/project.ts';
import type { Vector } from '../../math/vector.ts';
import { currentProject, editBase, type ProjectEdit } from '../../state/document.ts';
import { groupIndex, useFocus } from '../../state/focus.ts';
import { type ToolName, toolSize, useLevel } from '../../state/level.ts';
import { remark } from '../../state/messages.ts';
import { withValueAt } from '../../values/json.ts';
import { askForScale } from './backdrop.ts';
import { chainTool, nextPoint } from './chain-tool.ts';
import { doorTool } from './door-tool.ts';
import { placing, type Tool, tentativeGesture } from './gesture.ts';
import { type Pointer, snapped } from './pointing.ts';
import { selectTool } from './select-tool.ts';
import { chosenField } from './shown-field.ts';
import { tileTool } from './tile-tool.ts';

interface ToolEntry {
  readonly title: string;
  readonly icon: LucideIcon;
  readonly key?: string;
  readonly hint: string;
  readonly start: Tool;
}

/** In pixels. */
const USUAL_OBSTACLE = 25;
const FIRST_SPAWN_COUNT = 10;
const FIRST_WAVES = { count: 4, every: 3, waves: 5 };
/** A stroke takes a point each time the brush has moved this share of its radius. */
const STROKE_SPACING = 0.5;

const previewedGroup = (project: Project): number => groupIndex(project, useFocus.getState());

function needingGroup(tool: Tool): Tool {
  return (down) => {
    if (previewedGroup(currentProject()) >= 0) return tool(down);
    remark('Add a group first, in Scene settings.');
    return {};
  };
}

const obstacleTool: Tool = (down) =>
  placing(down, (pointer) => (project) => {
    const position = snapped(down.place, down);
    const dragged = Number(distanceBetween(position, snapped(pointer.place, pointer)).toPrecision(3));
    return withScenery(
      project,
      { obstacles: [{ position, radius: dragged || rounded(USUAL_OBSTACLE * (project.scene?.scale ?? 1)) }] },
      -1,
    );
  });

const targetTool: Tool = (down) =>
  placing(
    down,
    (pointer) => (project) =>
      withScenery(project, { targets: [{ id: 'cheese', position: snapped(pointer.place, pointer) }] }, -1),
  );

const agentTool: Tool = (down) =>
  placing(
    down,
    (pointer) => (project) =>
      appended(project, ['scene', 'groups', previewedGroup(project), 'agents'], {
        position: snapped(pointer.place, pointer),
      }),
  );

const spawnTool: Tool = (down) =>
  tentativeGesture((pointer) => (project) => {
    const area = areaBetween(snapped(down.place, down), snapped(pointer.place, pointer));
    const group = previewedGroup(project);
    return useLevel.getState().spawnsWaves
      ? appended(project, ['scene', 'groups', group, 'spawners'], { area, ...FIRST_WAVES })
      : withSpawnArea(project, group, { count: FIRST_SPAWN_COUNT, area, avoidsFurniture: true });
  });

const propTool: Tool = (down) =>
  placing(
    down,
    (pointer) => (project) =>
      withProp(project, useLevel.getState().prop, snapped(pointer.place, pointer), previewedGroup(project)),
  );

const fieldTool: Tool = (down) => {
  const radius = toolSize('brush') / 2;
  const { erases } = useLevel.getState();
  const points = [snapped(down.place, down)];
  const paintTo = (end: Vector): ProjectEdit => {
    const stroke = { radius, ...(erases && { erases }), points: [...points, end] };
    return (project) => {
      const furnished = chosenField(project) ? project : withNewField(project);
      const field = chosenField(furnished)!;
      return withValueAt(
        furnished,
        ['scene', 'fields', furnished.scene!.fields!.indexOf(field), 'strokes'],
        [...(field.strokes ?? []), stroke],
      );
    };
  };
  const gesture = tentativeGesture((pointer) => {
    const end = snapped(pointer.place, pointer);
    const change = paintTo(end);
    useLevel.setState({ cursor: pointer.place });
    if (distanceBetween(points.at(-1)!, end) >= radius * STROKE_SPACING) points.push(end);
    return change;
  }, editBase);
  const dab = (): void => editBase(paintTo([rounded(points[0]![0] + radius / 100), points[0]![1]]));
  return { ...gesture, click: () => (erases ? dab() : remark('Drag the way that the flow should run.', 'info')) };
};

const scaleTool: Tool = (down) => {
  const [first = nextPoint(down)] = useLevel.getState().pendingPoints;
  useLevel.setState({ pendingPoints: [first] });
  const measureTo = (pointer: Pointer): void => {
    const length = distanceBetween(first, nextPoint(pointer));
    if (length > 0) askForScale(length);
  };
  return {
    drag: (pointer) => useLevel.setState({ cursor: nextPoint(pointer) }),
    drop: measureTo,
    click: () => measureTo(down),
  };
};

const CHAIN_HINT = 'Click each corner; Enter ends.';

export const TOOLS: Readonly<Record<ToolName, ToolEntry>> = {
  select: {
    title: 'Select',
    icon: MousePointer2,
    key: 'V',
    hint: 'Click to select, and drag to move. Shift with a drag draws a box.',
    start: selectTool,
  },
  wall: { title: 'Wall', icon: BrickWall, key: 'W', hint: CHAIN_HINT, start: chainTool },
  tiles: {
    title: 'Tiles',
    icon: Blocks,
    key: 'X',
    hint: 'Drag to fill tiles. Start on a solid one to clear them.',
    start: tileTool,
  },
  door: {
    title: 'Door',
    icon: DoorOpen,
    key: 'D',
    hint: 'Click a wall to cut a gap, or a gap between tiles to hang a door.',
    start: doorTool,
  },
  obstacle: { title: 'Obstacle', icon: Circle, key: 'O', hint: 'Click, or drag out its radius.', start: obstacleTool },
  path: { title: 'Path', icon: Route, key: 'P', hint: CHAIN_HINT, start: chainTool },
  target: { title: 'Target', icon: MapPin, key: 'T', hint: 'Click to place a target.', start: targetTool },
  agent: { title: 'Agent', icon: Rat, key: 'A', hint: 'Click where one more starts.', start: needingGroup(agentTool) },
  spawn: {
    title: 'Spawn area',
    icon: SquareDashed,
    key: 'Q',
    hint: 'Drag a box in which agents appear.',
    start: needingGroup(spawnTool),
  },
  prop: { title: 'Food, trap or hole', icon: Cookie, key: 'C', hint: 'Click to place one.', start: propTool },
  field: { title: 'Flow field', icon: Brush, key: 'B', hint: '', start: fieldTool },
  scale: {
    title: 'Set the scale',
    icon: Ruler,
    hint: 'To set the scale, click two points whose distance you know.',
    start: scaleTool,
  },
};
