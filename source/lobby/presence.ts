import {nameKey, type Player} from '../core/players.ts';
import {Member} from './member.ts';

/** Who is connected, and the news that is kept for those who are not. */
export class Presence {
  readonly #members = new Map<string, Member>();
  readonly #missedNews = new Map<string, string>();

  get all(): Member[] {
    return [...this.#members.values()];
  }

  find(name: string): Member | undefined {
    return this.#members.get(nameKey(name));
  }

  connect(player: Player): Member {
    const member = this.find(player.name) ?? new Member(player);
    this.#members.set(nameKey(player.name), member);
    member.connections += 1;
    return member;
  }

  /** True if that was their last connection. */
  disconnect(member: Member): boolean {
    member.connections -= 1;
    return member.connections === 0 && this.#members.delete(nameKey(member.name));
  }

  /** A guest has no key to come back with. */
  keepIfAway({name, kind}: Player, news: string): void {
    if (kind !== 'guest' && !this.find(name)) this.#missedNews.set(nameKey(name), news);
  }

  deliverMissed(member: Member): void {
    const news = this.#missedNews.get(nameKey(member.name));
    if (this.#missedNews.delete(nameKey(member.name))) member.tell(`While you were away: ${news}`);
  }
}
