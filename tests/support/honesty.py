"""Rearranges the cards that seat 0 has not seen, to show that a bot or a coach does not peek."""

import random
import re
from functools import partial
from itertools import chain

import msgspec

from speedcards.bots.catalogue import built_in
from speedcards.records import Record, parse_record, replay
from speedcards.simulation import World

_FEWEST_UNSEEN = 8


def shuffled_among(cards, rng):
    """Each card is given the place of another. Jokers are cards like any other."""
    order = rng.sample(sorted(cards), len(cards))
    return dict(zip(order, order[1:] + order[:1], strict=True))


def swapped(json, swap):
    return re.sub(r'(?<=")[^",]+(?=")', lambda word: swap.get(word[0], word[0]), json.decode())


class Recorded(World):
    def __init__(self, setup, make_bot, seed, deal):
        self.sent = [[] for _ in range(setup.seats)]
        self.unseen, self.changes = set(setup.rules.deck), 0
        # Level 5 declares ready by itself, so all that it shows in public can be scripted.
        bots = (partial(make_bot, self), *[built_in("5")] * (setup.seats - 1))
        super().__init__(setup, bots, seed, dealer=lambda _: deal)

    def client_sends(self, seat, request):
        self.sent[seat].append((self.now_ms, request))
        super().client_sends(seat, request)

    def play_until(self, enough):
        self.connect_all()
        while not self.finished and not enough():
            before = self.table.game
            self.step()
            if self.table.game is not before:
                self.changes += 1
                self.unseen.intersection_update(self.table.game.hidden_from(0))
        return self.sent[0], self.players[0].deadline_ms


class Script:
    """Stands in for an opponent, and does what they did at the same times."""

    def __init__(self, seat, sent):
        self.seat = seat
        self._sent = list(sent)

    @property
    def deadline_ms(self):
        return self._sent[0][0] if self._sent else float("inf")

    def advance(self, now_ms):
        return [self._sent.pop(0)[1]]

    def receive(self, notice, now_ms):
        pass


def plays_the_same(setup, make_bot, seed):
    """`make_bot` is given the world too, so that a test can make one that peeks."""
    rng = random.Random(seed)
    deal, changes = setup.rules.deal(rng), rng.randrange(4 * setup.seats, 20 * setup.seats)
    first = Recorded(setup, make_bot, seed, deal)
    done = first.play_until(lambda: first.changes >= changes or len(first.unseen) <= _FEWEST_UNSEEN)

    tried = {getattr(request, "card", None) for _, request in chain(*first.sent[1:])}
    text = swapped(msgspec.json.encode(deal), shuffled_among(first.unseen - tried, rng))
    rearranged = msgspec.json.decode(text, type=type(deal))
    assert rearranged != deal

    second = Recorded(setup, make_bot, seed, rearranged)
    for seat in range(1, setup.seats):
        second.players[seat] = Script(seat, first.sent[seat])
    return done == second.play_until(
        lambda: second.changes >= first.changes or second.now_ms > first.now_ms
    )


def twins(finished, rng, cuts):
    """Pairs of records that look the same from seat 0: the whole game, and some of its starts."""
    rules, actions = finished.setup.rules, finished.actions
    for length in (len(actions), *rng.sample(range(len(actions)), cuts)):
        record = Record(rules, finished.start, actions[:length])
        judged = replay(record)
        unseen = set(judged.start.hidden_from(0)) - {action.card for action in record.actions}
        for step in judged.steps:
            unseen.intersection_update(step.game.hidden_from(0))
        twin = parse_record(swapped(record.to_json(), shuffled_among(unseen, rng)).encode())
        # A hidden card can show in what is public, as when it keeps a joker locked.
        if len(unseen) > 1 and _as_seen(replay(twin)) == _as_seen(judged):
            yield record, twin


def _as_seen(judged):
    return [(step.outcome, step.game.view(0), step.game.result) for step in judged.steps]
