import {Box, useApp} from 'ink';
import {type ReactElement, type ReactNode, useState} from 'react';
import {type Result, reasonFor} from '../core/result.ts';
import {Paragraphs} from '../ui/components/text.tsx';
import {Frame} from '../ui/pages/page.tsx';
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

const BUSY = 'The league is busy. One moment…';

/** Asks the owner of a new SSH key for a name. The app then replaces this component, so no key press is lost between. */
export function Welcome({suggested, signIn, loadApp}: Props): ReactNode {
  const {exit} = useApp();
  const [app, setApp] = useState<ReactElement | null>();
  const [refusal, setRefusal] = useState<string>();
  if (app !== undefined) return app;

  const answer = (typed: string): void => {
    if (refusal === BUSY) return;
    setRefusal(BUSY);
    signIn(typed.trim() === '' && suggested.ok ? suggested.value : typed, (name) => {
      if (!name.ok) return setRefusal(name.reason);
      // Nothing is drawn while the app loads, so key presses wait for the app.
      setApp(null);
      loadApp(name.value).then(setApp, (error) => exit(new Error(reasonFor(error))));
    });
  };
  const placeholder = suggested.ok ? `${suggested.value}, or type another` : 'type a name';
  const page = {title: 'Welcome', help: HELP, back: 'leave', onBack: () => exit()};
  return (
    <Frame settings={DEFAULT_SETTINGS}>
      <PromptPage {...page} question="Your name" placeholder={placeholder} refusal={refusal} onAnswer={answer}>
        <Box flexDirection="column" marginBottom={1}>
          <Paragraphs bold>{greetingFor(suggested)}</Paragraphs>
          <Paragraphs tone="muted">{CODE_ADVICE}</Paragraphs>
        </Box>
      </PromptPage>
    </Frame>
  );
}
