"""Parlor's rules for Python 3.8 and later: look ahead in a bot, or train one.

    from parlor import Match, make_env

    match = Match("mancala", settings={"mode": "kalah"})  # or, in a bot, Match.from_view(start, view)
    best = max(match.actions, key=lambda action: match.after(action).playouts(200).shares[match.actor])
    match.play(best)

    env = make_env("yatzy", opponents=["greedy"])  # needs Gymnasium

Written by `parlor bot kit`. The rules run in a process of their own, `parlor engine GAME`,
which starts with the first match and ends with this program.
"""

from __future__ import annotations

import atexit
import contextlib
import json
import os
import shutil
import subprocess
import threading
from typing import TYPE_CHECKING, Any, Callable, Dict, List, NamedTuple, Sequence

if TYPE_CHECKING:
    import gymnasium

__all__ = ["Encoding", "Match", "ParlorError", "Playouts", "make_env"]

# The Parlor that wrote this file.
COMMAND: list[str] = []

# Views and actions are JSON values. `parlor bot schema GAME` lists their fields.
Json = Any
Fields = Dict[str, List[float]]

_MOST_IN_A_BATCH = 1000
_DROPPED_TOGETHER = 64
_spell = json.JSONEncoder(separators=(",", ":"), default=lambda value: _plain(value)).encode
_read = json.JSONDecoder().raw_decode


class ParlorError(Exception):
    """The engine refused a request, such as an illegal action, or could not be run."""


def _plain(value: Any) -> Json:
    if hasattr(value, "tolist"):  # NumPy's numbers and arrays
        return value.tolist()
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    raise TypeError(f"{value!r} is no JSON value.")


def _find_parlor() -> list[str]:
    """On another machine, such as a teacher's, the Parlor of the kit on PYTHONPATH or the installed one."""
    if COMMAND and all(map(os.path.exists, COMMAND)):
        return COMMAND
    import runpy

    for folder in os.environ.get("PYTHONPATH", "").split(os.pathsep):
        kit = os.path.join(folder, "parlor.py")
        command: list[str] = runpy.run_path(kit).get("COMMAND", []) if os.path.isfile(kit) else []
        if command and all(map(os.path.exists, command)):
            return command
    installed = shutil.which("parlor")
    if installed is None:
        raise ParlorError("The Parlor that wrote parlor.py is not here. Write it again: parlor bot kit")
    return [installed]


