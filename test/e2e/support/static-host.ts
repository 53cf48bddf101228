import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/**
 * A plain file server that holds a folder under a sub-path. With `cleanUrls` it sends `page.html`
 * on to `page`, as some hosts do. `edit(path, body)` may change what is served.
 */
export async function staticHost(folder: string, { cleanUrls = false } = {}) {
  const prefix = '/club/lanes/';
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, host.url);
    if (cleanUrls && pathname.endsWith('.html')) {
      return response.writeHead(308, { Location: pathname.replace(/(index)?\.html$/, '') }).end();
    }
    const name = pathname.slice(prefix.length) || 'index';
    const path = extname(name) ? name : `${name}.html`;
    const file =
      pathname.startsWith(prefix) && (await readFile(join(folder, path)).catch(() => undefined));
    const body = file && host.edit(path, file);
    response.writeHead(body ? 200 : 404, {
      'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
    });
    response.end(body || '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = {
    url: `http://127.0.0.1:${server.address().port}${prefix}`,
    edit: (path, body) => body,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
