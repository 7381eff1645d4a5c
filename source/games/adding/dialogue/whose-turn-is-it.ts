export type Side = 'human' | 'computer';

export class WhoseTurnIsIt {
  whoseTurn: Side = 'human';

  getTurn(): Side {
    return this.whoseTurn;
  }

  setTurn(side: Side): void {
    this.whoseTurn = side;
  }

  switchTurn(): void {
    this.whoseTurn = this.whoseTurn === 'human' ? 'computer' : 'human';
  }
}
