"""Prints the median of each rate over many short rounds, as JSON. Arguments: the game, the playouts of one round, and Node."""
import collections
import json
import random
import statistics
import subprocess
import sys
import time

from parlor import Match

STEPS = 1000
ROUNDS = 15
ECHO = """require('node:readline').createInterface({ input: process.stdin })
  .on('line', (line) => process.stdout.write(JSON.stringify(JSON.parse(line)) + '\\n'));"""

game, playouts, node = sys.argv[1], int(sys.argv[2]), sys.argv[3]
echo = subprocess.Popen([node, "-e", ECHO], stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def step(seen=None):
    """Random games, a step a round trip. The choices are read, and for `seen` the whole answer."""
    luck, match = random.Random(1), None
    for seed in range(STEPS):
        if match is None or not match.choices:
            match = Match(game, seed=seed)
        else:
            match.choose(int(luck.random() * len(match.choices)))
        if seen is not None:
            seen.append({"match": 1, "actor": match.actor, "view": match.view, "choices": match.choices})


def bounce(messages):
    for message in messages:
        echo.stdin.write(json.dumps(message).encode() + b"\n")
        echo.stdin.flush()
        json.loads(echo.stdout.readline())


answers = []
step(answers)
requests = [{"do": "play", "match": 1, "choice": 0}] * STEPS
start = Match(game, seed=1)
WORK = {
    "steps": (STEPS, step),
    "wholeSteps": (STEPS, lambda: step(collections.deque(maxlen=1))),
    "requestEcho": (STEPS, lambda: bounce(requests)),
    "answerEcho": (STEPS, lambda: bounce(answers)),
    "playouts": (playouts, lambda: start.playouts(playouts, "random", seed=1)),
}
rates = {name: [] for name in WORK}
for _ in range(ROUNDS):
    for name, (count, work) in WORK.items():
        began = time.perf_counter()
        work()
        rates[name].append(count / (time.perf_counter() - began))
echo.communicate()
print(json.dumps({name: statistics.median(each) for name, each in rates.items()}))
