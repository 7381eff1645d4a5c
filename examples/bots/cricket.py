"""Hand Cricket in any format: bats and bowls the big numbers, but never so that it can be read."""
import json, os, random, sys

random.seed(os.environ.get("TUCKSHOP_SEED"))


def choose(view, legal):
    if view["stage"] != "ball":
        return random.choice(legal)
    # The least that keeps a chase alive, if every later ball is a six.
    needed = (view["target"] or 0) - view["runs"] - 6 * (view["ballsLeft"] - 1)
    weights = [(pick >= min(needed, 6)) * pick ** (1 if view["batting"] else 2) for pick in legal]
    return random.choices(legal, weights)[0]


for line in sys.stdin:
    turn = json.loads(line)
    if turn["type"] == "turn":
        print(choose(turn["view"], turn["legal"]), flush=True)
