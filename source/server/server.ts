import {type AddressInfo, createServer, type Server as Listener, type Socket} from 'node:net';
import {FAILED, Failure, reasonFor} from '../core/failure.ts';
import {isHuman} from '../core/players.ts';
import {quote} from '../core/text.ts';
import type {League} from '../league/league.ts';
import {codeOf} from '../league/storage/disk.ts';
import {Lobby, type LobbyOptions} from '../lobby/lobby.ts';
import {answerRequests} from './control/channel.ts';
import {Controls} from './control/controls.ts';
import {claimFolder} from './folder-claim.ts';
import {Accounts} from './identity/accounts.ts';
import {AllowList} from './identity/allow-list.ts';
import {hostKeyIn} from './identity/host-key.ts';
import {fingerprintOf} from './identity/keys.ts';
import {BotPace} from './limits/bot-pace.ts';
import {addressOf, ConnectionLimiter, turnAway} from './limits/connection-limiter.ts';
import {type Limits, perHour} from './limits/limits.ts';
import {TokenBuckets} from './limits/token-bucket.ts';
import {secureRandom} from './random.ts';
import {rebuildInChildProcess} from './rebuild.ts';
import {Connection, type Service} from './ssh/connection.ts';
import {type ServerContext, SshSession} from './ssh-session.ts';

export interface ServerOptions extends Omit<LobbyOptions, 'random'> {
  readonly host: string;
  readonly port: number;
  /** The path of an `authorized_keys` file. */
  readonly allow?: string;
  readonly limits: Limits;
  /** Runs what a client asked for, and gives its exit status. */
  run(ssh: SshSession): Promise<number>;
}

export interface RunningServer {
  readonly address: AddressInfo;
  readonly fingerprint: string;
  /** How many it took up from the last run. */
  readonly slowGames: number;
  /** Resolves once every client has been told and has gone. Games in progress are on disk, and nobody forfeits. */
  stop(): Promise<void>;
}

const STOPPING = 'The server is stopping. Your games are kept: connect again when it is back.';
const REFUSALS_LOGGED = perHour(60);
/** A whole school may connect in the same second. */
const BACKLOG = 2048;

export const addressText = ({address, family, port}: AddressInfo): string =>
  `${family === 'IPv6' ? `[${address}]` : address}:${port}`;

function whyNotListening(error: unknown, {host, port}: ServerOptions): string {
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use on ${host}. Pick another with --port.`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Pick one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
    case 'EINVAL':
      return `${quote(host)} is not an address of this machine. --host 0.0.0.0 listens on all of them.`;
    default:
      return `Cannot listen on ${host}:${port}: ${reasonFor(error)}`;
  }
}

function listen(options: ServerOptions): Promise<Listener> {
  const {host, port, log} = options;
  return new Promise((resolve, reject) => {
    const listener = createServer({noDelay: true});
    listener.once('error', (error) => reject(new Failure(whyNotListening(error, options))));
    listener.listen({host, port, backlog: BACKLOG}, () => {
      // Running out of file descriptors, say. The listener carries on.
      resolve(listener.on('error', (error) => log(`warning ${reasonFor(error)}`)));
    });
  });
}

function serviceFor(
  context: ServerContext,
  hostKey: Service['hostKey'],
  {controls, sessions}: {controls: Controls; sessions: Set<SshSession>},
  {limits, log, run}: ServerOptions,
): Service {
  const refusals = new TokenBuckets(REFUSALS_LOGGED);
  return {
    hostKey,
    limits,
    log,
    logRefusal(address, reason) {
      if (!refusals.has(address)) return;
      refusals.spend(address);
      log(`refused ${address}: ${reason}`);
    },
    async run(console) {
      controls.admit(console.caller);
      if (console.gone.aborted) return FAILED;
      const ssh = new SshSession(console, context);
      sessions.add(ssh);
      try {
        return await run(ssh);
      } finally {
        sessions.delete(ssh);
        ssh.leave();
        if (console.fault) log(`error ${console.caller.address}: ${console.fault}`);
        for (const notice of context.league.takeNotices()) log(`warning ${notice}`);
      }
    },
  };
}

async function open(league: League, options: ServerOptions, allowList?: AllowList): Promise<RunningServer> {
  const {limits, log} = options;
  const hostKey = hostKeyIn(league.folder);
  const listener = await listen(options);
  const lobby = new Lobby(league, {...options, random: secureRandom});
  const accounts = new Accounts(league, lobby, limits, log);
  const botPace = new BotPace(() => lobby.members.some(({player}) => isHuman(player)));
  const [connections, sessions] = [new Set<Connection>(), new Set<SshSession>()];
  const address = listener.address() as AddressInfo;
  const controls = new Controls({league, lobby, address: addressText(address), connections, sessions, log});
  const context = {league, lobby, accounts, botPace, idleMs: limits.idleMs, log};
  const service = serviceFor(context, hostKey, {controls, sessions}, options);
  const limiter = new ConnectionLimiter(limits);
  const isKnown = (key: string): boolean =>
    league.nameForKey(key) !== undefined || league.moderation.banOn(key) !== undefined;

  const receive = async (socket: Socket): Promise<void> => {
    socket.on('error', () => socket.destroy());
    const allowed = await allowList?.keys();
    // A socket that was reset straight away has no address left.
    if (!socket.remoteAddress || socket.destroyed || !listener.listening) return void socket.destroy();
    const address = addressOf(socket.remoteAddress);
    const place = limiter.admit(address);
    if (!place.ok) {
      service.logRefusal(address, place.reason);
      return turnAway(socket, place.reason);
    }
    const connection = new Connection(socket, address, service, {allowed, isKnown});
    connections.add(connection);
    await connection.closed;
    connections.delete(connection);
    place.value();
  };
  listener.on('connection', receive);
  const stopWatching = allowList?.watch((keys) => {
    for (const connection of connections) connection.endUnlessListed(keys);
  });

  const stopEnforcing = league.directory.watch(() => controls.enforce());
  const stopAnswering = answerRequests(league.folder, (request) => controls.answer(request), log);

  return {
    address,
    fingerprint: fingerprintOf(hostKey),
    slowGames: lobby.slow.rooms.length,
    async stop() {
      stopWatching?.();
      stopEnforcing();
      stopAnswering();
      lobby.close();
      listener.close();
      for (const connection of connections) connection.end(STOPPING);
      await Promise.all([...connections].map(({closed}) => closed));
      await league.finishWrites();
    },
  };
}

/** Hosts a league over SSH. Anything that stands in the way is a `Failure` that says what to do about it. */
export async function startServer(league: League, options: ServerOptions): Promise<RunningServer> {
  const allowList = options.allow === undefined ? undefined : await AllowList.open(options.allow, options.log);
  league.checkWritable();
  league.neverBlock(rebuildInChildProcess);
  const release = claimFolder(league.folder);
  try {
    const server = await open(league, options, allowList);
    return {...server, stop: () => server.stop().finally(release)};
  } catch (error) {
    release();
    throw error;
  }
}
