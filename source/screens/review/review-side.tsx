import {Box} from 'ink';
import type {ReactNode} from 'react';
import {clamp, range, sum} from '../../core/lists.ts';
import {spaces, wrap} from '../../core/text/text.ts';
import {moveName} from '../../games/moves.ts';
import type {Seat} from '../../games/rules.ts';
import type {ReviewController} from '../../session/review/controller.ts';
import type {MoveView, Paragraph} from '../../session/review/view.ts';
import {isFlagged} from '../../study/review.ts';
import {PANEL_EDGES, Panel} from '../../ui/components/panel.tsx';
import {Picture} from '../../ui/components/picture.tsx';
import {Paragraphs} from '../../ui/components/text.tsx';
import {type Look, useLook} from '../../ui/look.tsx';
import type {Row} from '../../ui/text/spans.ts';
import {type ListedMove, MoveList} from './move-list.tsx';

const FEWEST_ROWS = {text: 6, moves: 3};
/** In a taller window than this, the chart is taller too. */
const TALL_ROWS = 30;

function listedMoves({game, review, step}: ReviewController): ListedMove[] {
  const {steps, verdicts} = review;
  return steps.slice(0, -1).flatMap(({state, moves: made}, before) =>
    game.rules
      .waitingFor(state)
      .slice(0, (steps[before + 1]?.moves ?? made) - made)
      .map((seat, offset) => {
        const verdict = verdicts.find(({index}) => index === made + offset);
        const name = moveName(review.game.moves[made + offset] ?? 0, verdict?.words);
        const look = verdict && isFlagged(verdict) ? ({text: `${name} ?`, tone: 'bad'} as const) : {text: name};
        return {...look, number: offset === 0 ? before + 1 : undefined, seat, isHere: before + 1 === step};
      }),
  );
}

/** Who was winning: bars rise from the middle line for the first seat, and hang from that line for the second. */
function chanceChart({review, step}: ReviewController, columns: number, half: number, {colours, ascii}: Look): Row[] {
  const {steps, verdicts} = review;
  const chances = steps.slice(1).map(({moves}) => verdicts.find(({index}) => index === moves - 1)?.chance);
  // A short game is stretched to fill the width, and a long game is thinned.
  const shown = range(0, columns - 1).map((column) => chances[Math.floor(((column + 0.5) * chances.length) / columns)]);
  const bars = (seat: Seat, blocks: string): Row[] =>
    range(0, half - 1).map((distance) =>
      shown.map((chance = 0.5) => {
        const lead = (chance - 0.5) * (seat === 0 ? 2 : -2);
        const halves = clamp(Math.round(lead * half * 2) - distance * 2, 0, 2);
        return {text: (ascii ? ' .#' : blocks).charAt(halves), colour: colours.seats[seat]};
      }),
    );
  const middle = {text: shown.map((chance) => (chance === undefined ? '·' : '─')).join(''), colour: colours.muted};
  const marker = [spaces(Math.floor(((step - 0.5) * columns) / chances.length)), {text: '▲', colour: colours.accent}];
  return [...bars(0, ' ▄█').reverse(), [middle], ...bars(1, ' ▀█'), step > 0 ? marker : []];
}

/** The review's words, and under them the move list and the chart, if there is room. */
export function ReviewSide({controller, view}: {controller: ReviewController; view: MoveView}): ReactNode {
  const {place, headline, paragraphs: all} = view;
  const look = useLook();
  const {body} = look;
  const width = clamp(body.columns - 76, 32, 52);
  const half = body.rows > TALL_ROWS ? 3 : 1;
  const rowsFor = (shown: readonly Paragraph[]): number =>
    sum(shown.map(({text}) => wrap(text, width - PANEL_EDGES.columns).length));
  // When room is short the muted paragraphs are dropped, since the board marks the move and the summary has the advice.
  const isKept = ({tone}: Paragraph): boolean => tone !== 'muted';
  const choices = [all, all.filter((each, index) => index > 0 || isKept(each))];
  const paragraphs = choices.find((shown) => rowsFor(shown) + PANEL_EDGES.rows <= body.rows) ?? all.filter(isKept);
  const textRows = rowsFor(paragraphs);
  const gap = textRows + paragraphs.length - 1 + PANEL_EDGES.rows <= body.rows ? 1 : 0;
  const height = Math.max(FEWEST_ROWS.text, textRows + gap * (paragraphs.length - 1)) + PANEL_EDGES.rows;
  // While a better move is being asked for, the move list is hidden: its later moves would give the answer away.
  const spare = controller.exercise ? -1 : body.rows - height - FEWEST_ROWS.moves - PANEL_EDGES.rows;

  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      <Panel title={place} height={spare < 0 ? body.rows : height} gap={gap} tone={headline?.tone}>
        {paragraphs.map(({text, tone}) => (
          <Paragraphs key={text} tone={tone}>
            {text}
          </Paragraphs>
        ))}
      </Panel>
      {spare >= 0 && (
        <Panel title="Moves" flexGrow={1}>
          <MoveList moves={listedMoves(controller)} />
        </Panel>
      )}
      {spare >= 2 * half + 2 + PANEL_EDGES.rows && (
        <Panel title="Who was winning">
          <Picture height={2 * half + 2}>{(room) => chanceChart(controller, room.columns, half, look)}</Picture>
        </Panel>
      )}
    </Box>
  );
}
