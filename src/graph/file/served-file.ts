// What `scurry edit` and the editor agree on.

/** The name of the page's meta tag that holds the file's id and, after a slash, its name as in a URL. */
export const SERVED_FILE_TAG = 'scurry-file';
/** The revision of a file that does not exist. */
export const NO_FILE = 'none';
export const REVISION_HEADER = 'scurry-revision';

/** The id is part of the address, so that a tab left over from one file cannot write to another. */
export function servedPath(id: string): string {
  return `/files/${id}`;
}

/** The module that `--nodes` names is served here, and the page has a meta tag of this name. */
export const NODES_PATH = '/nodes.js';
export const NODES_TAG = 'scurry-nodes';
