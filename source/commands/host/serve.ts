import {type AddressInfo, isIPv6} from 'node:net';
import {hostname, networkInterfaces} from 'node:os';
import {isatty} from 'node:tty';
import {reasonFor, UsageFailure} from '../../core/result.ts';
import {count, printable} from '../../core/text/text.ts';
import {games} from '../../games/catalogue.ts';
import type {ManagedLeague} from '../../league/open.ts';
import {addressText} from '../../server/listener.ts';
import type {ServerOptions} from '../../server/options.ts';
import {type RunningServer, startServer} from '../../server/server.ts';
import {runRemote} from '../play/remote.ts';
import type {Context} from '../program.ts';

const LONGEST_LOG_LINE = 600;

function checkWebOptions({web, webOrigin, tlsCert, tlsKey}: ServerOptions): void {
  if ((tlsCert === undefined) !== (tlsKey === undefined))
    throw new UsageFailure('--tls-cert and --tls-key go together.');
  if (web === undefined && (tlsCert !== undefined || webOrigin))
    throw new UsageFailure(`${tlsCert === undefined ? '--web-origin' : '--tls-cert'} needs --web PORT.`);
}

/** The addresses that a friend could type. A machine that listens on all of them may have several. */
function reachableAt({address}: AddressInfo): string[] {
  if (address !== '0.0.0.0' && address !== '::') return [address];
  const all = Object.values(networkInterfaces()).flatMap((addresses = []) => addresses);
  const outward = all.filter(({internal, family}) => !internal && family === 'IPv4').map((each) => each.address);
  return outward.length > 0 ? outward : [hostname()];
}

const isLoopback = ({address}: AddressInfo): boolean => /^(127\.|::1$)/.test(address);

function webLines(address: AddressInfo, {webOrigin, tlsCert}: ServerOptions): string[] {
  const urlOf = (host: string): string =>
    `${tlsCert ? 'https' : 'http'}://${isIPv6(host) ? `[${host}]` : host}:${address.port}`;
  const isExposed = !tlsCert && (!isLoopback(address) || webOrigin?.protocol === 'http:');
  return [
    `Web on ${addressText(address)}`,
    `In a browser: ${webOrigin?.origin ?? reachableAt(address).map(urlOf).join(' or ')}`,
    ...(isExposed ? ['Passcodes cross the network unencrypted. For HTTPS, add --tls-cert and --tls-key.'] : []),
  ];
}

function admissionLines({allow, members, web}: ServerOptions, league: ManagedLeague): string[] {
  const listed = allow === undefined ? [] : [`Only the keys in ${printable(allow)} are admitted.`];
  if (!members)
    return allow !== undefined && web !== undefined ? [...listed, 'To admit passcodes too, add --members.'] : listed;
  const {length} = league.players
    .members()
    .filter(({keys, login, isBanned}) => !isBanned && (keys.length > 0 || login));
  return [
    `Only members are admitted: ${length}. To enrol ${length > 0 ? 'more' : 'some'}: tuckshop players add NAME`,
    ...listed,
  ];
}

function startUpLines(
  {address, webAddress, fingerprint}: RunningServer,
  options: ServerOptions,
  league: ManagedLeague,
): string[] {
  return [
    `Listening on ${addressText(address)}`,
    `Host key: ${fingerprint}`,
    `To play: ssh -p ${address.port} ${options.members ? 'LOGIN' : 'NAME'}@${reachableAt(address)[0]}`,
    ...(webAddress ? webLines(webAddress, options) : []),
    ...(isLoopback(address) ? ['Only this machine can connect. To let others in, add --host 0.0.0.0'] : []),
    ...admissionLines(options, league),
    "Ctrl+C stops the server. Games in progress are kept, except guests'.",
  ];
}

function stopSignal(): Promise<void> {
  // Node resets the SIGHUP handling that `nohup` sets up, so a server with no terminal ignores the signal itself.
  const hasTerminal = [0, 1, 2].some(isatty);
  return new Promise((stop) => {
    const listeners = {SIGINT: stop, SIGTERM: stop, SIGHUP: hasTerminal ? stop : () => undefined};
    // conf's listener raises the signal again, which on Windows would end the process before players are told.
    for (const [signal, listener] of Object.entries(listeners)) process.removeAllListeners(signal).on(signal, listener);
  });
}

export async function runServe({console, league}: Context, options: ServerOptions): Promise<void> {
  // `printable` stops a client's text from forging a log line or sending escape codes to the host's terminal.
  const log = (line: string): void =>
    void console.print(`${new Date().toISOString()} ${printable(line.slice(0, LONGEST_LOG_LINE))}\n`);

  checkWebOptions(options);
  const stopped = stopSignal();
  await Promise.all(games.map((game) => game.load.scene()));
  const server = await startServer(league(), options, {run: runRemote, log});
  // A fault in one player's timer or promise is no reason to end everyone else's game.
  process.on('uncaughtException', (error) => log(`error ${reasonFor(error)}`));
  // The server also keeps running if its log cannot be written.
  process.stdout.removeAllListeners('error').on('error', () => undefined);

  await console.print(`${startUpLines(server, options, league()).join('\n')}\n`);
  if (server.slowGames > 0) log(`resumed ${count(server.slowGames, 'slow game')}`);
  for (const notice of league().takeNotices()) log(`warning ${notice}`);
  await stopped;
  await server.stop();
  log('stopped');
}
