import type {FinishedGame} from '../../league/league.ts';
import {subjectOf} from '../../session/analysis/access.ts';
import type {Binding} from '../../ui/hooks/use-keys.ts';
import {KEYS} from '../../ui/keys.ts';
import {useNavigation} from '../app-context.ts';

/** The key that opens a finished game on the analysis board after `at` moves, if it has one. */
export function useAnalyseBindings(finished: FinishedGame, at: number | undefined): Binding[] {
  const {open} = useNavigation();
  const subject = subjectOf(finished, at);
  return subject
    ? [{keys: [KEYS.analyse], label: KEYS.analyse, does: 'analyse', run: () => open({screen: 'analysis', subject})}]
    : [];
}
