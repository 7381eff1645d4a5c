import {type Command, Option} from 'commander';
import {checkBotName, isBotName, type Player, parsePlayer, sameName} from '../../core/players/players.ts';
import {Failure, UsageFailure, valueOrFail} from '../../core/result.ts';
import {checkRoomName} from '../../lobby/offer.ts';
import type {ClientSession} from '../../server/client/session.ts';
import {addGameOptions, gameArgument, variantFor, wholeNumber} from '../arguments.ts';
import {addCommand} from '../program.ts';

const MOST_GAMES = 1000;
const OWN_KEY = 'Make one with ssh-keygen -t ed25519 -f bot-key, and add: -i bot-key -o IdentitiesOnly=yes';

/** The bot that this key belongs to. A new key claims the login name as its bot's name. */
async function botFor({server, console: {caller}, player}: ClientSession): Promise<Player> {
  if (player?.kind === 'guest') throw new Failure(`A bot needs a key. ${OWN_KEY}`);
  if (player && !isBotName(player.name)) {
    throw new Failure(`This key is ${player.name}'s, and a bot needs its own. ${OWN_KEY}`);
  }
  return {kind: 'bot', name: player?.name ?? valueOrFail(await server.accounts.claimForBot(caller))};
}

function readOpponent(typed: string): Player {
  if (/^\s*computer(:|\s*$)/i.test(typed)) return valueOrFail(parsePlayer(typed), UsageFailure);
  return {kind: 'bot', name: valueOrFail(checkBotName(typed), UsageFailure)};
}

/** `bot` over SSH. The program stays on the client's machine: only lines come and go. */
export function defineBot(program: Command, client: ClientSession): void {
  const about = 'play as a bot, in JSON Lines; with no --room or --against, wait for challenges';
  const command = addCommand(program, 'bot', about, 'ssh -T rex@HOST bot connect4 --against computer:hard --games 10')
    .addArgument(gameArgument('<game>'))
    .option('--room <name>', 'play whoever names the same room')
    .addOption(new Option('--against <player>', 'computer:LEVEL, or a bot that is waiting').conflicts('room'))
    .option(
      '--games <count>',
      'leave after this many (default: 1, or no limit when waiting)',
      wholeNumber(1, MOST_GAMES),
    )
    .action(async (id, {room, against, games, ...given}) => {
      const wanted = {
        ...variantFor(id, given),
        room: room === undefined ? undefined : valueOrFail(checkRoomName(room), UsageFailure),
        against: against === undefined ? undefined : readOpponent(against),
        games: games ?? (room === undefined && against === undefined ? Number.POSITIVE_INFINITY : 1),
      };
      const [player, {playAsBot}] = await Promise.all([botFor(client), import('../../bots/remote/play.ts')]);
      if (sameName(wanted.against?.name ?? '', player.name)) throw new UsageFailure('A bot cannot play itself.');
      const {remote, random} = client.enter(player);
      client.listen((text) => client.console.printError(`${text}\n`));
      await playAsBot({console: client.console, remote, random, book: client.server.bookBotMoves}, wanted);
    });
  addGameOptions(command);
}
