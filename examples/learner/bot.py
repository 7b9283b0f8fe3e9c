"""Plays what train.py has learned. It needs neither Gymnasium nor NumPy."""
import json
import sys
from pathlib import Path

from parlor import Encoding

weights = json.loads(Path(__file__).with_name("weights.json").read_text())

for line in sys.stdin.buffer:
    message = json.loads(line)
    if message["type"] == "start":
        encoding, seat = Encoding(message["game"]), message["seat"]
    elif message["type"] == "decide":
        features = encoding.observe(message["view"], seat) + [1]
        legal = encoding.legal(message["view"], [choice["action"] for choice in message["choices"]])
        best = max(legal, key=lambda number: sum(w * x for w, x in zip(weights[number], features)))
        print(json.dumps({"id": message["id"], "action": legal[best]}), flush=True)
