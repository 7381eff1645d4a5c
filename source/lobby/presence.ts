import type {Player} from '../core/players/players.ts';
import type {Directory} from '../league/league.ts';
import {Member} from './member.ts';
import {PlayerMap} from './player-map.ts';

const MOST_MISSED = 5;

/** Who is connected, and the news that is kept for those who are not. */
export class Presence {
  readonly #directory: Directory;
  readonly #members: PlayerMap<Member>;
  readonly #missedNews: PlayerMap<string>;

  constructor(directory: Directory) {
    this.#directory = directory;
    this.#members = new PlayerMap(directory);
    this.#missedNews = new PlayerMap(directory);
  }

  get all(): Member[] {
    return this.#members.values;
  }

  find(name: string): Member | undefined {
    return this.#members.get(name)[0];
  }

  connect(player: Player): Member {
    const {name} = this.#directory.lookUp(player);
    const member = this.find(name) ?? new Member(player, this.#directory);
    this.#members.add(name, member);
    member.connections += 1;
    return member;
  }

  /** True if that was their last connection. */
  disconnect(member: Member): boolean {
    member.connections -= 1;
    if (member.connections === 0) this.#members.remove(member.name, member);
    return member.connections === 0;
  }

  /** A guest has no key to come back with. */
  keepIfAway({name, kind}: Player, news: string): void {
    if (kind !== 'person' || this.find(name)) return;
    this.#missedNews.add(name, news);
    for (const stale of this.#missedNews.get(name).slice(MOST_MISSED)) this.#missedNews.remove(name, stale);
  }

  /** Now, or when they next connect. */
  tell(player: Player, news: string): void {
    this.find(player.name)?.tell(news);
    this.keepIfAway(player, news);
  }

  deliverMissed(member: Member): void {
    const news = this.#missedNews.get(member.name).join(' ');
    this.#missedNews.remove(member.name);
    if (news) member.tell(`While you were away: ${news}`);
  }
}
