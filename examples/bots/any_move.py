import json, random, sys
for line in sys.stdin:
    turn = json.loads(line)
    if turn["type"] == "turn":
        print(random.choice(turn["legal"]), flush=True)
