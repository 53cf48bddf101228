import { readFile, realpath, stat } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { kioskPage } from './address.ts';
import type { Answer, Route } from './server.ts';

const contentTypes: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.csv': 'text/csv; charset=utf-8',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
  '.ico': 'image/x-icon',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

/** Serves the files in a folder under `prefix`: no listings, no hidden files, no links out. */
export function filesIn(folder: string, prefix = ''): Route {
  return async ({ method, path }): Promise<Answer | undefined> => {
    const file = path.startsWith(prefix) && (await fileInside(folder, path.slice(prefix.length)));
    if (!file) return undefined;
    if (method !== 'GET' && method !== 'HEAD') {
      return { status: 405, headers: { Allow: 'GET, HEAD' } };
    }
    return {
      status: 200,
      headers: {
        'Content-Type': contentTypes[extname(file)] ?? 'application/octet-stream',
        // The name of a built asset holds a hash of its contents.
        'Cache-Control': path.startsWith('assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      },
      body: await readFile(file),
    };
  };
}

async function fileInside(folder: string, path: string): Promise<string | undefined> {
  if (path.split(/[/\\]/).some((name) => name.startsWith('.'))) return undefined;
  try {
    const [base, file] = await Promise.all([realpath(folder), realpath(join(folder, path))]);
    return file.startsWith(base + sep) && (await stat(file)).isFile() ? file : undefined;
  } catch {
    return undefined;
  }
}

/** Sends the bare address to the kiosk, and spares the console an error for a missing icon. */
export const frontDoor: Route = ({ path }) => {
  if (path === '') return { status: 302, headers: { Location: kioskPage } };
  return path === 'favicon.ico' ? { status: 204 } : undefined;
};
