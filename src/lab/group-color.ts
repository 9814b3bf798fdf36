import type { FullScene } from '../graph/defaults.ts';

/** After Okabe and Ito's palette, which colour-blind people can tell apart. */
const GROUP_COLORS = ['#2b8fd9', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9'];

export function groupColor(scene: FullScene, group: number): string {
  return scene.groups[group]?.color ?? GROUP_COLORS[group % GROUP_COLORS.length]!;
}
