import {type ReactNode, useEffect, useMemo} from 'react';
import {slowOfferForm} from '../../session/forms/slow.ts';
import {useHasFocus, useWatched} from '../../ui/components/layer.tsx';
import {useNavigation, useRemote} from '../app-context.ts';
import {FormPage} from '../forms/form-screen.tsx';
import {useForm} from '../forms/use-commands.ts';

/** Shows an offer of a game that lasts days. Once the offer is accepted, the game replaces this screen. */
export function SlowOfferScreen({id}: {id: string}): ReactNode {
  const remote = useRemote();
  const {slow} = remote.lobby;
  const {replace} = useNavigation();
  useWatched(slow);
  const offer = useMemo(() => slowOfferForm(remote, id), [remote, id]);
  const form = useForm(offer, slow.revision());
  const room = useHasFocus() ? slow.roomWithId(id) : undefined;
  useEffect(() => room && replace({screen: 'room', room}), [room, replace]);
  return room ? null : <FormPage state={form} />;
}
