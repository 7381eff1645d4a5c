export class TotalScore {
  total = 0;

  add(number: number): void {
    this.total += number;
  }

  reset(): void {
    this.total = 0;
  }

  getTotal(): number {
    return this.total;
  }
}