class _Engine:
    """One `parlor engine` process. It ends when its input closes, so it cannot outlive a killed program."""

    running: dict[str, _Engine] = {}

    def __init__(self, game: str) -> None:
        command = [*_find_parlor(), "engine", "--", game]
        try:
            self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except OSError as error:
            raise ParlorError(f"Cannot start {command[0]}: {error.strerror}.") from None
        assert self.process.stdin and self.process.stdout
        self.requests, self.answers = self.process.stdin, self.process.stdout
        self.game = game
        self.lock = threading.RLock()
        self.opened = 0  # matches are numbered from 1, in the order of opening
        self.unused: list[int] = []
        self.ended: str | None = None

    @classmethod
    def of(cls, game: str) -> _Engine:
        engine = cls.running.get(game)
        if engine is None or engine.ended or engine.process.poll() is not None:
            engine = cls.running[game] = cls(game)
        return engine

    def exchange(self, request: str, lines: int = 1) -> bytes:
        """Sends so many lines, and returns the answer to the last, or else the first refusal."""
        if self.ended:
            raise ParlorError(self.ended)
        try:
            self.requests.write(request.encode())
            self.requests.flush()
            answer = self.answers.readline()
            for _ in range(1, lines):
                following = self.answers.readline()
                answer = answer if _is_refusal(answer) else following
        except OSError:
            answer = b""
        except BaseException:
            # After Ctrl-C, the answer would be taken for that of the next request.
            self.stop("The engine was interrupted, and its matches are lost. Make a new one.")
            raise
        if not answer:
            # A notebook hides standard error, so a reason against starting is asked for again.
            again = subprocess.run(self.process.args, input=b"", capture_output=True)
            reason = again.stderr.decode(errors="replace").strip() if again.returncode else ""
            self.stop(reason or f"The engine of {self.game} was stopped, and its matches are lost.")
            raise ParlorError(self.ended)
        return answer

    def ask(self, request: str) -> bytes:
        with self.lock:
            return _accepted(self.exchange(request + "\n"))

    def open(self, request: str, then: Callable[[int], str] | None = None) -> tuple[int, bytes]:
        """Opens a match, and in the same round trip makes one more request of it."""
        with self.lock:
            while len(self.unused) >= _DROPPED_TOGETHER:
                count = min(len(self.unused), _MOST_IN_A_BATCH)
                self.ask("[%s]" % ",".join('{"do":"drop","match":%d}' % self.unused.pop() for _ in range(count)))
            number = self.opened + 1
            answer = self.exchange(f"{request}\n{then(number)}\n" if then else request + "\n", 2 if then else 1)
            if not _is_refusal(answer):
                self.opened = number
            elif then and not _is_refusal(self.exchange('{"do":"drop","match":%d}\n' % number)):
                self.opened = number
            return number, _accepted(answer)

    def stop(self, reason: str) -> None:
        self.ended = reason
        self.process.kill()
        self.process.wait()
        self.close_pipes()

    def close_pipes(self) -> None:
        for pipe in (self.requests, self.answers):
            with contextlib.suppress(OSError):
                pipe.close()

    @classmethod
    def stop_all(cls) -> None:
        for engine in cls.running.values():
            if not engine.ended:
                engine.stop("The program is ending.")

    @classmethod
    def leave_to_parent(cls) -> None:
        for engine in cls.running.values():
            engine.ended = "This match belongs to the parent process. Make a new one here."
            engine.lock = threading.RLock()
            engine.close_pipes()
            engine.process.poll()  # finds that it is no child of this process


atexit.register(_Engine.stop_all)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_Engine.leave_to_parent)


def _is_refusal(answer: bytes) -> bool:
    return answer.lstrip().startswith(b'{"error"')


def _accepted(answer: bytes) -> bytes:
    if _is_refusal(answer):
        raise ParlorError(json.loads(answer)["error"])
    return answer


def _request(do: str, **fields: Json) -> str:
    return _spell({"do": do, **{name: value for name, value in fields.items() if value is not None}})


class Playouts(NamedTuple):
    """By seat. A win is a share of 1, and a draw splits it."""

    shares: list[float]
    mean_scores: list[float]


