import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';

/** The cable between one machine and the server. It can be cut, or go silent with no error. */
export async function layWire(serverUrl: string) {
  let state: 'up' | 'cut' | 'frozen' = 'up';
  const sockets = new Set<Socket>();
  let swallowed = 0;
  const hold = (socket: Socket) => {
    sockets.add(socket.setNoDelay());
    socket.on('error', () => undefined).on('close', () => sockets.delete(socket));
  };

  const listener = createServer((near) => {
    hold(near);
    if (state === 'cut') return void near.destroy();
    if (state === 'frozen') return void near.once('data', () => swallowed++);
    const far = connect(Number(new URL(serverUrl).port), '127.0.0.1');
    hold(far);
    near.pipe(far).pipe(near);
    near.on('close', () => far.destroy());
    far.on('close', () => !silenced.has(near) && near.end());
  });
  const silenced = new WeakSet<Socket>();
  await once(listener.listen(0, '127.0.0.1'), 'listening');

  const cut = () => {
    state = 'cut';
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://127.0.0.1:${listener.address().port}`,
    cut,
    /** Connections that were open, or are opened now, stay silent for good. */
    freeze() {
      state = 'frozen';
      for (const socket of sockets) silenced.add(socket.unpipe().resume());
    },
    /** How many connections were opened and asked something while the wire was frozen. */
    swallowed: () => swallowed,
    mend: () => void (state = 'up'),
    remove() {
      cut();
      listener.close();
    },
  };
}
