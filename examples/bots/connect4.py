"""Connect 4 on either board: looks five moves ahead, and likes lines that are nearly complete."""
import functools, json, os, random, sys

DEPTH = 5
WIN = 10_000
WORTH = [0, 1, 4, 12]  # of a line that holds this many counters, all of one player's
MIDDLE_FIRST = [3, 2, 4, 1, 5, 0, 6]
random.seed(os.environ.get("TUCKSHOP_SEED"))


@functools.lru_cache()
def lines_through(rows):
    """For each (column, row), the numbers of the lines of four that pass through it."""
    through = {(column, row): [] for column in range(7) for row in range(rows)}
    lines = [[(column + step * across, row + step * up) for step in range(4)]
             for column, row in through for across, up in [(1, 0), (0, 1), (1, 1), (1, -1)]]
    for number, line in enumerate(line for line in lines if line[3] in through):
        for cell in line:
            through[cell].append(number)
    return through


def choose(turn):
    rows = len(turn["view"]["grid"])
    through = lines_through(rows)
    heights = [0] * 7
    counts = [[0] * 100, [0] * 100]  # each seat's counters in each line

    def drop(column, seat, change):
        """Adds a counter (1) or takes it back (-1)."""
        for line in through[column, heights[column] + min(change, 0)]:
            counts[seat][line] += change
        heights[column] += change

    def value(column, seat, depth, floor, ceiling):
        """What this move gains, less the best reply. Outside floor to ceiling, exactness is not needed."""
        gain = 0
        for line in through[column, heights[column]]:
            mine, theirs = counts[seat][line], counts[1 - seat][line]
            if mine == 3:
                return WIN * depth  # sooner is better
            if theirs == 0:
                gain += WORTH[mine + 1] - WORTH[mine]
            elif mine == 0:
                gain += WORTH[theirs]
        if depth == 1 or sum(heights) == 7 * rows - 1:
            return gain
        drop(column, seat, 1)
        reply = gain - ceiling
        for answer in MIDDLE_FIRST:
            if heights[answer] < rows and reply < gain - floor:
                reply = max(reply, value(answer, 1 - seat, depth - 1, reply, gain - floor))
        drop(column, seat, -1)
        return gain - reply

    for index, move in enumerate(turn["moves"]):
        drop(move - 1, index % 2, 1)
    return max(turn["legal"], key=lambda move: value(move - 1, turn["seat"], DEPTH, -9 * WIN, 9 * WIN) + random.random())


for line in sys.stdin:
    turn = json.loads(line)
    if turn["type"] == "turn":
        print(choose(turn), flush=True)
