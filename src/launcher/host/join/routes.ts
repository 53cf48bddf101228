import { join } from 'node:path';
import { Hono, type Context } from 'hono';
import { auth } from 'hono/utils/basic-auth';
import * as v from 'valibot';
import { phrase, str, type Wording } from '../../../language/phrase.ts';
import { ROLES } from '../../../league/centre/centre.ts';
import {
  MOST_LANES,
  OWN_DESK,
  VERSION_HEADER,
  type HostView,
} from '../../../league/centre/screens.ts';
import { Problem } from '../../problem.ts';
import type { Host, HostEnv } from '../context.ts';
import { Refusal, refusal } from '../refusal.ts';
import { Admissions } from './admissions.ts';
import { Codes } from './codes.ts';
import { Contacts } from './contacts.ts';
import { Moves, ticketRefused } from './moves.ts';

const text = v.pipe(v.string(), v.maxLength(100));
const token = v.pipe(text, v.minLength(20));
const games = v.optional(v.pipe(v.array(text), v.maxLength(100)), []);
const wish = v.object({
  role: v.picklist(ROLES),
  number: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_LANES))),
});

/** What the routes of joining share. */
interface Joining {
  host: Host;
  codes: Codes;
  admissions: Admissions;
  contacts: Contacts;
  moves: Moves;
}

/** Joining and the list of screens. It goes before `/db`, whose callers it notes. */
export function joinRoutes(host: Host, now: () => number = Date.now): Hono<HostEnv> {
  const contacts = new Contacts(join(host.folder, 'screens.json'), now);
  const admissions = new Admissions(host.backend.logins, now, (login) => contacts.forget(login));
  const joining = { host, contacts, admissions, codes: new Codes(now), moves: new Moves(now) };
  host.stopped.addEventListener('abort', () => contacts.save());

  return new Hono<HostEnv>()
    .use('/db/*', async (c, next) => {
      const at = now();
      await next();
      const caller = c.get('caller') as HostEnv['Variables']['caller'] | undefined;
      if (!caller || !c.res.ok) return;
      const [address, version] = [new URL(c.req.url).hostname, c.req.header(VERSION_HEADER)];
      const { channel } = c.var;
      contacts.note(caller.login, { at, channel, address, version: version?.slice(0, 40) });
    })
    .get('/', (c) => c.redirect(`join.html${new URL(c.req.url).search}`))
    .route('/host/join', tabletRoutes(joining))
    .route('/host/screens', deskRoutes(joining));
}

/** Each step answers with where the tablet now stands. */
function tabletRoutes({ host, codes, admissions, moves }: Joining): Hono<HostEnv> {
  const { places, backend, signedIn } = host;
  const tellStep = async (c: Context<HostEnv>, tablet: string): Promise<Response> => {
    const step = await admissions.stepOf(tablet);
    // Once it is admitted, any of its calls is answered with its password.
    if (step.step === 'admitted' && step.login.startsWith('desk-')) needEncryption(c);
    return c.json(step);
  };
  return new Hono<HostEnv>()
    .onError(explain)
    .get('/', (c) => c.json({ port: places.port, securePort: places.securePort }))
    .post('/code', async (c) => {
      const asked = bodyOf(c, { token, code: text });
      if (!admissions.has(asked.token)) {
        codes.spend(asked.code, peerOf(c));
        admissions.begin(asked.token, deviceOf(c));
      }
      return tellStep(c, asked.token);
    })
    .post('/ask', async (c) => {
      const asked = bodyOf(c, { token, wish: v.optional(wish) });
      const { role, number } = asked.wish ?? {};
      if (role === 'lane' && !number)
        throw new Refusal(400, 'bad_request', phrase('Say which lane.'));
      if (role === 'desk') needEncryption(c);
      await admissions.ask(asked.token, asked.wish);
      return tellStep(c, asked.token);
    })
    .post('/step', (c) => tellStep(c, bodyOf(c, { token }).token))
    .post('/done', (c) => {
      admissions.finish(bodyOf(c, { token }).token);
      return c.json({});
    })
    .post('/ticket', signedIn, (c) => {
      const [{ login }, password] = [c.var.caller, auth(c.req.raw)?.password ?? ''];
      return c.json({ ticket: moves.ticketFor({ login, password, ...bodyOf(c, { games }) }) });
    })
    .post('/move', async (c) => {
      const asked = bodyOf(c, { token, ticket: text });
      if (c.var.channel !== 'https')
        throw new Refusal(403, 'forbidden', phrase('A move ends at https.'));
      if (!admissions.has(asked.token)) {
        const move = moves.redeem(asked.ticket);
        // The desk may have revoked or replaced the screen since it asked for the ticket.
        const role = await backend.logins.check(move.login, move.password);
        if (!role) throw ticketRefused();
        admissions.begin(asked.token, deviceOf(c));
        await admissions.readmit(asked.token, { login: move.login, role }, move.games);
      }
      return tellStep(c, asked.token);
    });
}

