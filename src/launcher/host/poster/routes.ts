import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono } from 'hono';
import * as v from 'valibot';
import { phrase } from '../../../language/phrase.ts';
import type { LinkChanges, PosterLink } from '../../../league/poster/link.ts';
import { writePrivately } from '../../data-folder.ts';
import { Problem } from '../../problem.ts';
import { matchesSecret } from '../../security.ts';
import type { Host, HostEnv } from '../context.ts';
import { turnAway } from '../phones/audience.ts';
import { refusal } from '../refusal.ts';
import { Broadcast } from './broadcast.ts';

const skin = v.optional(v.pipe(v.string(), v.maxLength(100)));
const flag = v.optional(v.boolean());
const changes: v.GenericSchema<LinkChanges> = v.object({ on: flag, renew: flag, skin });
const file = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ on: v.boolean(), token: v.pipe(v.string(), v.minLength(16)), skin }),
);

/** The token outlasts a switching off, so that printed posters work again when it is switched on. */
type Saved = v.InferOutput<typeof file>;

const newToken = (): string => randomBytes(12).toString('base64url');

/** The poster's link, under `/host/poster`: its pages for phones, and its switch for a desk. */
export function posterRoutes({ folder, backend, places, signedIn, stopped }: Host): Hono<HostEnv> {
  const path = join(folder, 'poster.json');
  let saved = read(path);
  const broadcast = new Broadcast(backend, saved.skin);
  stopped.addEventListener('abort', () => broadcast.stop());

  function change({ on = saved.on, skin = saved.skin, renew }: LinkChanges): void {
    const next = { on, skin, token: renew ? newToken() : saved.token };
    if (!renew && on === saved.on && skin === saved.skin) return;
    writePrivately(path, JSON.stringify(next));
    saved = next;
    if (renew || !on) broadcast.end();
    broadcast.wear(skin);
  }

  return new Hono<HostEnv>()
    .get('/pages/:token/:page', (c) => {
      const { token, page } = c.req.param();
      if (saved.on && matchesSecret(token, saved.token)) broadcast.admit(c.env.outgoing, page);
      else turnAway(c.env.outgoing);
      return RESPONSE_ALREADY_SENT;
    })
    .post('/link', signedIn, (c) => {
      if (c.var.caller.role !== 'desk') {
        return refusal(403, 'forbidden', phrase('Only a desk sees and changes the poster’s link.'));
      }
      const asked = v.safeParse(changes, c.var.body);
      if (!asked.success)
        return refusal(400, 'bad_request', phrase('That is no change to the link.'));
      try {
        change(asked.output);
      } catch (error) {
        if (error instanceof Problem) return refusal(507, 'insufficient_storage', error.wording);
        throw error;
      }
      const links = places.origins.map((origin) => `${origin}/live.html#league=${saved.token}`);
      return c.json({
        on: saved.on,
        skin: saved.skin,
        links: saved.on ? links : [],
      } satisfies PosterLink);
    });
}

/** With the file missing or damaged, the link is off. */
function read(path: string): Saved {
  try {
    return v.parse(file, readFileSync(path, 'utf8'));
  } catch {
    return { on: false, token: newToken() };
  }
}
