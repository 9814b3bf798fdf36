import type { FullScene } from '../graph/defaults.ts';

/** From Okabe and Ito's palette, which colour-blind people can tell apart. */
const GROUP_COLORS = ['#1f7fc1', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9'];

export function groupColor(scene: FullScene, group: number): string {
  return scene.groups[group]?.color ?? GROUP_COLORS[group % GROUP_COLORS.length]!;
}
