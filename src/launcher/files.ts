import { access, constants, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import sirv from 'sirv';
import { kioskPage } from './address.ts';
import type { Route } from './server.ts';

/** Serves the files in a folder under `prefix`: no listings, no hidden files, no links out. */
export function filesIn(folder: string, prefix = ''): Route {
  // With `dev`, sirv looks at the folder on each request, and so finds a plugin added later.
  const serve = sirv(folder, { dev: true, extensions: [], gzip: true });
  return async ({ method, path }) => {
    const name = path.slice(prefix.length);
    if (!path.startsWith(prefix) || !(await mayServe(folder, name))) return undefined;
    if (method !== 'GET' && method !== 'HEAD') {
      return { status: 405, headers: { Allow: 'GET, HEAD' } };
    }
    return (request, response) => {
      // The name of a built asset holds a hash of its contents.
      const isAsset = path.startsWith('assets/');
      response.setHeader('Cache-Control', isAsset ? 'max-age=31536000, immutable' : 'no-cache');
      if (name.endsWith('.txt')) response.setHeader('Content-Type', 'text/plain; charset=utf-8');
      // sirv is given the checked name, and no Range header, since it throws on a malformed one.
      // The address comes already parsed, or sirv would cut a file's name at a # or a ?.
      const url = encodeURI(`/${name}`);
      const _parsedUrl = { raw: url, pathname: url };
      // The build leaves a gzipped copy beside each asset that a phone loads.
      const headers = isAsset ? { 'accept-encoding': request.headers['accept-encoding'] } : {};
      serve(Object.assign(request, { url, _parsedUrl, headers }), response);
    };
  };
}

/** sirv itself would serve hidden files, follow links, and crash on a file that it may not read. */
async function mayServe(folder: string, name: string): Promise<boolean> {
  if (name.split(/[/\\]/).some((part) => part.startsWith('.'))) return false;
  try {
    const [base, file] = await Promise.all([realpath(folder), realpath(join(folder, name))]);
    await access(file, constants.R_OK);
    return file.startsWith(base + sep) && (await stat(file)).isFile();
  } catch {
    return false;
  }
}

/** Sends the bare address to the kiosk with its query, and spares the console an error for a missing icon. */
export const rootAndIcon: Route = ({ path }) => {
  if (path === '') {
    return ({ url = '' }, response) => {
      const Location = kioskPage + new URL(url, 'http://127.0.0.1').search;
      response.writeHead(302, { Location, 'Cache-Control': 'no-store' }).end();
    };
  }
  return path === 'favicon.ico' ? { status: 204 } : undefined;
};
