import type {AddressInfo, Server as Listener} from 'node:net';
import {FAILED} from '../core/failure.ts';
import {isHuman} from '../core/players/players.ts';
import type {ManagedLeague} from '../league/management.ts';
import {Lobby, type LobbyOptions} from '../lobby/lobby.ts';
import type {Connection, Service} from './client/connection.ts';
import {ClientSession, type ServerContext} from './client/session.ts';
import {answerRequests} from './control/channel.ts';
import {Controls} from './control/controls.ts';
import {claimFolder} from './folder-claim.ts';
import {Accounts} from './identity/accounts.ts';
import {Admission} from './identity/admission.ts';
import {AllowList} from './identity/allow-list.ts';
import {fateOfGames} from './identity/caller.ts';
import {hostKeyIn} from './identity/host-key.ts';
import {fingerprintOf} from './identity/keys.ts';
import {PasscodeChecker} from './identity/passcode-checker.ts';
import {SignIns} from './identity/sign-ins.ts';
import {BotPace} from './limits/bot-pace.ts';
import {ConnectionLimiter} from './limits/connection-limiter.ts';
import {type Limits, perHour} from './limits/limits.ts';
import {TokenBuckets} from './limits/token-bucket.ts';
import {addressText, listen, type Transport} from './listener.ts';
import {secureRandom} from './random.ts';
import {SshConnection, sshRefusal} from './ssh/ssh-connection.ts';
import type {WebOptions} from './web/transport.ts';

export interface ServerOptions extends Omit<LobbyOptions, 'random'> {
  readonly host: string;
  readonly port: number;
  /** The path of an `authorized_keys` file. */
  readonly allow?: string;
  /** Admits only people whom the league knows. */
  readonly members?: boolean;
  readonly web?: WebOptions;
  readonly limits: Limits;
  /** Runs what a client asked for, and gives its exit status. */
  run(client: ClientSession): Promise<number>;
}

export interface RunningServer {
  readonly address: AddressInfo;
  readonly webAddress?: AddressInfo;
  readonly fingerprint: string;
  /** How many it took up from the last run. */
  readonly slowGames: number;
  /** Resolves once every client has been told and has gone. Games in progress are on disk, and nobody forfeits. */
  stop(): Promise<void>;
}

const REFUSALS_LOGGED = perHour(60);

function refusalLog(log: (line: string) => void): Service['logRefusal'] {
  const refusals = new TokenBuckets(REFUSALS_LOGGED);
  return (address, reason) => {
    if (!refusals.has(address)) return;
    refusals.spend(address);
    log(`refused ${address}: ${reason}`);
  };
}

async function open(league: ManagedLeague, options: ServerOptions, allowList?: AllowList): Promise<RunningServer> {
  const {host, limits, graceMs, log} = options;
  const hostKey = hostKeyIn(league.folder);
  const lobby = new Lobby(league, {...options, random: secureRandom});
  const [connections, sessions] = [new Set<Connection>(), new Set<ClientSession>()];
  const logRefusal = refusalLog(log);
  const admission = new Admission(league, options);
  const checker = new PasscodeChecker(league, logRefusal);
  const context: ServerContext = {
    league,
    lobby,
    admission,
    accounts: new Accounts(league, lobby, limits, log),
    signIns: new SignIns(league, admission, checker, connections),
    botPace: new BotPace(() => lobby.members.some(({player}) => isHuman(player))),
    idleMs: limits.idleMs,
    graceMs,
    log,
  };
  const listeners: Listener[] = [];
  const addressAt = (index: number): AddressInfo => listeners[index]?.address() as AddressInfo;
  const controls = new Controls({...context, address: () => addressText(addressAt(0)), connections, sessions});
  let isStopping = false;

  const service: Service = {
    limits,
    connections,
    log,
    logRefusal,
    isStopping: () => isStopping,
    async run(console, connection) {
      controls.review(connection);
      if (console.gone.aborted) return FAILED;
      const client = new ClientSession(console, context);
      sessions.add(client);
      try {
        return await options.run(client);
      } finally {
        sessions.delete(client);
        client.leave();
        if (console.fault) log(`error ${console.caller.address}: ${console.fault}`);
      }
    },
  };

  const ssh: Transport = {
    port: options.port,
    portOption: '--port',
    refusal: sshRefusal,
    async accept(socket, address) {
      const allowed = await allowList?.keys();
      if (socket.destroyed || isStopping) socket.destroy();
      else new SshConnection(socket, address, service, hostKey, {allowed, admission, checker});
    },
  };
  const transports = [ssh];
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
    if (options.web) {
      const {WebTransport} = await import('./web/transport.ts');
      transports.push(new WebTransport(host, options.web, context, service));
    }
    const limiter = new ConnectionLimiter(limits);
    for (const transport of transports) listeners.push(await listen(host, transport, limiter, service));
  } catch (error) {
    await stop();
    throw error;
  }
  stops.push(
    league.directory.watch(() => controls.enforce()),
    answerRequests(league, (request) => controls.answer(request)),
  );
  if (allowList) stops.push(allowList.watch((keys) => expelUnlisted(connections, keys)));

  return {
    address: addressAt(0),
    webAddress: options.web && addressAt(1),
    fingerprint: fingerprintOf(hostKey),
    slowGames: lobby.slow.rooms.length,
    stop,
  };
}

function expelUnlisted(connections: ReadonlySet<Connection>, keys: ReadonlySet<string>): void {
  for (const connection of connections) {
    const key = connection.caller?.key;
    if (key !== undefined && !keys.has(key)) {
      connection.expel('Your key is no longer admitted to this server.', 'no longer in the --allow file');
    }
  }
}

/** Hosts a league over SSH and HTTP. Anything that stands in the way is a `Failure` that says what to do about it. */
export async function startServer(league: ManagedLeague, options: ServerOptions): Promise<RunningServer> {
  const allowList = options.allow === undefined ? undefined : await AllowList.open(options.allow, options.log);
  league.checkWritable({thoroughly: true});
  league.logTroubleTo((trouble) => options.log(`warning ${trouble}`));
  const release = claimFolder(league);
  try {
    const server = await open(league, options, allowList);
    return {...server, stop: () => server.stop().finally(release)};
  } catch (error) {
    release();
    throw error;
  }
}
