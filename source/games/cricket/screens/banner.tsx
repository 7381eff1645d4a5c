import type {ReactNode} from 'react';
import {Lines} from '../../../ui/components/picture.tsx';
import {type Area, useLook} from '../../../ui/look.tsx';
import {bigText} from '../../../ui/text/big-text.ts';
import {beside, type Row} from '../../../ui/text/spans.ts';

const STUMPS = ['┯━┯━┯', '│ │ │', '│ │ │'];
const FULL_TITLE_COLUMNS = 56;

export function Banner({area}: {readonly area: Area}): ReactNode {
  const {colours, ascii} = useLook();
  const title = area.columns >= FULL_TITLE_COLUMNS ? 'HAND CRICKET' : 'CRICKET';
  const words = bigText(title, {ascii}).map((text): Row => [{text, colour: colours.good, bold: true}]);
  const stumps = STUMPS.map((text): Row => [{text, colour: colours.seats[1]}]);
  const ball: Row[] = [[], [], [{text: '●', colour: colours.seats[0]}]];
  return <Lines rows={beside([words, ball, stumps])} />;
}
