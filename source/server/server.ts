import type {AddressInfo, Server as Listener} from 'node:net';
import {FAILED} from '../core/failure.ts';
import {isHuman} from '../core/players/players.ts';
import type {ManagedLeague} from '../league/open.ts';
import {Lobby} from '../lobby/lobby.ts';
import type {Connection} from './client/connection.ts';
import {ClientSession, type ServerContext, secureRandom} from './client/session.ts';
import {HostControls} from './control/controls.ts';
import {answerRequests} from './control/requests.ts';
import {claimFolder} from './folder-claim.ts';
import {Accounts} from './identity/accounts.ts';
import {Admission, fateOfGames} from './identity/admission.ts';
import {AllowList} from './identity/allow-list.ts';
import {PasscodeChecker} from './identity/passcode.ts';
import {type HostLimits, perHour} from './limits/limits.ts';
import {botPacer, TokenBuckets} from './limits/rates.ts';
import {addressText, connectionLimiter, listen, type Transport} from './listener.ts';
import {fingerprintOf, hostKeyIn} from './ssh/keys.ts';
import {SshConnection, sshRefusal} from './ssh/ssh-connection.ts';
import type {WebOptions} from './web/transport.ts';

/** The options of `serve`. Times are in seconds. */
export interface ServerOptions extends HostLimits, WebOptions {
  readonly port: number;
  readonly web?: number;
  /** The path of an `authorized_keys` file. */
  readonly allow?: string;
  readonly members?: boolean;
  readonly tournaments?: 'host' | 'anyone';
  readonly grace: number;
  readonly clock: number;
  readonly maxRooms: number;
}

interface Hooks {
  /** Runs a client's command, and returns its exit status. */
  run(client: ClientSession): Promise<number>;
  log(line: string): void;
}

export interface RunningServer {
  readonly address: AddressInfo;
  readonly webAddress?: AddressInfo;
  readonly fingerprint: string;
  /** How many slow games were restored from disk. */
  readonly slowGames: number;
  /** Resolves once every client has been told and has gone. Games in progress are on disk, and nobody forfeits. */
  stop(): Promise<void>;
}

const REFUSALS_LOGGED = perHour(60);
const TOURNAMENT_BREAK_MS = 5000;

const openLobby = (league: ManagedLeague, options: ServerOptions, log: Hooks['log']): Lobby =>
  new Lobby(league, {
    graceMs: options.grace * 1000,
    clockMs: options.clock * 1000,
    breakMs: TOURNAMENT_BREAK_MS,
    maxRooms: options.maxRooms,
    onlyHostOpensTournaments: options.tournaments ? options.tournaments === 'host' : options.members,
    random: secureRandom,
    log,
  });

async function open(
  league: ManagedLeague,
  options: ServerOptions,
  {run, log}: Hooks,
  allowList?: AllowList,
): Promise<RunningServer> {
  const hostKey = hostKeyIn(league.folder);
  const lobby = openLobby(league, options, log);
  const connections = new Set<Connection>();
  const refusals = new TokenBuckets(REFUSALS_LOGGED);
  let isStopping = false;

  function logRefusal(address: string, reason: string): void {
    if (!refusals.has(address)) return;
    refusals.spend(address);
    log(`refused ${address}: ${reason}`);
  }

  const server: ServerContext = {
    ...{league, lobby, connections, log, logRefusal},
    limits: options,
    admission: new Admission(league, options),
    checker: new PasscodeChecker(league, logRefusal),
    accounts: new Accounts(league, options.maxNewNames, log),
    bookBotMoves: botPacer(() => lobby.members.some(({player}) => isHuman(player))),
    isStopping: () => isStopping,
    async run(console, connection) {
      controls.review(connection);
      if (console.gone.aborted) return FAILED;
      const client = new ClientSession(console, server);
      controls.sessions.add(client);
      try {
        return await run(client);
      } finally {
        controls.sessions.delete(client);
        client.leave();
        if (console.fault) log(`error ${console.caller.address}: ${console.fault}`);
      }
    },
  };
  const controls = new HostControls(server);

  const ssh: Transport = {
    port: options.port,
    portOption: '--port',
    refusal: sshRefusal,
    async accept(socket, address) {
      const allowed = await allowList?.keys();
      if (socket.destroyed || isStopping) socket.destroy();
      else new SshConnection(socket, address, server, hostKey, {...server, allowed});
    },
  };
  const transports = [ssh];
  const listeners: Listener[] = [];
  const stops: (() => void)[] = [];

  async function stop(): Promise<void> {
    isStopping = true;
    for (const each of stops) each();
    lobby.close();
    for (const each of [...listeners, ...transports]) each.close?.();
    for (const each of connections)
      each.end(`The server is stopping. ${fateOfGames(each.caller)} Connect again when it is back.`);
    await Promise.all([...connections].map(({closed}) => closed));
    await league.close();
  }

  try {
    if (options.web !== undefined) {
      const {WebTransport} = await import('./web/transport.ts');
      transports.push(new WebTransport(options.web, options, server));
    }
    const admit = connectionLimiter(options);
    for (const transport of transports) listeners.push(await listen(options.host, transport, admit, server));
  } catch (error) {
    await stop();
    throw error;
  }
  const [address, webAddress] = listeners.map((listener) => listener.address()) as [AddressInfo, AddressInfo?];
  controls.address = addressText(address);
  stops.push(league.directory.watch(() => controls.enforce()));
  stops.push(answerRequests(league, controls));
  if (allowList) stops.push(allowList.watch((keys) => expelUnlisted(connections, keys)));
  return {address, webAddress, fingerprint: fingerprintOf(hostKey), slowGames: lobby.slow.rooms.length, stop};
}

function expelUnlisted(connections: ReadonlySet<Connection>, keys: ReadonlySet<string>): void {
  for (const connection of connections) {
    const key = connection.caller?.key;
    if (key !== undefined && !keys.has(key)) {
      connection.expel('Your key is no longer admitted to this server.', 'no longer in the --allow file');
    }
  }
}

/** Hosts a league over SSH and HTTP. If it cannot start, it throws a `Failure` that says what to do. */
export async function startServer(league: ManagedLeague, options: ServerOptions, hooks: Hooks): Promise<RunningServer> {
  const allowList = options.allow === undefined ? undefined : await AllowList.open(options.allow, hooks.log);
  league.checkWritable({thoroughly: true});
  league.logTroubleTo((trouble) => hooks.log(`warning ${trouble}`));
  const release = claimFolder(league);
  try {
    const server = await open(league, options, hooks, allowList);
    return {...server, stop: () => server.stop().finally(release)};
  } catch (error) {
    release();
    throw error;
  }
}
