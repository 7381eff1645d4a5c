import {seededRandom} from '../../core/random.ts';
import {BALLS_PER_OVER, ballsLeftIn, isWicket, runsFrom, sixesIn} from './innings.ts';
import {type Delivery, landmarkOf} from './stats/card.ts';

/** BAT and BOWL stand for the two names. With the usual teams, every line fits the smallest window. */
const SHOTS: Readonly<Record<number, readonly string[]>> = {
  1: [
    'Nudged off the pads for a single.',
    'BAT drops it and runs.',
    'A quiet one, pushed to mid-on.',
    'Off the edge. They all count.',
    'Tapped past BOWL for one.',
    'A single, stolen like the last chip.',
    'BAT keeps the scorer awake.',
  ],
  2: [
    'Into the gap, and back for two.',
    'BAT turns one into two.',
    'Clipped away for a couple.',
    'A fumble at cover. Two more.',
    'Two, and not a hair out of place.',
    'Worked towards the bike sheds.',
    'BOWL watches two trickle by.',
  ],
  3: [
    'Hauled back just inside the rope.',
    'Three, and BAT needs a sit-down.',
    'It dies in the long grass. Three.',
    'A long chase for deep point.',
    'Stopped by a pile of jumpers. Three.',
    'Hard running from BAT.',
    'Past the diving BOWL for three.',
  ],
  4: [
    'Creamed through the covers.',
    'BAT leans on it. No need to run.',
    'Cut away, sweet as you like.',
    'Straight back past BOWL.',
    'It rattles the tuck shop shutters.',
    'Swept fine, and it races away.',
    'Along the carpet to the fence.',
  ],
  5: [
    'A single, and four overthrows!',
    'Five! The fielders blame each other.',
    'A dog has the ball. BAT runs five.',
    'It hits the spare helmet. Five runs.',
    'A wild throw, and BOWL fumes.',
    'All run, all five. What lungs!',
    'Lost in the hedge. They take five.',
  ],
  6: [
    'Over the tuck shop roof.',
    'BAT sends it into next term.',
    'That one has cleared the car park.',
    'BOWL can only stand and watch.',
    'Mind the staff room window!',
    'Somebody fetch another ball.',
    'High, handsome and long gone.',
  ],
};

const WICKET_LINES = {
  pace: [
    'BOWL flattens the middle stump.',
    'A yorker! BAT never saw it.',
    'The bails are in the next field.',
    'Too quick for BAT.',
    'BOWL saw that one coming.',
  ],
  spin: [
    'BOWL turns it through the gate.',
    'The googly! BAT has to go.',
    'Round the legs, and off goes a bail.',
    'BAT swings at thin air.',
    'BOWL reads BAT like a comic.',
  ],
} as const;

const HAT_TRICK = 3;

function occasion(delivery: Delivery): string | undefined {
  const {ball, innings, knock} = delivery;
  const {balls, runs, target} = innings;
  if (isWicket(ball)) {
    if (balls.length >= HAT_TRICK && balls.slice(-HAT_TRICK).every(isWicket)) {
      const inOneOver = (balls.length - HAT_TRICK) % BALLS_PER_OVER <= BALLS_PER_OVER - HAT_TRICK;
      return inOneOver ? 'Three in three. A hat-trick!' : 'Three in three, shared between them!';
    }
    return knock.balls === 1 ? 'First ball! A golden duck for BAT.' : undefined;
  }
  if (target !== undefined && runs >= target) {
    return ballsLeftIn(innings) === 0 ? 'BAT wins it off the last ball!' : 'BAT hits the winning runs!';
  }
  const landmark = landmarkOf(delivery);
  if (landmark) return `${{50: 'Fifty', 100: 'A hundred'}[landmark] ?? landmark} for BAT! Up goes the bat.`;
  if (runs + 1 === target) return 'The scores are level!';
  const allSixes = balls.length % BALLS_PER_OVER === 0 && sixesIn(balls.slice(-BALLS_PER_OVER)) === BALLS_PER_OVER;
  return allSixes ? 'Six sixes in the over! Poor BOWL.' : undefined;
}

/** A line about a ball. The line depends only on the balls, so every spectator and every replay gets the same one. */
export function commentary(delivery: Delivery): string {
  const {ball, innings, knock, bowler} = delivery;
  const lines = isWicket(ball) ? WICKET_LINES[bowler.style] : (SHOTS[ball.batted] ?? []);
  // Each innings starts at a random line and takes the next each time, so that no line comes twice running.
  const [opener = ball] = innings.balls;
  const start = Math.floor(lines.length * seededRandom(opener.batted, opener.bowled, innings.target ?? 0)());
  const alike = innings.balls.filter((one) => runsFrom(one) === runsFrom(ball));
  const line = occasion(delivery) ?? lines[(start + alike.length) % lines.length] ?? '';
  return line.replace(/BAT|BOWL/g, (who) => (who === 'BAT' ? knock.name : bowler.name));
}
