import {Box, useApp} from 'ink';
import {type ReactElement, type ReactNode, useRef, useState} from 'react';
import {reasonFor} from '../core/failure.ts';
import {type Result, refuse} from '../core/result.ts';
import {Frame} from '../ui/components/frame.tsx';
import {Paragraphs} from '../ui/components/text.tsx';
import {useColours} from '../ui/look.tsx';
import {PromptPage} from '../ui/pages/prompt-page.tsx';
import {DEFAULT_SETTINGS} from '../ui/settings.ts';

export const CODE_ADVICE =
  'Playing here already with another key? Type the code that "Add another key" gives you there.';

export const greetingFor = (suggested: Result<string>): string =>
  `${suggested.ok ? '' : `${suggested.reason} `}Pick a name. It will be yours every time you connect.`;

interface Props {
  /** The login name, or why the player cannot have that name. */
  readonly suggested: Result<string>;
  /** Takes a name or a code, and calls `done` with the name to play under: at once, unless the league is busy. */
  signIn(typed: string, done: (name: Result<string>) => void): void;
  loadApp(name: string): Promise<ReactElement>;
}

const HELP = [
  'tuckshop knows you by your SSH key. Connect with the same key again, and you keep your name, levels and games.',
  CODE_ADVICE,
  'If you have played at the host\'s own keyboard, or have lost your key, the host can run "tuckshop players link".',
];

function NamePage({suggested, signIn}: {suggested: Result<string>; signIn(typed: string): Result<string>}): ReactNode {
  const {exit} = useApp();
  const {muted} = useColours();
  return (
    <PromptPage
      title="Welcome"
      question="Your name"
      placeholder={suggested.ok ? `${suggested.value}, or type another` : 'type a name'}
      help={HELP}
      onAnswer={(typed) => signIn(typed.trim() === '' && suggested.ok ? suggested.value : typed)}
      onBack={() => exit()}
      back="leave"
    >
      <Box flexDirection="column" marginBottom={1}>
        <Paragraphs bold>{greetingFor(suggested)}</Paragraphs>
        <Paragraphs color={muted}>{CODE_ADVICE}</Paragraphs>
      </Box>
    </PromptPage>
  );
}

/** Asks the owner of a new SSH key for a name. The app then replaces this component, so no key press is lost between. */
export function Welcome({suggested, signIn, loadApp}: Props): ReactNode {
  const {exit} = useApp();
  const [app, setApp] = useState<ReactElement | 'loading'>();
  const [lateRefusal, setLateRefusal] = useState<Result<string>>();
  const isWaiting = useRef(false);
  if (app) return app === 'loading' ? null : app;

  const answer = (typed: string): Result<string> => {
    let outcome: Result<string> = refuse('The league is busy. One moment…');
    if (isWaiting.current) return outcome;
    let hadToWait = false;
    isWaiting.current = true;
    signIn(typed, (name) => {
      isWaiting.current = false;
      outcome = name;
      if (name.ok) {
        setApp('loading');
        loadApp(name.value).then(setApp, (error) => exit(new Error(reasonFor(error))));
      } else if (hadToWait) setLateRefusal(name);
    });
    hadToWait = true;
    return outcome;
  };
  return (
    <Frame settings={DEFAULT_SETTINGS}>
      <NamePage key={JSON.stringify(lateRefusal)} suggested={lateRefusal ?? suggested} signIn={answer} />
    </Frame>
  );
}
