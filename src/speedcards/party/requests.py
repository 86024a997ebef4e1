"""What a member may ask of a party. Each request is judged before anything is changed."""

from typing import TypeAlias

from speedcards.core.pace import MINUTE_MS
from speedcards.party import results, sentences
from speedcards.party.gathering import Gathering
from speedcards.party.member import Member
from speedcards.party.sentences import Denial
from speedcards.protocol import party as asked
from speedcards.protocol.notices import Ok
from speedcards.protocol.party import MAX_MINUTES, PartyNotice, PartyRequest, Pin, Results
from speedcards.protocol.requests import Leave, Pause, Sync

_Direction: TypeAlias = asked.Start | asked.Replan | Pause | asked.Extend | asked.End


def answer(party: Gathering, sender: Member, request: PartyRequest, now_ms: float) -> PartyNotice:
    """Raises `Denial`."""
    match request:
        case asked.Rest():
            sender.resting, sender.missed = request.resting, False
            if request.resting:
                party.games.excuse(sender)
        case asked.Hide():
            if sender.present:
                sender.seen_ms = now_ms
            sender.hidden = request.hidden
            if not request.hidden:
                sender.stirred_in = sender.game
        case asked.Rename():
            _rename(party, sender, request)
        case Leave():
            party.see_off(sender, "left")
        case Sync():
            party.crier.send_afresh(sender.number)
        case _:
            gets_going = isinstance(request, asked.Start) or request == Pause(request.id, False)
            stands_in = gets_going and sender.number == party.stand_in(now_ms)
            if sender.number != party.roster.host and not stands_in:
                raise Denial(sentences.HOST_ONLY())
            notice = _obey(party, sender, request, now_ms)
            if not isinstance(request, asked.Remind):
                party.crier.send_afresh(sender.number)
            return notice
    return Ok(request.id)


def _direct(party: Gathering, request: _Direction, now_ms: float) -> None:
    contest = party.contest
    if contest.under_way == isinstance(request, asked.Start | asked.Replan):
        raise Denial(sentences.RUNNING() if contest.under_way else sentences.NOT_RUNNING())
    match request:
        case asked.Start():
            _start(party, now_ms)
        case asked.Replan():
            contest.clear(request.plan)
        case Pause():
            contest.pause(request.paused)
        case asked.Extend():
            _extend(party, request.minutes)
        case asked.End():
            contest.end(at_once=request.now)


def _obey(party: Gathering, host: Member, request: asked.HostRequest, now_ms: float) -> PartyNotice:
    roster = party.roster
    match request:
        case asked.Configure():
            _configure(party, host, request)
        case asked.AddBot():
            roster.add_bot(request.level, party.reporter.mentioned())
        case asked.Remove():
            if request.member == host.number:
                raise Denial(sentences.NOT_THE_HOST())
            party.see_off(_named(party, request.member, even_if_left=True), "removed")
        case asked.HandOver():
            _hand_over(party, host, _named(party, request.member), now_ms)
        case asked.AskPin():
            if _named(party, request.member).level:
                raise Denial(sentences.NOT_A_BOT())
            pin = party.pins.offer(request.member, now_ms + party.pace.pin_ms, now_ms)
            return Pin(request.id, request.member, pin, party.pace.pin_ms)
        case asked.Remind():
            for number, name in request.names.items():
                if (member := roster.get(number)) and member.forgotten:
                    roster.rename(member, name)
        case asked.AskResults():
            rows = party.reporter.rows().values()
            return Results(request.id, results.to_csv(r for r in rows if r.status != "removed"))
        case _:
            _direct(party, request, now_ms)
    return Ok(request.id)


def _named(party: Gathering, number: int, *, even_if_left: bool = False) -> Member:
    member = party.roster.get(number)
    if not member or member.gone == "removed" or (member.gone and not even_if_left):
        raise Denial(sentences.NO_MEMBER())
    return member


def _rename(party: Gathering, sender: Member, request: asked.Rename) -> None:
    is_host = sender.number == party.roster.host
    if not is_host and request.member != sender.number:
        raise Denial(sentences.HOST_ONLY())
    if not party.roster.typed_names:
        raise Denial(sentences.GENERATED_ONLY())
    if not is_host and sender.renamed:
        raise Denial(sentences.NAMED_BY_HOST())
    member = _named(party, request.member, even_if_left=True)
    member.renamed = member is not sender
    party.roster.rename(member, request.name)
    if is_host:
        party.crier.send_afresh(sender.number)


def _start(party: Gathering, now_ms: float) -> None:
    """A phone that locked in the lobby is still in the draw. One that is long gone is not."""
    contest, lately_ms = party.contest, now_ms - party.pace.lately_ms
    entrants = [
        member
        for member in party.roster
        if member.entrant
        and (member.present or member.seen_ms >= lately_ms)
        and not (member.resting and contest.phase == "lobby")
    ]
    if len(entrants) < 2:
        raise Denial(sentences.TOO_FEW())
    contest.clear(contest.plan)
    contest.start(entrants)


def _extend(party: Gathering, minutes: int) -> None:
    contest = party.contest
    if contest.knockout:
        raise Denial(sentences.NO_CLOCK())
    left_ms = (contest.left_ms or 0) if contest.phase == "running" else 0
    if left_ms + minutes * MINUTE_MS > MAX_MINUTES * MINUTE_MS:
        raise Denial(sentences.TOO_LONG(count=MAX_MINUTES))
    contest.extend(minutes * MINUTE_MS)


def _configure(party: Gathering, host: Member, request: asked.Configure) -> None:
    roster = party.roster
    if request.locked is not None:
        roster.locked = request.locked
    if request.typed_names is not None:
        roster.typed_names = request.typed_names
        roster.show_names()
    if request.plays is not None:
        host.plays, host.resting, host.missed = request.plays, False, False
        if not host.plays:
            party.games.excuse(host)


def _hand_over(party: Gathering, host: Member, heir: Member, now_ms: float) -> None:
    if heir.bot:
        raise Denial(sentences.NOT_A_BOT())
    if heir is host:
        return
    party.roster.host, party.host_seen_ms = heir.number, now_ms
    party.pins.withdraw()
    if not host.plays:  # only a host can just run it
        host.plays = host.resting = True