class Match:
    """A game in which you move for every seat. It is freed when nothing refers to it any more.

    `game` is a name or a game file's path. `settings` take the words of --set. With `players`, one a seat,
    built-in bots move by themselves and you move for each None. Without a seed, the luck is new each time.
    """

    __slots__ = ("_engine", "_number", "_line", "_answer")
    _engine: _Engine
    _number: int
    _line: bytes
    _answer: dict[str, Json]

    def __init__(
        self,
        game: str | os.PathLike[str],
        *,
        seats: int | None = None,
        seed: int | None = None,
        settings: dict[str, Json] | None = None,
        map: str | os.PathLike[str] | None = None,
        max_turns: int | None = None,
        players: Sequence[str | None] | None = None,
    ) -> None:
        options = dict(seats=seats, seed=seed, settings=settings, map=map, maxTurns=max_turns, players=players)
        self._open(_Engine.of(os.fspath(game)), _request("new", **options))

    @classmethod
    def from_view(
        cls, start: Json, view: Json, seed: int | None = None, players: Sequence[str | None] | None = None
    ) -> Match:
        """A match that a bot could be in, from its `start` line and a view. What it cannot see is drawn anew."""
        engine = _Engine.of(start.get("gameFile", start["game"]))
        return cls.__new__(cls)._open(engine, _request("from-view", start=start, view=view, seed=seed, players=players))

    @property
    def actor(self) -> int | None:
        """The seat that decides next, or None when the game is over."""
        actor: int | None = self._field("actor")
        return actor

    @property
    def view(self) -> Json:
        """The position as the actor sees it, and at the end as everyone does."""
        return self._field("view")

    @property
    def choices(self) -> list[dict[str, Json]]:
        """As a bot is sent them: each has an "action", and perhaps a "range" and what it would bring."""
        choices: list[dict[str, Json]] = self._field("choices")
        return choices

    @property
    def actions(self) -> list[Json]:
        """The legal actions. One that takes an amount has the largest."""
        return [choice["action"] for choice in self.choices]

    @property
    def outcome(self) -> dict[str, Json] | None:
        """None until the end. Then "scores" and "places" by seat, "turns" and "cutOff"."""
        outcome: dict[str, Json] | None = self._field("outcome")
        return outcome

    def play(self, action: Json) -> None:
        """Takes an action for the actor. An illegal one raises ParlorError, and changes nothing."""
        self._line = self._engine.ask('{"do":"play","match":%d,"action":%s}' % (self._number, _spell(action)))
        self._answer = {}

    def choose(self, index: int, amount: int | None = None) -> None:
        """Takes choices[index], with an amount from its range if you give one."""
        more = "" if amount is None else ',"amount":%d' % amount
        self._line = self._engine.ask('{"do":"play","match":%d,"choice":%d%s}' % (self._number, index, more))
        self._answer = {}

    def clone(self, seed: int | None = None) -> Match:
        """The same position. Its dice to come are those of the seed, or else the same as here."""
        return type(self).__new__(type(self))._open(self._engine, self._cloning(seed))

    def after(self, action: Json, seed: int | None = None) -> Match:
        """A clone in which the action has been played."""
        spelled = _spell(action)
        return type(self).__new__(type(self))._open(
            self._engine, self._cloning(seed), lambda new: '{"do":"play","match":%d,"action":%s}' % (new, spelled)
        )

    def playouts(self, count: int, players: Sequence[str] | str = "random", seed: int | None = None) -> Playouts:
        """Lets built-in bots finish so many copies of this match. Name one for each seat, or one for all."""
        request = _request("playouts", match=self._number, players=players, count=count, seed=seed)
        answer = json.loads(self._engine.ask(request))
        return Playouts(answer["shares"], answer["meanScores"])

    def _cloning(self, seed: int | None) -> str:
        return '{"do":"clone","match":%d%s}' % (self._number, "" if seed is None else ',"seed":%d' % seed)

    def _open(self, engine: _Engine, request: str, then: Callable[[int], str] | None = None) -> Match:
        self._number, self._line = engine.open(request, then)
        self._engine = engine
        self._answer = {}
        return self

    def _field(self, name: str) -> Json:
        # A search never looks at most of what it is sent, so each half of a line is read when it is needed.
        if name not in self._answer:
            text = self._line.strip().decode()
            cut = text.rindex(',"choices":')
            half = text[:cut] + "}" if name in ("actor", "view") else "{" + text[cut + 1 :]
            try:
                fields, end = _read(half)
            except ValueError:
                end = 0
            # An action of a game file may have "choices" of its own.
            self._answer.update(fields if end == len(half) else json.loads(text))
        return self._answer[name]

    def __copy__(self) -> Match:
        return self.clone()

    def __deepcopy__(self, memo: object) -> Match:
        return self.clone()

    def __del__(self) -> None:
        if hasattr(self, "_engine"):
            self._engine.unused.append(self._number)

    def __repr__(self) -> str:
        return f"<Match of {self._engine.game}: actor={self.actor} view={self.view}>"


# Learning

_FACES = range(1, 7)
_BOXES = """ones twos threes fours fives sixes pair two-pairs three-of-a-kind four-of-a-kind
    small-straight large-straight full-house chance yatzy""".split()
