import {isHuman} from '../core/players/players.ts';
import {FAILED} from '../core/result.ts';
import type {ManagedLeague} from '../league/open.ts';
import {Lobby} from '../lobby/lobby.ts';
import {Connection, type ServerContext} from './client/connection.ts';
import {ClientSession, secureRandom} from './client/session.ts';
import {hostControls} from './control/controls.ts';
import {answerRequests} from './control/requests.ts';
import {claimFolder} from './folder-claim.ts';
import {accountsIn} from './identity/accounts.ts';
import {fateOfGames} from './identity/admission.ts';
import {type AllowList, openAllowList} from './identity/allow-list.ts';
import {passcodeChecker} from './identity/passcode.ts';
import {perHour} from './limits/limits.ts';
import {botPacer, RateLimit} from './limits/rates.ts';
import {addressText, connectionLimiter, listen, type Transport} from './listener.ts';
import type {ServerOptions} from './options.ts';
import {fingerprintOf, hostKeyIn} from './ssh/keys.ts';
import {serveSsh, sshRefusal} from './ssh/ssh-connection.ts';

interface Hooks {
  /** Runs a client's command, and returns its exit status. */
  run(client: ClientSession): Promise<number>;
  log(line: string): void;
}

export type RunningServer = Readonly<Awaited<ReturnType<typeof open>>>;

const REFUSALS_LOGGED = perHour(60);
const TOURNAMENT_BREAK_MS = 5000;

async function open(league: ManagedLeague, options: ServerOptions, {run, log}: Hooks, allowList?: AllowList) {
  const hostKey = hostKeyIn(league.folder);
  const lobby = new Lobby(league, {
    graceMs: options.grace * 1000,
    clockMs: options.clock * 1000,
    breakMs: TOURNAMENT_BREAK_MS,
    maxRooms: options.maxRooms,
    onlyHostOpensTournaments: options.tournaments ? options.tournaments === 'host' : options.members,
    random: secureRandom,
    log,
  });
  const connections = new Set<Connection>();
  const refusals = new RateLimit(REFUSALS_LOGGED);
  const stopping = new AbortController();

  function logRefusal(address: string, reason: string): void {
    if (!refusals.has(address)) return;
    refusals.spend(1, address);
    log(`refused ${address}: ${reason}`);
  }

  const server: ServerContext = {
    options,
    league,
    lobby,
    connections,
    log,
    logRefusal,
    checkPasscode: passcodeChecker(league, logRefusal),
    accounts: accountsIn(league, options.maxNewNames, log),
    admit: connectionLimiter(options),
    bookBotMoves: botPacer(() => lobby.members.some(({player}) => isHuman(player))),
    stopping: stopping.signal,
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
      }
    },
  };
  const controls = hostControls(server);

  const ssh: Transport = {
    refusal: sshRefusal,
    async accept(socket, address) {
      const allowed = await allowList?.keys();
      if (socket.destroyed || stopping.signal.aborted) socket.destroy();
      else serveSsh(new Connection(socket, address, server), hostKey, allowed);
    },
  };

  /** Resolves once every client has been told and has gone. Games in progress are on disk, and nobody forfeits. */
  async function stop(): Promise<void> {
    stopping.abort();
    lobby.close();
    for (const each of connections)
      each.end(`The server is stopping. ${fateOfGames(each.caller)} Connect again when it is back.`);
    await Promise.all([...connections].map(({closed}) => closed));
    await league.close();
  }

  try {
    const web = options.web === undefined ? undefined : (await import('./web/transport.ts')).webTransport(server);
    const address = await listen('port', ssh, server);
    const webAddress = web && (await listen('web', web, server));
    controls.address = addressText(address);
    const onStop = (stopWatching: () => void): void => stopping.signal.addEventListener('abort', stopWatching);
    onStop(league.directory.watch(() => controls.enforce()));
    onStop(answerRequests(league, controls));
    if (allowList) onStop(allowList.watch((keys) => expelUnlisted(connections, keys)));
    return {address, webAddress, fingerprint: fingerprintOf(hostKey), slowGames: lobby.slow.rooms.length, stop};
  } catch (error) {
    await stop();
    throw error;
  }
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
  const allowList = options.allow === undefined ? undefined : await openAllowList(options.allow, hooks.log);
  league.checkWritable({thoroughly: true});
  league.logTroubleTo((trouble) => hooks.log(`warning ${trouble}`));
  const release = claimFolder(league);
  const server = await open(league, options, hooks, allowList).catch((error) => {
    release();
    throw error;
  });
  return {...server, stop: () => server.stop().finally(release)};
}
