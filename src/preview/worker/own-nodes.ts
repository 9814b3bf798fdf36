// The module of nodes that `scurry edit --nodes` serves. The page and each worker load it for themselves.

import { NODES_PATH, NODES_TAG } from '../../graph/file/served-file.ts';
import { registerNodes } from '../../graph/model/register-nodes.ts';

/** Empty when there is none. */
export function ownNodesAddress(): string {
  return document.querySelector(`meta[name="${NODES_TAG}"]`) ? new URL(NODES_PATH, location.href).href : '';
}

export async function loadOwnNodes(address: string): Promise<void> {
  if (address) registerNodes((await import(/* @vite-ignore */ address)).default);
}