_YAHTZEE_BOXES = """ones twos threes fours fives sixes three-of-a-kind four-of-a-kind full-house
    small-straight large-straight yahtzee chance""".split()
_VALUES = "31 32 41 42 43 51 52 53 54 61 62 63 64 65 11 22 33 44 55 66 21".split()
_POWER_UPS = ["continue-turn", "double-points"]
_LARGEST_NUMBER = 10.0
_MOST_DEALS = 1000


def _one_hot(value: Json, values: Sequence[Json]) -> list[float]:
    return [float(value == other) for other in values]


def _from_seat(by_seat: Sequence[Json], seat: int) -> list[Json]:
    return [*by_seat[seat:], *by_seat[:seat]]


def _bits(kept: Sequence[int], dice: Sequence[int]) -> int:
    """Bit i stands for die i in rising order. Of equal dice, the first ones are kept."""
    ordered, bits = sorted(dice), 0
    for face in set(kept):
        bits |= ((1 << kept.count(face)) - 1) << ordered.index(face)
    return bits


def _dice_fields(dice: Sequence[int], most: int) -> Fields:
    padded = sorted(dice) + [0] * (most - len(dice))
    return {
        "dice": [bit for die in padded for bit in _one_hot(die, _FACES)],
        "counts": [dice.count(face) / most for face in _FACES],
    }


def _farkle_fields(view: Json, seat: int) -> Fields:
    return {
        **_dice_fields(view["roll"], 6),
        "turn_total": [view["turnTotal"] / 5000],
        "scores": [score / 5000 for score in _from_seat(view["scores"], seat)],
        "farkles": [farkles / 3 for farkles in _from_seat(view["farkles"], seat)],
        "final_round": [float(view["finalRoundBy"] is not None)],
        # Only with an opening, so that what was learned without one keeps its shape.
        **({"opened": [float(has) for has in _from_seat(view["opened"], seat)]} if view.get("opened") else {}),
    }


def _farkle_number(view: Json, action: Json) -> int:
    return _bits(action["keep"], view["roll"]) + (64 if action["then"] == "bank" else 0)


def _boxes(view: Json) -> list[str]:
    return _YAHTZEE_BOXES if "yahtzee" in view["sheets"][0]["boxes"] else _BOXES


def _yatzy_fields(view: Json, seat: int) -> Fields:
    sheets, boxes = _from_seat(view["sheets"], seat), _boxes(view)
    fields = {
        **_dice_fields(view["dice"], 5),
        "throws_left": _one_hot(view["throwsLeft"], range(3)),
        "open": [float(sheet["boxes"][box] is None) for sheet in sheets for box in boxes],
        "upper": [sheet["upper"] / 63 for sheet in sheets],
        "totals": [sheet["total"] / 374 for sheet in sheets],
    }
    if "yahtzee" in boxes:
        fields["yahtzee_scored"] = [float(bool(sheet["boxes"]["yahtzee"])) for sheet in sheets]
    return fields


def _yatzy_number(view: Json, action: Json) -> int:
    return _boxes(view).index(action["score"]) if "score" in action else 15 + _bits(action["keep"], view["dice"])


def _mia_fields(view: Json, seat: int) -> Fields:
    said, seats = view["announcements"], _from_seat(range(len(view["points"])), seat)
    return {
        "phase": _one_hot(view["phase"], ["check-or-roll", "look-or-announce", "announce"]),
        "standing": _one_hot(view["standing"], _VALUES),
        "before": _one_hot(said[-2]["value"] if len(said) > 1 else None, _VALUES),
        "looked": [float(bool(said) and said[-1]["looked"])],
        "announcer": _one_hot(said[-1]["seat"] if said else None, seats),
        "roll": _one_hot(view["roll"], _VALUES),
        "points": [view["points"][other] / 10 for other in seats],
    }


