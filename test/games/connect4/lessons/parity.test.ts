import {expect, test} from 'vitest';
import {threatsOn} from '../../../../source/games/connect4/explain/threats.ts';
import {counterAt, isAt, ROWS} from '../../../../source/games/connect4/rules.ts';
import {Pool} from '../../../../source/games/connect4/solver/pool.ts';
import {positionOf} from '../../../../source/games/connect4/solver/position.ts';
import {WIN_DRAW_OR_LOSS} from '../../../../source/games/connect4/solver/scores.ts';
import {otherSeat, SEATS} from '../../../../source/games/rules.ts';
import {boardOf} from '../solver/positions.ts';
import {everyLine} from './every-line.ts';

const searcher = new Pool({threads: 1, tableMegabytes: 16, mayBlock: true}).searcher('move');
const PLAYERS = ['first', 'second'];

/** The fours that could still be made without using a threat. An upright one is left out, as it can always be blocked. */
const otherFours = (board) =>
  SEATS.flatMap((seat) =>
    everyLine(ROWS[board.size]).filter(
      (line) =>
        line[0].column !== line[1].column &&
        line.every((cell) => counterAt(board, cell) !== otherSeat(seat)) &&
        !threatsOn(board).some((threat) => threat.seat === seat && line.some((cell) => isAt(threat, cell))),
    ),
  );

// The positions were picked for their threats alone, with either side to move, and not for their results.
test.each([
  [
    '7x6',
    'first odd',
    'first',
    [
      '444434433236335155255521617767661776',
      '4344434433353525556212262666677177771',
      '54544323353533525621222767676611711776',
    ],
  ],
  [
    '7x6',
    'first even',
    'nobody',
    [
      '44445443333533522222666166671177177271',
      '3454244343333555262261666112171771776',
      '542424434533333651226112171776766771',
    ],
  ],
  [
    '7x6',
    'second odd',
    'nobody',
    [
      '43444345453333255522666161667111177777',
      '34344344343236552525221111776766566',
      '45444445333533365157222262621676777671',
    ],
  ],
  [
    '7x6',
    'second even',
    'second',
    [
      '544454244313333315522276626167177676',
      '3444553533335525622226661121117767177',
      '544443535335256212722276666116177771',
    ],
  ],
  [
    '7x6',
    'first odd and second even',
    'first',
    ['4343442464133225255557717116166662', '54444344335333255251225266117777677', '3444244323353325655515722621661777'],
  ],
  ['7x7', 'first odd', 'first', []],
  [
    '7x7',
    'first even',
    'nobody',
    [
      '34434344443337552555255722276626261161711113',
      '3444244344353313357552222621216117767667677',
      '34343443353137552565551666666777717112122221',
    ],
  ],
  ['7x7', 'second odd', 'nobody', []],
  [
    '7x7',
    'first odd',
    'first',
    [
      '34443333532551515522526626221661667771717717',
      '444545444532335333315155222266266616717727717',
      '544444545423232335325252267661616661111177',
    ],
  ],
  [
    '7x7',
    'first even',
    'nobody',
    [
      '54434443443631335521226272262116166767717177',
      '444434344335336515525255122626226616717777776',
      '5444445443131335323352565526661676617177171772',
    ],
  ],
  [
    '7x7',
    'second odd',
    'nobody',
    [
      '44445424433536333355552222262667661677177177',
      '342464446414133335323655555521666611717177777',
      '44444453533232551515522226611117177677767664',
    ],
  ],
  [
    '7x7',
    'second even',
    'second',
    [
      '34246445522424432663656556611511151772777177',
      '3444344342335335525655256617777171161667116',
      '44443443423633533525525565666611717717117771',
    ],
  ],
  [
    '7x7',
    'first odd and second even',
    'second',
    [
      '544443443333533755255252272262166177177671',
      '44434344423333535522766167661111617771776',
      '4544454434323353353552522127226666166776',
    ],
  ],
])('on %s, where the only threats are %s, %s wins', async (size, threats, winner, positions) => {
  for (const moves of positions) {
    const board = boardOf(moves, size);
    const named = threatsOn(board).map(({seat, row}) => `${PLAYERS[seat]} ${row % 2 === 0 ? 'odd' : 'even'}`);
    expect(named.join(' and ')).toBe(threats);
    expect(otherFours(board)).toEqual([]);
    const result = await searcher.score(positionOf(board), WIN_DRAW_OR_LOSS);
    expect(result === 0 ? 'nobody' : PLAYERS[(moves.length + Number(result < 0)) % 2]).toBe(winner);
  }
});
