"""Learns a game from wins and losses alone, by REINFORCE with a linear policy.

    parlor bot kit
    python3 train.py [GAME [KEY=VALUE ...]]

It plays Kalah unless told otherwise, and saves weights.json, from which bot.py plays.
"""
import json
import sys
import time

import numpy as np

from parlor import make_env

STEPS = 20_000
EPISODES_A_BATCH = 16
RATE = 0.1
TEST_GAMES = 500

game, *words = sys.argv[1:] or ["mancala", "mode=kalah"]
env = make_env(game, opponents=["random"], settings=dict(word.split("=") for word in words))
luck = np.random.default_rng(1)
weights = np.zeros((env.action_space.n, env.observation_space.shape[0] + 1))


def play(seed, exploring):
    """One episode: its reward, its steps, and the gradient of the log of its actions' chance."""
    observation, info = env.reset(seed=seed)
    gradient, steps, over = np.zeros_like(weights), 0, False
    while not over:
        features = np.append(observation, 1)
        merits = np.where(info["action_mask"], weights @ features, -np.inf)
        action = merits.argmax()
        if exploring:
            chances = np.exp(merits - merits.max())
            chances /= chances.sum()
            action = luck.choice(len(chances), p=chances)
            gradient -= np.outer(chances, features)
            gradient[action] += features
        observation, reward, over, _, info = env.step(action)
        steps += 1
    return reward, steps, gradient


began = time.monotonic()
episodes = taken = 0
scale = np.zeros_like(weights)
while taken < STEPS:
    rewards, steps, gradients = zip(*(play(episodes + index, True) for index in range(EPISODES_A_BATCH)))
    episodes, taken = episodes + EPISODES_A_BATCH, taken + sum(steps)
    # Towards the episodes that went better than the others, with RMSProp's step sizes.
    direction = np.tensordot(np.array(rewards) - np.mean(rewards), gradients, 1)
    scale = 0.9 * scale + 0.1 * direction**2
    weights += RATE * direction / (np.sqrt(scale) + 1e-8)
print(f"Trained on {episodes} games in {time.monotonic() - began:.0f} s.")

with open("weights.json", "w") as file:
    json.dump(weights.tolist(), file)

# Games that it has not seen. A draw counts half, and the interval is Wilson's.
share = np.mean([(play(10**9 + index, False)[0] + 1) / 2 for index in range(TEST_GAMES)])
pull = 1.96**2 / TEST_GAMES
middle = (share + pull / 2) / (1 + pull)
margin = np.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
print(f"Against random: {share:.1%} of {TEST_GAMES} games (95% interval {middle - margin:.1%} to {middle + margin:.1%}).")