def _mia_number(view: Json, action: Json) -> int:
    if "announce" in action:
        return 3 + _VALUES.index(action["announce"])
    return ["check", "roll", "look"].index(next(iter(action)))


def _mancala_fields(view: Json, seat: int) -> Fields:
    own, other = _from_seat([view["south"], view["north"]], seat)
    return {
        "own": [stones / 12 for stones in own],
        "other": [stones / 12 for stones in other],
        "points": [points / 48 for points in _from_seat(view["points"], seat)],
        "free_move": [float(view["freeMove"])],
        "power_ups": [float(name in held) for held in _from_seat(view["powerUps"], seat) for name in _POWER_UPS],
        "in_force": [float(name in view["inForce"]) for name in _POWER_UPS],
    }


def _mancala_number(view: Json, action: Json) -> int:
    declared = sum(1 << _POWER_UPS.index(name) for name in action.get("powerUps", []))
    return len(view["south"]) * declared + int(action["hole"]) - 1


class Encoding:
    """The numbers of make_env. It needs no Gymnasium, so a bot can use it to play what was learned."""

    _GAMES = {
        "farkle": (_farkle_fields, _farkle_number, 128),
        "yatzy": (_yatzy_fields, _yatzy_number, 46),
        "mia": (_mia_fields, _mia_number, 24),
        "mancala": (_mancala_fields, _mancala_number, 4),  # for each hole
    }

    def __init__(self, game: str) -> None:
        self.game = game.lower()
        if self.game not in self._GAMES:
            raise ParlorError(f"There is no environment for {game!r}. Choose farkle, yatzy, mia or mancala.")
        self._fields, self._number, self._size = self._GAMES[self.game]

    def size(self, view: Json) -> int:
        """How many action numbers there are. Mancala has one for each hole, and in arcade four."""
        if self.game != "mancala":
            return self._size
        return len(view["south"]) * (self._size if view["mode"] == "arcade" else 1)

    def fields(self, view: Json, seat: int) -> Fields:
        """The parts of an observation by name. What is listed by seat begins with this one."""
        return self._fields(view, seat)

    def observe(self, view: Json, seat: int) -> list[float]:
        """The fields in a row, each number cut off at 10 either way."""
        numbers = [number for field in self._fields(view, seat).values() for number in field]
        if -_LARGEST_NUMBER <= min(numbers) and max(numbers) <= _LARGEST_NUMBER:
            return numbers
        return [max(-_LARGEST_NUMBER, min(number, _LARGEST_NUMBER)) for number in numbers]

    def legal(self, view: Json, actions: Sequence[Json]) -> dict[int, Json]:
        """The legal actions by their numbers."""
        return {self._number(view, action): action for action in actions}


def _reward(game: str, outcome: Json, seat: int) -> float:
    places, score = outcome["places"], outcome["scores"][seat]
    if len(places) == 1:
        return float(score / outcome["turns"] if game == "farkle" else score)
    return -1.0 if places[seat] > 1 else float(places.count(1) == 1)