function deskRoutes({ host, codes, admissions, contacts }: Joining): Hono<HostEnv> {
  const { places, backend, signedIn } = host;
  return new Hono<HostEnv>()
    .onError(explain)
    .use(signedIn, async (c, next) => {
      if (c.var.caller.role === 'desk') return next();
      return refusal(403, 'forbidden', phrase('Only a desk lists screens, and lets them in.'));
    })
    .post('/look', async (c) => {
      const { inviting } = bodyOf(c, { inviting: v.optional(v.boolean()) });
      const reachable = [...places.addresses, ...places.names];
      const logins = await backend.logins.all();
      return c.json({
        code: inviting ? { digits: codes.current(), paused: codes.paused } : undefined,
        requests: admissions.requests,
        screens: logins.map((login) => contacts.screen(login, reachable)),
        origins: places.origins,
        securePort: places.securePort,
      } satisfies HostView);
    })
    .post('/new-code', (c) => {
      codes.startAfresh();
      return c.json({});
    })
    .post('/admit', async (c) => {
      const asked = bodyOf(c, { id: text, games });
      await admissions.admit(asked.id, asked.games);
      return c.json({});
    })
    .post('/turn-away', async (c) => {
      await admissions.turnAway(bodyOf(c, { id: text }).id);
      return c.json({});
    })
    .post('/revoke', async (c) => {
      const { login } = bodyOf(c, { login: text });
      if (login === c.var.caller.login || login === OWN_DESK) {
        throw new Refusal(
          409,
          'conflict',
          phrase('A desk cannot revoke itself, or the host’s own desk.'),
        );
      }
      await admissions.revoke(login);
      contacts.forget(login);
      return c.json({});
    });
}

function bodyOf<Fields extends v.ObjectEntries>(
  c: Context<HostEnv>,
  fields: Fields,
): v.InferOutput<v.ObjectSchema<Fields, undefined>> {
  const { success, output, issues } = v.safeParse(v.object(fields), c.var.body);
  if (success) return output;
  const field = v.getDotPath(issues[0]) ?? 'body';
  throw new Refusal(
    400,
    'bad_request',
    phrase(str`The request’s ${field} is missing or not valid.`),
  );
}

function needEncryption(c: Context<HostEnv>): void {
  if (c.var.channel === 'http')
    throw new Refusal(403, 'forbidden', phrase('A desk joins only over https.'));
}

function explain(error: Error): Response {
  if (error instanceof Refusal) return error.toResponse();
  if (error instanceof Problem) return refusal(503, 'service_unavailable', error.wording);
  throw error;
}

function peerOf(c: Context<HostEnv>): string {
  return c.env.incoming.socket.remoteAddress ?? '?';
}

/** The first that matches. An iPad's Safari calls itself a Macintosh. */
const DEVICES = [
  [/iPad/, 'iPad'],
  [/iPhone/, 'iPhone'],
  [/Macintosh/, phrase('iPad or Mac')],
  [/Android/, 'Android'],
  [/Windows/, phrase('Windows PC')],
  [/CrOS/, 'Chromebook'],
] as const;

function deviceOf(c: Context<HostEnv>): Wording {
  const agent = c.req.header('User-Agent') ?? '';
  const device = DEVICES.find(([sign]) => sign.test(agent))?.[1] ?? phrase('Browser');
  const address = peerOf(c);
  return phrase(str`${device} at ${address}`, {
    id: 'device-at',
    desc: 'A kind of device, and its network address',
  });
}
