// Writes the hot kernels as WebAssembly, with what the library must know to call them.
import { writeFileSync } from 'node:fs';
import type { KernelTree } from '../../../src/export/engine/tree.ts';
import type { StructLayout } from '../../../src/runtime/backends/wasm/layout.ts';
import { ModuleLinker, signatureOf } from './link.ts';
import { type PlacedStruct, structOf } from './struct-layouts.ts';

const MODULE = 'src/runtime/backends/wasm/kernels.generated.ts';

const CALLED_BY_PROGRAMS = [
  'findPoints',
  'findCircles',
  'firstReach',
  'isHidden',
  'rowAmong',
  'legAt',
  'clearShare',
  'keepClear',
  'clearPart',
];
const CALLED_BY_LIBRARY = [
  'pointsMoved',
  'takeCircles',
  'circlesMoved',
  'prepareAvoider',
  'takeLevel',
  'followObstacle',
  'takeAgents',
  'unburyAgents',
  'resolveContacts',
  'packPairs',
  'unpackPairs',
];
/** The library copies these whole. */
const COPIED_STRUCTS = ['Tables', 'TileGrid', 'Barriers', 'Members'];
/** Of these it uses only some fields. */
const USED_FIELDS: Readonly<Record<string, readonly string[]>> = {
  PointSearch: ['query', 'found', 'members'],
  CircleSearch: ['query', 'found', 'size'],
  Query: ['x', 'y', 'reach'],
  Contacts: ['crowd', 'contactLog', 'hasSolidGroup'],
  Crowd: ['pressed'],
  ContactLog: ['listsMeetings', 'meetings', 'touches'],
  PackedPairs: ['numbers'],
};
const MADE_STRUCTS = [
  'Tables',
  'TileGrid',
  'Barriers',
  'PointSearch',
  'CircleSearch',
  'Contacts',
  'Avoider',
  'PackedPairs',
];

function layoutsOf(structs: ReadonlyMap<string, PlacedStruct>): Record<string, StructLayout> {
  const copied = new Set(COPIED_STRUCTS);
  for (const name of copied)
    for (const { type } of structs.get(name)!.fields) {
      const inner = structOf(type);
      if (inner && !USED_FIELDS[inner]) copied.add(inner);
    }
  const layoutOf = (struct: string): StructLayout =>
    Object.fromEntries(
      structs.get(struct)!.fields.flatMap(({ name, offset, type }) => {
        const isWanted = USED_FIELDS[struct]?.includes(name) ?? copied.has(structOf(type) ?? struct);
        return isWanted ? [[name, [offset, structOf(type) ?? String(type)]]] : [];
      }),
    );
  return Object.fromEntries([...copied, ...Object.keys(USED_FIELDS)].map((name) => [name, layoutOf(name)]));
}

export function writeModule(tree: KernelTree): void {
  const linker = new ModuleLinker(tree);
  const exported = [...CALLED_BY_PROGRAMS, ...CALLED_BY_LIBRARY, ...MADE_STRUCTS];
  const bytes = linker.link(exported);
  const signatures = Object.fromEntries(CALLED_BY_PROGRAMS.map((name) => [name, signatureOf(linker.kernel(name))]));
  const lines = [
    '// Made by `npm run build:kernels`.',
    `export type KernelExport = ${exported.map((name) => `'${name}'`).join(' | ')};`,
    `export const SIGNATURES = ${JSON.stringify(signatures)} as const;`,
    `export const LAYOUTS = ${JSON.stringify(layoutsOf(linker.structs))} as const;`,
    // Gzip packs this a sixth smaller than base64, in which equal bytes are spelt in three ways.
    `export const KERNEL_HEX: string = '${Buffer.from(bytes).toString('hex')}';`,
  ];
  writeFileSync(MODULE, `${lines.join('\n')}\n`);
}
