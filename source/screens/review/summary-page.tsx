import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import type {Verdict} from '../../games/coach.ts';
import {REASON_TITLES} from '../../games/explanation.ts';
import {moveName} from '../../games/moves.ts';
import {describeBetter, isWorthSeeing, type Review} from '../../study/review.ts';
import {Panel} from '../../ui/components/panel.tsx';
import {ListItem, ScrollArea, ScrollList} from '../../ui/components/scroll.tsx';
import {Tabs, tabBinding} from '../../ui/components/tabs.tsx';
import {Muted, Paragraphs} from '../../ui/components/text.tsx';
import {useList, useScrollArea} from '../../ui/hooks/use-scroll.ts';
import {useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {useScene} from '../app-context.ts';
import {Sections} from '../play/sections.tsx';
import {Accuracy} from './accuracy.tsx';
import {marksFor} from './marks.ts';
import type {Stepper} from './stepper.ts';
import {summarise, turningPoint} from './summary.ts';

const TABS = ['Mistakes', 'The game'];
/** From this width, the highlighted mistake's board goes beside the list. */
const WIDE = 100;
/** From this width, a side's batting and bowling go beside each other. */
const PAIRED = 78;

interface Props {
  readonly review: Review;
  readonly stepper: Stepper;
  onBack(): void;
}

function headingOf(review: Review, verdict: Verdict): string {
  const {seat, move, grade} = verdict;
  const place = review.placeOf(verdict).replace(/^./, (letter) => letter.toUpperCase());
  return `${place}, ${grade}: ${review.game.players[seat]} played ${moveName(move, verdict.words)}`;
}

function Preview({review, stepper: {game, steps}, verdict}: Omit<Props, 'onBack'> & {verdict: Verdict}): ReactNode {
  const {Board} = useScene(game);
  const view = game.rules.viewFor(steps[review.stepOf(verdict)]?.state, 'spectator');
  return (
    <Box flexDirection="column" flexGrow={1} flexBasis={0}>
      <Board
        view={view}
        names={review.game.players}
        suggestion={verdict.better}
        marks={marksFor(verdict, {hasLabels: game.hasReasons === true})}
      />
    </Box>
  );
}

/** Each player's accuracy, their mistakes to jump to, and whatever the game itself has to say. */
export function SummaryPage({review, stepper, onBack}: Props): ReactNode {
  const {body, compact, colours} = useLook();
  const mistakes = review.verdicts.filter(isWorthSeeing).toSorted((one, other) => one.seat - other.seat);
  // Where luck decides, the habits matter more than any one move.
  const [tab, setTab] = useState(stepper.game.secret ? 1 : 0);
  const list = useList(mistakes.length, 2);
  const scroll = useScrollArea();
  const chosen = mistakes[list.index];
  const jump = (): void => {
    if (chosen) stepper.goTo(review.stepOf(chosen));
    onBack();
  };
  const listKeys = chosen ? [{keys: ['enter'], label: 'Enter', does: 'go to it', run: jump}, list.binding] : [];
  const hasPreview = chosen !== undefined && !compact && body.columns >= WIDE;

  return (
    <Page
      title="Review"
      status="summary"
      bindings={[...(tab === 0 ? listKeys : scroll.bindings), tabBinding(TABS.length, tab, setTab, 'view')]}
      onBack={onBack}
    >
      <Tabs labels={TABS} open={tab} />
      <Box flexGrow={1} flexBasis={0} columnGap={1}>
        {tab === 0 && hasPreview && <Preview review={review} stepper={stepper} verdict={chosen} />}
        <Box flexDirection="column" width={tab === 0 && hasPreview ? 48 : body.columns} flexShrink={0}>
          <Panel title="Players" bare={compact}>
            <Accuracy review={review} />
          </Panel>
          {tab === 0 ? (
            <>
              <Panel title={`Mistakes (${mistakes.length})`} flexGrow={1}>
                {mistakes.length === 0 && (
                  <Paragraphs>{['Nobody made a mistake.', ...turningPoint(review)]}</Paragraphs>
                )}
                <ScrollList list={list} items={mistakes}>
                  {(verdict, isSelected) => (
                    <>
                      <ListItem isSelected={isSelected}>{headingOf(review, verdict)}</ListItem>
                      <Muted>
                        {`  ${verdict === review.decider ? 'Decided it. ' : ''}${verdict.reason ? REASON_TITLES[verdict.reason] : verdict.comment}`}
                      </Muted>
                    </>
                  )}
                </ScrollList>
              </Panel>
              {chosen && !compact && (
                <Panel title="Why" height={hasPreview ? 9 : 6}>
                  <Paragraphs>{chosen.comment}</Paragraphs>
                  <Paragraphs color={colours.good}>{describeBetter(chosen) ?? ''}</Paragraphs>
                </Panel>
              )}
            </>
          ) : (
            <Panel title={TABS[1]} flexGrow={1}>
              <ScrollArea scroll={scroll}>
                <Box flexDirection="column" gap={1}>
                  <Sections sectionsFor={() => [summarise(review).map((text) => ({text}))]} />
                  <Sections
                    sectionsFor={review.sections}
                    abreast={stepper.game.secret && body.columns >= PAIRED ? 2 : 1}
                  />
                </Box>
              </ScrollArea>
            </Panel>
          )}
        </Box>
      </Box>
    </Page>
  );
}
