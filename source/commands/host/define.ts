import {type Command, InvalidArgumentError} from 'commander';
import {csvOption, oneOf, wholeNumber} from '../arguments.ts';
import {addCommand, type Run, setDefaultAction} from '../program.ts';

const players = (): Promise<typeof import('./players.ts')> => import('./players.ts');
const results = (): Promise<typeof import('./results.ts')> => import('./results.ts');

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

function defineServe(program: Command, run: Run): void {
  const seconds = (least: number): ((typed: string) => number) => wholeNumber(least, WEEK_SECONDS);
  const examples = ['', '--host 0.0.0.0 --web 8080 --members', '--host 0.0.0.0 --allow friends.keys --clock 30'];
  addCommand(program, 'serve', 'host the games over SSH, and in a browser', ...examples)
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
    .action(run(() => import('./serve.ts'), 'runServe'));
}

function definePlayers(program: Command, run: Run): void {
  const about = 'list the players, or add, rename, link, kick, ban or erase them';
  const parent = addCommand(program, 'players', about, '', '--progress --csv > progress.csv')
    .option('--progress', 'show how each person is getting on')
    .option('--json', 'print JSON')
    .addOption(csvOption());
  setDefaultAction(parent, run(players, 'runPlayers'));

  const issuePasscodes = (recipients: 'new' | 'known', command: Command): Command =>
    command
      .argument('[name...]')
      .option('--file <file>', 'a list of names, one a line, or a CSV file with a name column')
      .option('--html', 'print a page of cards to cut out')
      .action(run(players, 'runIssue', recipients));
  const lists = ['Ann "Bob Lee"', '--file class.csv --html > cards.html'];
  issuePasscodes('new', addCommand(parent, 'add', 'enrol people, and print a login and a passcode for each', ...lists));
  issuePasscodes('known', addCommand(parent, 'passcode', "replace a player's passcode, or give them a first", 'Ann'));
  addCommand(parent, 'rename <old> <new>', 'rename a player, or merge two', 'Anne Ann --yes')
    .option('--yes', 'merge into a name in use without asking')
    .action(run(players, 'runRename'));
  addCommand(parent, 'link <name>', 'let an SSH key play as this player', 'Ann ann.pub', 'Ann SHA256:3q2+7w...')
    .argument('<key.pub>', 'a public key file, or a fingerprint')
    .action(run(players, 'runLink'));
  addCommand(parent, 'unlink <name>', "take away one of a player's SSH keys, or all", 'Ann', 'Ann SHA256:3q2+7w...')
    .argument('[fingerprint]', 'as "tuckshop players" lists it')
    .action(run(players, 'runUnlink'));
  addCommand(parent, 'kick <name>', "end a player's or a guest's connections", 'Ann --reason "Time for lessons"')
    .option('--reason <text>', 'what they are told')
    .action(run(players, 'runKick'));
  addCommand(parent, 'ban <name>', 'kick a player, and refuse their keys and passcode', 'Ann --reason "Until Monday"')
    .option('--reason <text>', 'what they are told')
    .action(run(players, 'runBan'));
  addCommand(parent, 'unban <name>', 'let a banned player back in', 'Ann').action(run(players, 'runUnban'));
  addCommand(parent, 'erase <name>', "remove a player's name, keys and settings from the data folder", 'Ann')
    .option('--yes', 'do not ask first')
    .action(run(players, 'runErase'));
}

function defineSeason(program: Command, run: Run): void {
  const about = 'list the seasons, or start or rename one';
  const season = addCommand(program, 'season', about, 'start "Spring 2027"', 'list');
  setDefaultAction(season, run(results, 'runSeasonList'));
  addCommand(season, 'start', "start the points again from 0, and honour the old season's leaders", '"Spring 2027"')
    .argument('<name...>')
    .action(run(results, 'runSeasonStart'));
  const renaming = '"Before Spring 2027" "Autumn 2026"';
  addCommand(season, 'rename', 'rename a season, or name the games from before the first', renaming)
    .arguments('<old> <new>')
    .action(run(results, 'runSeasonRename'));
  addCommand(season, 'list', 'list the seasons, with their dates and leaders', '', '--json')
    .option('--json', 'print JSON')
    .action(run(results, 'runSeasonList'));
}

/** The host's commands. None of them is offered over SSH. */
export function defineHosting(program: Command, run: Run): void {
  defineServe(program, run);
  addCommand(program, 'status', 'say who is on the server', '', '--json')
    .option('--json', 'print JSON')
    .action(run(() => import('./server.ts'), 'runStatus'));
  addCommand(program, 'announce', 'show a line to everyone on the server', '"The server restarts at five"')
    .argument('<text...>')
    .action(run(() => import('./server.ts'), 'runAnnounce'));
  definePlayers(program, run);
  addCommand(program, 'void', 'stop games counting in the league', 'k3x9q2vd', '--player Ann', 'k3x9q2vd --undo')
    .argument('[id...]', 'game ids from the history, or "last"')
    .option('--player <name>', "all of this player's games so far")
    .option('--undo', 'make them count again')
    .action(run(results, 'runVoid'));
  defineSeason(program, run);

  const imports = ['games.json', 'tuckshop history --json | tuckshop import - --home copy'];
  addCommand(program, 'import', 'add the games that "history --json" or "history --csv" wrote', ...imports)
    .argument('<file>', 'the file, or - for standard input')
    .action(run(() => import('../league/transfer.ts'), 'runImport'));
  const backups = ['~/backups/friday', 'tuckshop league --home ~/backups/friday'];
  addCommand(program, 'backup', 'copy the league as it is now, even while a server runs', ...backups)
    .argument('<folder>', 'a new or empty folder')
    .option('--salvage', 'copy what can still be read of a damaged league')
    .action(run(() => import('../league/transfer.ts'), 'runBackup'));
}
