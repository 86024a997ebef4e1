import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from typer.testing import CliRunner

from speedcards.cli.main import app
from tests.support.command import command, run
from tests.support.examples import RUNNER
from tests.support.site import position
from tests.support.wire import start_game

SECOND_SEAT_RUNS_OUT = position(("9C 9D", "5H 6H"), sides=("4S", "KD"))
FOR_TWO = """
from speedcards.bots import Bot

class Pairs(Bot):
    def decide(self, view, now_ms, waiting):
        left, right = view.tops
"""


def start_bot(*arguments, **options):
    return asyncio.create_task(asyncio.to_thread(run, "bot", *arguments, **options))


async def deal_and_start(host):
    await host.until(lambda message: None not in message["ms"], type="pings")
    await host.fire("deal")
    await host.until(type="view", cause="deal")
    await host.fire("ready")


async def test_a_custom_bot_plays_at_an_invited_table_and_leaves(site, dialler, tmp_path):
    (tmp_path / "runner.py").write_text(RUNNER)
    site.deal_next(SECOND_SEAT_RUNS_OUT, SECOND_SEAT_RUNS_OUT)
    host = await dialler.open(site, hello={"name": "[red]Ada\x1b[2J"})
    link = host.seated["invite"]["url"]
    bot = start_bot(link, "--level", "runner.py:Runner", "--games", 2, cwd=tmp_path)
    for _ in range(2):
        await deal_and_start(host)
        await host.until(type="table", phase="over")
    await host.until(lambda table: table["players"][1]["left"], type="table")
    assert (host.table["players"][1]["name"], host.table["players"][1]["bot"]) == ("Runner", True)
    done = await bot
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines() == [
        "Runner plays Speed with [red]Ada[2J.",
        "Game 1: Runner wins by going out, by 2 cards.",
        "Game 2: Runner wins by going out, by 2 cards.",
        "Won 2, lost 0, drew 0.",
    ]


async def test_a_bot_at_a_table_of_three_tells_its_place_and_stays_while_a_person_does(
    site, dialler
):
    hands, sides = ("5H", "9C 9D", "9S 9H"), ("4S", "KD", "KS")
    site.deal_next(position(hands, ("",) * 3, sides, ("",) * 3))
    host = await dialler.open(site, seats=3, options={"wrap": False}, hello={"name": "Ada"})
    bot = start_bot(host.seated["invite"]["url"], "--level", 8)
    # Asking for the deal shows that the bot has heard of its table.
    await host.until(lambda table: (table["players"][1] or {}).get("wants_deal"), type="table")
    guest = await dialler.join(
        site, host.seated["table"], name="Ben", understands=["seats", "wrap"]
    )
    await start_game(host, guest)
    await host.act("play", card="5H", pile=0)
    await host.until(type="table", phase="over")
    await host.fire("leave")
    await guest.until(lambda table: table["players"][0] is None, type="table")
    await guest.fire("leave")
    done = await bot
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines() == [
        "Falcon waits with Ada for the table to fill.",
        "Falcon plays Speed with Ada and Ben.",
        "Game 1: Ada wins by going out. Falcon is equal second of 3.",
        "Ada has left.",
        "Ben has left.",
        "Won 0, lost 1, drew 0.",
    ]


async def test_a_bot_written_for_two_takes_no_seat_at_a_table_of_three(site, dialler, tmp_path):
    (tmp_path / "pairs.py").write_text(FOR_TWO)
    host = await dialler.open(site, seats=3)
    link, level = host.seated["invite"]["url"], f"{tmp_path / 'pairs.py'}:Pairs"
    said = await asyncio.to_thread(command, "bot", link, "--level", level, status=2)
    assert "set `max_seats = 4`" in said
    await host.act("sync")
    await host.until(type="table")
    assert not any(any(each["players"][1:]) for each in host.heard if each["type"] == "table")


async def test_a_bot_goes_home_when_its_opponent_leaves(site, dialler):
    host = await dialler.open(site, hello={"name": "Ada"})
    bot = start_bot(host.seated["invite"]["url"])
    await host.until(lambda table: table["players"][1], type="table")
    await host.fire("leave")
    done = await bot
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "Ada has left.")


async def test_a_bot_that_raises_is_named_and_keeps_nobody_waiting(site, dialler, tmp_path):
    (tmp_path / "runner.py").write_text(RUNNER.replace("self.rules.plays(view)", "1 / 0"))
    host = await dialler.open(site)
    bot = start_bot(host.seated["invite"]["url"], "--level", "runner.py:Runner", cwd=tmp_path)
    await deal_and_start(host)
    assert (await host.until(type="table", phase="over"))["result"]["winner"] == 0
    done = await bot
    assert done.returncode == 2
    assert done.stderr.startswith("speedcards: bot runner.py:Runner failed: ZeroDivisionError")


def test_two_bots_meet_in_quick_match_game_after_game(site):
    deal = position(("RC2", "GH1 YT2"), sides=("RC1", "BS4"))
    site.deal_next(deal, deal)
    arguments = ("bot", site.url, "--game", "caffeine", "--level", 8, "--games", 2)
    with ThreadPoolExecutor() as pool:
        for done in pool.map(lambda _: run(*arguments), range(2)):
            assert (done.returncode, done.stderr) == (0, "")
            assert done.stdout.count("Falcon plays Caffeine with") == 2
            assert "Game 2:" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("{site}/t/AA3AA", "No such table is open"),
        ("{site}/w/key", "for watching"),
        ("{site}/p/K7M3P", "for a party"),
        ("{site}/leaderboard", "neither an invite link"),
        ("{site} --game chess", "unknown game 'chess'"),
        ("{site} --level 0", "unknown bot '0'"),
        ("127.0.0.1:{unused}", "Cannot reach http://127.0.0.1"),
        ("ftp://127.0.0.1", "is not a link"),
        ("http://127.0.0.1:port", "is not a link"),
        ("http://", "is not a link"),
    ],
)
def test_bad_input_gets_one_line(site, arguments, expected):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        words = arguments.format(site=site.url, unused=not_listening.getsockname()[1]).split()
        result = CliRunner().invoke(app, ["bot", *words])
    (line,) = result.stderr.splitlines()
    assert result.exit_code == 2
    assert expected in line


@pytest.mark.parametrize(
    "pasted", ["Play me ({link}). Now!", "{link}/?fbclid=IwAR3", "at {bare}, in a minute"]
)
async def test_a_bot_finds_the_link_in_what_was_pasted(site, dialler, pasted):
    host = await dialler.open(site)
    link = host.seated["invite"]["url"]
    words = ["bot", pasted.format(link=link, bare=link.removeprefix("http://").lower())]
    bot = asyncio.create_task(asyncio.to_thread(CliRunner().invoke, app, words))
    await host.until(lambda table: table["players"][1], type="table")
    await host.fire("leave")
    assert (await bot).exit_code == 0
