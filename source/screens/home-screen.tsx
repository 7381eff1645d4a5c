import type {ReactNode} from 'react';
import {range} from '../core/lists.ts';
import {Lines} from '../ui/components/picture.tsx';
import {type Area, useLook} from '../ui/look.tsx';
import {MenuPage} from '../ui/pages/menu-page.tsx';
import {bigText} from '../ui/text/big-text.ts';
import {centreRow, type Row} from '../ui/text/spans.ts';
import {useGameItems, useHomeItems} from './home-items.ts';

const STRIPES = 11;
const STRIPE_COLUMNS = 4;

const HELP = [
  'Pick a game, and play the computer or someone beside you. Every result goes into the league.',
  'You can leave a game at any time: it waits under Continue.',
  'To play friends on other machines, run "tuckshop serve". All they need is ssh.',
];

/** The shop's name under its striped awning. */
function ShopFront({area}: {area: Area}): ReactNode {
  const look = useLook();
  const {colours, ascii} = look;
  const name: Row[] = bigText('tuckshop', look).map((text) => [{text, colour: colours.accent, bold: true}]);
  const stripes = (even: string, odd: string): Row =>
    range(0, STRIPES - 1).map((stripe) =>
      stripe % 2 ? {text: odd, colour: colours.seats[1]} : {text: even, colour: colours.seats[0]},
    );
  const awning = ascii
    ? [stripes('|##|', '|  |'), stripes('\\##/', '\\__/')]
    : [stripes('████', '████'), stripes('▝▀▀▘', '▝▀▀▘')];
  if (area.rows < awning.length + name.length) return <Lines rows={name} />;
  return <Lines rows={[...awning, ...name.map((row) => centreRow(row, STRIPES * STRIPE_COLUMNS))]} />;
}

export function HomeScreen(): ReactNode {
  const {resume, rest} = useHomeItems();
  return (
    <MenuPage
      items={[...useGameItems(), ...resume, ...rest]}
      help={HELP}
      banner={(area) => <ShopFront area={area} />}
    />
  );
}
