// Serves the editor, which is one page, at most one project file, and at most one module of nodes. No request can name any other file.
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { openProject } from '../graph/file/open.ts';
import { NODES_PATH, NODES_TAG, REVISION_HEADER, SERVED_FILE_TAG, servedPath } from '../graph/file/served-file.ts';
import { FILE_TOO_LARGE, limits } from '../values/limits.ts';
import { ProjectError } from '../values/wording.ts';
import { digestOf, readContent } from './revisions.ts';
import { writeAtomically } from './write-file.ts';

interface Answer {
  readonly status: number;
  readonly body?: string | Uint8Array;
  readonly type?: string;
  readonly revision?: string;
}

const HOST_NAMES = ['127.0.0.1', 'localhost'];
const SAFE_HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

/** Another site can reach loopback from the user's browser: under its own origin, or under its own name by DNS. */
function isOurs({ headers, socket, url }: IncomingMessage): boolean {
  const port = socket.localPort === 80 ? '' : `:${socket.localPort}`;
  const site = headers['sec-fetch-site'] ?? 'none';
  const followsLink = url === '/' && headers['sec-fetch-dest'] === 'document';
  return (
    HOST_NAMES.some((name) => headers.host === name + port) &&
    (headers.origin === undefined || headers.origin === `http://${headers.host}`) &&
    (site === 'same-origin' || site === 'none' || followsLink)
  );
}

class FileRoute {
  readonly id: string;
  private readonly file: string;

  constructor(file: string) {
    this.file = file;
    this.id = digestOf(file);
  }

  async answer(request: IncomingMessage): Promise<Answer> {
    if (request.method === 'PUT') return this.save(request);
    const { bytes, revision } = await readContent(this.file);
    return { status: 200, body: bytes, type: 'application/json', revision };
  }

  private async save(request: IncomingMessage): Promise<Answer> {
    if (!(Number(request.headers['content-length']) <= limits.fileBytes)) return { status: 413, body: FILE_TOO_LARGE };
    const bytes = await buffer(request);
    openProject(bytes);
    const isWritten = await writeAtomically(this.file, bytes, String(request.headers[REVISION_HEADER]));
    if (!isWritten) return { status: 409, body: 'It changed on disk just now. Save again.' };
    return { status: 200, revision: digestOf(bytes) };
  }
}

function send(response: ServerResponse, { status, body, type = 'text/plain; charset=utf-8', revision }: Answer): void {
  response.writeHead(status, {
    ...SAFE_HEADERS,
    'content-type': type,
    ...(revision && { [REVISION_HEADER]: revision }),
  });
  response.end(body);
}

/** `file` is an absolute path, and `nodes` the text of a module of nodes. */
export function createEditServer(editorPage: string, file: string | undefined, nodes?: string): Server {
  const route = file === undefined ? undefined : new FileRoute(file);
  const tag =
    route && `<meta name="${SERVED_FILE_TAG}" content="${route.id}/${encodeURIComponent(basename(file ?? ''))}">`;
  const page = editorPage.replace(
    /<meta charset[^>]*>/,
    (charset) => charset + (tag ?? '') + (nodes === undefined ? '' : `<meta name="${NODES_TAG}">`),
  );

  const answer = async (request: IncomingMessage): Promise<Answer> => {
    const { method = '', url = '' } = request;
    const [path] = url.split('?');
    const isFile = route !== undefined && path === servedPath(route.id);
    if (!isOurs(request)) return { status: 403, body: 'This editor answers only at its own address.' };
    if (path === NODES_PATH && nodes !== undefined && method === 'GET')
      return { status: 200, body: nodes, type: 'text/javascript; charset=utf-8' };
    if (path !== '/' && !isFile) return { status: 404, body: 'scurry edit is not serving that.' };
    if (!['GET', 'HEAD', isFile && 'PUT'].includes(method)) return { status: 405 };
    return isFile ? route.answer(request) : { status: 200, body: page, type: 'text/html; charset=utf-8' };
  };
  return createServer(async (request, response) => {
    const failed = (failure: Error): Answer => ({
      status: failure instanceof ProjectError ? 422 : 500,
      body: failure.message,
    });
    send(response, await answer(request).catch(failed));
  });
}
