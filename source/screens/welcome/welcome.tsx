import {useApp} from 'ink';
import {type ReactElement, type ReactNode, useState} from 'react';
import {reasonFor} from '../../core/failure.ts';
import type {Result} from '../../core/result.ts';
import {Frame} from '../../ui/components/frame.tsx';
import {useLook} from '../../ui/look.tsx';
import {PromptPage} from '../../ui/pages/prompt-page.tsx';
import {DEFAULT_SETTINGS} from '../../ui/settings.ts';
import {paragraphRows} from '../../ui/text/paragraphs.ts';
import {CODE_ADVICE, greetingFor} from './wording.ts';

interface Props {
  /** The login name, or why it cannot be had. */
  readonly suggested: Result<string>;
  /** Takes a name or a code, and gives the name to play under. */
  signIn(typed: string): Result<string>;
  loadApp(name: string): Promise<ReactElement>;
}

const TEXT_COLUMNS = 56;

const HELP = [
  'Your SSH key is your ticket: connect with it again and you have the same name, ratings and games.',
  CODE_ADVICE,
  'If you have played at the host\'s own keyboard, or have lost your key, the host can run "tuckshop players link".',
];

function NamePage({suggested, signIn}: Omit<Props, 'loadApp'>): ReactNode {
  const {exit} = useApp();
  const {body, colours} = useLook();
  const columns = Math.min(body.columns, TEXT_COLUMNS);
  return (
    <PromptPage
      title="Welcome"
      question="Your name"
      placeholder={suggested.ok ? `${suggested.value}, or type another` : 'type a name'}
      above={[
        ...paragraphRows([greetingFor(suggested)], columns, {bold: true}),
        ...paragraphRows([CODE_ADVICE], columns, {colour: colours.muted}),
        [],
      ]}
      help={HELP}
      onAnswer={(typed) => signIn(typed.trim() === '' && suggested.ok ? suggested.value : typed)}
      onBack={() => exit()}
      back="leave"
    />
  );
}

/** Asks a new key for a name, and then gives way to the app on the same screen, so that no key is lost between them. */
export function Welcome({suggested, signIn, loadApp}: Props): ReactNode {
  const {exit} = useApp();
  const [app, setApp] = useState<ReactElement | 'loading'>();
  if (app) return app === 'loading' ? null : app;

  const answer = (typed: string): Result<string> => {
    const name = signIn(typed);
    if (name.ok) {
      setApp('loading');
      loadApp(name.value).then(setApp, (error) => exit(new Error(reasonFor(error))));
    }
    return name;
  };
  return (
    <Frame settings={DEFAULT_SETTINGS}>
      <NamePage suggested={suggested} signIn={answer} />
    </Frame>
  );
}
