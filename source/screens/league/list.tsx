import type {ReactNode} from 'react';
import {Centred} from '../../ui/components/centred.tsx';
import {Panel} from '../../ui/components/panel.tsx';
import {ScrollTable, type TableColumn} from '../../ui/components/table.tsx';
import {Paragraphs} from '../../ui/components/text.tsx';
import type {ListState} from '../../ui/hooks/use-scroll.ts';
import {useLook} from '../../ui/look.tsx';

interface Props<Item> {
  readonly title: string;
  readonly list: ListState;
  readonly columns: readonly TableColumn<Item>[];
  /** Only those in view. */
  readonly items: readonly Item[];
  /** A headline and a sentence, shown in place of the table. */
  readonly empty?: readonly [string, string];
}

export function List<Item>({title, empty, ...table}: Props<Item>): ReactNode {
  const {compact, colours} = useLook();
  return (
    <Panel title={title} bare={compact} flexGrow={1}>
      {empty ? (
        <Centred width={compact ? '100%' : 50} gap={1}>
          <Paragraphs centred bold>
            {empty[0]}
          </Paragraphs>
          <Paragraphs centred color={colours.muted}>
            {empty[1]}
          </Paragraphs>
        </Centred>
      ) : (
        <ScrollTable {...table} />
      )}
    </Panel>
  );
}
