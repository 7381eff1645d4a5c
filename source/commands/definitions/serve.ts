import {type Command, InvalidArgumentError} from 'commander';
import type {Context} from '../context.ts';
import {oneOf, wholeNumber, withExamples} from './arguments.ts';

const HIGHEST_PORT = 65_535;
const WEEK_SECONDS = 7 * 24 * 60 * 60;

/** Node takes an empty host to mean every address, which an unset shell variable must not bring about. */
function address(typed: string): string {
  if (typed.trim() === '') throw new InvalidArgumentError('Give an address, such as 127.0.0.1 or 0.0.0.0.');
  return typed.trim().replace(/^\[(.*)\]$/, '$1');
}

function origin(typed: string): URL {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url;
  throw new InvalidArgumentError('Give an address with no path, such as https://games.example.org');
}

export function defineServe(program: Command, context: () => Promise<Context>): void {
  const seconds = (least: number): ((typed: string) => number) => wholeNumber(least, WEEK_SECONDS);
  withExamples(
    program.command('serve'),
    'tuckshop serve',
    'tuckshop serve --host 0.0.0.0 --web 8080 --members',
    'tuckshop serve --host 0.0.0.0 --allow friends.keys --clock 30',
  )
    .description('host the games over SSH, and in a browser')
    .option('--host <address>', 'listen here; 0.0.0.0 lets other machines in', address, '127.0.0.1')
    .option('--port <number>', '0 takes a free one', wholeNumber(0, HIGHEST_PORT), 2222)
    .option('--members', 'admit only people whom the league knows, by key or passcode')
    .option('--allow <file>', 'admit only the keys in this authorized_keys file')
    .option('--grace <seconds>', "how long a dropped player's seat is held", seconds(0), 60)
    .option('--clock <seconds>', 'the time for each move; 0 for no clock', seconds(0), 120)
    .option('--tournaments <who>', 'who opens them: host or anyone; host with --members', oneOf(['host', 'anyone']))
    .optionsGroup('The browser:')
    .option('--web <port>', 'also serve the games as a web page; 0 takes a free port', wholeNumber(0, HIGHEST_PORT))
    .option('--tls-cert <file>', 'serve HTTPS with this PEM certificate')
    .option('--tls-key <file>', "the certificate's private key")
    .option('--web-origin <url>', 'the public address, behind a proxy or under a DNS name', origin)
    .optionsGroup('Limits:')
    .option('--max-connections <count>', 'in all', wholeNumber(1), 1200)
    .option('--max-per-address <count>', 'connections from one address', wholeNumber(1), 250)
    .option('--max-new-names <count>', 'from one address in an hour', wholeNumber(0), 250)
    .option('--max-rooms <count>', 'games and offers between people', wholeNumber(1), 1000)
    .option('--login-time <seconds>', 'to log in and run something', seconds(1), 60)
    .option('--idle <seconds>', 'without a key; 0 for no limit', seconds(0), 1800)
    .option('--keep-alive <seconds>', 'between checks on a silent line', seconds(1), 10)
    .action(async (options) => (await import('../host/serve.ts')).runServe(await context(), options));
}