def make_env(
    game: str,
    opponents: Sequence[str | Callable[[Json, list[Json], int], Json]] = ("random",),
    settings: dict[str, Json] | None = None,
    *,
    seat: int | None = None,
    render_mode: str | None = None,
) -> gymnasium.Env[Any, Any]:
    """A Gymnasium environment in which you play one seat of Farkle, Yatzy, Mia or Mancala.

    An opponent is a built-in bot's name, or a function (view, actions, seat) that returns an action.
    Your seat is drawn for each episode, unless you give one. info["action_mask"] has 1 for each legal action.
    The reward comes at the end: 1 for a win, 0 for a shared first place, and -1 for a loss or a masked action.
    With no opponents it is Yatzy's score, or Farkle's points a turn.
    env.unwrapped.fields names the parts of an observation.
    """
    try:
        import gymnasium
        import numpy
    except ImportError:
        raise ParlorError("make_env needs Gymnasium: pip install gymnasium") from None

    encoding = Encoding(game)
    rivals = [opponents] if isinstance(opponents, str) else list(opponents)
    if seat is not None and not 0 <= seat <= len(rivals):
        raise ParlorError(f"There is no seat {seat}. The seats run from 0 to {len(rivals)}.")

    class ParlorEnv(gymnasium.Env[Any, Any]):
        metadata = {"render_modes": ["ansi"], "render_fps": 1}

        def __init__(self, render_mode: str | None = None) -> None:
            self.render_mode = render_mode
            self.match: Match | None = None
            self.seat = 0
            self.legal: dict[int, Json] = {}
            view = self._deal(0).view
            self.fields: dict[str, slice] = {}
            length = 0
            for name, numbers in encoding.fields(view, 0).items():
                self.fields[name] = slice(length, length + len(numbers))
                length += len(numbers)
            self._size = encoding.size(view)
            self.action_space = gymnasium.spaces.Discrete(self._size)
            self.observation_space = gymnasium.spaces.Box(-_LARGEST_NUMBER, _LARGEST_NUMBER, (length,), numpy.float32)

        def reset(self, *, seed: int | None = None, options: Json = None) -> tuple[Any, dict[str, Any]]:
            super().reset(seed=seed)
            self.seat = int(self.np_random.integers(len(rivals) + 1)) if seat is None else seat
            # A game can be over before your first decision. It is then dealt again.
            for _ in range(_MOST_DEALS):
                self.match = self._deal(int(self.np_random.integers(2**53)))
                self._let_rivals_move(self.match)
                if self.match.outcome is None:
                    return self._observe(self.match, False)
            raise ParlorError(f"These opponents ended {_MOST_DEALS} games before your first decision.")

        def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
            match = self.match
            if match is None or not self.legal:
                raise gymnasium.error.ResetNeeded("No episode is under way. Call reset().")
            if int(action) not in self.legal:
                observation, info = self._observe(match, True)
                return observation, -1.0, True, False, {**info, "illegal_action": True}
            match.play(self.legal[int(action)])
            self._let_rivals_move(match)
            observation, info = self._observe(match, match.outcome is not None)
            if match.outcome is None:
                return observation, 0.0, False, False, info
            scores = numpy.array(_from_seat(match.outcome["scores"], self.seat))
            return observation, _reward(encoding.game, match.outcome, self.seat), True, False, {**info, "scores": scores}

        def action_masks(self) -> Any:
            """The mask as booleans, under the name that MaskablePPO looks for."""
            mask = numpy.zeros(self._size, bool)
            mask[list(self.legal)] = True
            return mask

        def render(self) -> Any:
            return json.dumps(self.match.view) if self.render_mode == "ansi" and self.match else None

        def close(self) -> None:
            self.match = None

        def _seated(self) -> list[Any]:
            """By seat. The opponents follow you in the order given."""
            return _from_seat([None, *rivals], -self.seat)

        def _deal(self, seed: int) -> Match:
            players = [player if isinstance(player, str) else None for player in self._seated()]
            return Match(encoding.game, seed=seed, settings=settings, players=players)

        def _let_rivals_move(self, match: Match) -> None:
            while match.actor is not None and match.actor != self.seat:
                match.play(self._seated()[match.actor](match.view, match.actions, match.actor))

        def _observe(self, match: Match, ended: bool) -> tuple[Any, dict[str, Any]]:
            self.legal = {} if ended else encoding.legal(match.view, match.actions)
            observation = numpy.array(encoding.observe(match.view, self.seat), numpy.float32)
            return observation, {"action_mask": self.action_masks().astype(numpy.int8), "seat": self.seat}

    env = ParlorEnv(render_mode)
    env.spec = gymnasium.envs.registration.EnvSpec(
        f"parlor/{encoding.game.title()}-v0", lambda **options: ParlorEnv(**options), kwargs={"render_mode": render_mode}
    )
    return env
