import {printable} from '../../core/text/text.ts';

/** HTML that is safe as it stands. Only `html` makes it, so anything else that reaches the page is text. */
export interface Markup {
  readonly source: string;
}

type Piece = Markup | string | number | false | undefined | readonly Piece[];

const escaped = (text: string): string => printable(text).replace(/[&<>"']/g, (symbol) => `&#${symbol.charCodeAt(0)};`);

function sourceOf(piece: Piece): string {
  if (piece === undefined || piece === false) return '';
  if (typeof piece !== 'object') return escaped(String(piece));
  return 'source' in piece ? piece.source : piece.map(sourceOf).join('');
}

export const html = (parts: TemplateStringsArray, ...pieces: readonly Piece[]): Markup => ({
  source: parts.map((part, at) => part.replace(/\n\s+/g, '\n') + sourceOf(pieces[at])).join(''),
});
