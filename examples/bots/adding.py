"""The Adding Game in any format: works back from the end to find the totals that win."""
import json, sys


def choose(view, legal):
    # wins[total]: whether the player who has just made that total wins.
    wins = {view["target"] + over: view["last"] == "wins" for over in range(1, view["max"] + 1)}
    for total in range(view["target"], view["total"], -1):
        wins[total] = not any(wins[total + number] for number in legal)
    return max(legal, key=lambda number: wins[view["total"] + number])


for line in sys.stdin:
    turn = json.loads(line)
    if turn["type"] == "turn":
        print(choose(turn["view"], turn["legal"]), flush=True)
