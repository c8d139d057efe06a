"""The host's side, and the server's guards, on loopback."""

import json
import socket
from contextlib import ExitStack, suppress
from http.client import HTTPConnection
from threading import Event

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from mastermind_qt.app.flags import read_flags
from mastermind_qt.network import limits, server
from mastermind_qt.network.addresses import Adapter, ranked
from tests.player import SMALL


class Knocker:
    def __init__(self, player):
        self.player, listener = player, player.household.table.hosting.listener
        self.endpoint, self.key = listener.endpoint, listener.key

    def get(self, path, **headers):
        connection = HTTPConnection(*self.endpoint, timeout=10)
        try:
            connection.request("GET", path, headers=headers)
            answer = connection.getresponse()
            return answer.status, answer.headers, answer.read()
        finally:
            connection.close()

    def socket(self, **options):
        return connect(f"ws://{self.endpoint}/{self.key}/socket", proxy=None, **options)

    def exchange(self, page, **message):
        page.send(json.dumps(message))
        answers = []

        def answered():
            with suppress(TimeoutError):
                answers.append(page.recv(0))
            return answers

        self.player.wait_for(answered)
        return json.loads(answers[0])


@pytest.fixture
def knocker(host):
    return Knocker(host("race"))


def fire(owner):
    """Every timer of its own, as if its time had come."""
    for timer in owner.findChildren(QTimer):
        if timer.parent() is owner and timer.isActive():
            timer.timeout.emit()


def test_a_guest_hears_nothing_of_a_move_until_it_is_on_the_disk(knocker):
    household, disk = knocker.player.household, Event()
    with knocker.socket() as page:
        knocker.exchange(page, type="hello", token="1" * 32)
        seat = knocker.exchange(page, type="join", name="")
        household.profile.store.database.when_saved(disk.wait)
        try:
            before, peg = household.table.hosting.table, {"name": "PutPeg", "place": 0, "colour": 3}
            game = seat["table"]["game"]["id"]
            page.send(
                json.dumps({"type": "ask", "number": seat["next"], "game": game, "request": peg})
            )
            knocker.player.wait_for(lambda: household.table.hosting.table is not before)
            # Whatever had been sent would come before the answer to a ping.
            assert page.ping().wait(20)
            with pytest.raises(TimeoutError):
                page.recv(0)
        finally:
            disk.set()
        assert json.loads(page.recv(20))["next"] == seat["next"] + 1


def test_only_the_listed_files_are_served_and_only_with_the_key(knocker, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_AFTER_A_WRONG_KEY", 0)
    status, headers, page = knocker.get(f"/{knocker.key.lower()}")
    assert (status, b"guest-name" in page) == (200, True)
    assert headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
    paths = (
        "/",
        "/ZZZZZZ",
        "/main.js",
        f"/{knocker.key}/../run.py",
        f"/{knocker.key}/books/4x6.txt",
    )
    ((status, page),) = {knocker.get(path)[::2] for path in paths}
    assert (status, b"viewport" in page, knocker.key.encode() in page) == (404, True, False)
    assert knocker.get(f"/{knocker.key}.")[0] == 200


def test_after_a_wrong_key_even_the_right_one_must_wait(knocker, monkeypatch):
    waits = []

    async def wait(_stopped, timeout):
        waits.append(timeout)

    monkeypatch.setattr(server, "_wait", wait)
    monkeypatch.setattr(limits, "SECONDS_AFTER_A_WRONG_KEY", 600)
    for path, waited in (
        ("/favicon.ico", 0),
        (f"/{knocker.key}", 0),
        ("/ZZZZZZ.", 1),
        (f"/{knocker.key}", 2),
    ):
        knocker.get(path)
        assert waits == [600] * waited


def test_another_host_or_origin_is_refused(knocker):
    port = knocker.endpoint.port
    hosts = {
        f"example.org:{port}": 421,
        "127.0.0.1:1": 421,
        f"a b:{port}": 421,
        f"den.local:{port}": 200,
    }
    assert {host: knocker.get(f"/{knocker.key}", Host=host)[0] for host in hosts} == hosts
    with pytest.raises(InvalidStatus, match="403"):
        knocker.socket(origin="http://example.org")


@pytest.mark.parametrize(
    ("messages", "why"),
    [
        (["x" * 3000], "1009"),
        (["{]"], "not understood"),
        ([b"\xff"], "not understood"),
        (["ping"] * 400, "too fast"),
    ],
)
def test_a_sender_past_a_limit_is_told_which(knocker, messages, why):
    def flood(page):
        for message in messages:
            page.send(message)
        for _ in messages:
            page.recv(10)

    with knocker.socket() as page, pytest.raises(ConnectionClosed, match=why):
        flood(page)


def test_guests_play_on_while_others_knock_and_a_ninth_is_refused(knocker):
    with ExitStack() as stack:
        pages = [stack.enter_context(knocker.socket()) for _ in range(9)]
        for number, page in enumerate(pages):
            assert knocker.exchange(page, type="hello", token=f"{number:032x}")["type"] == "lobby"
            answer = knocker.exchange(page, type="join", name="")
        assert "room for 8 guests" in answer["refusal"]
        idle = [
            socket.create_connection(knocker.endpoint, 10)
            for _ in range(limits.UNOPENED_CONNECTIONS + 1)
        ]
        for each in idle:
            stack.enter_context(each)
        # A browser that tries https first.
        idle[-1].sendall(b"\x16\x03\x01")
        for turned_away in (idle[0], idle[-1]):
            with suppress(ConnectionResetError):
                assert turned_away.recv(1) == b""
        assert knocker.get(f"/{knocker.key}")[0] == 200
        seat = knocker.exchange(pages[7], type="join", name="")
        peg = {"name": "PutPeg", "place": 0, "colour": 3}
        ask = {"type": "ask", "number": 0, "game": seat["table"]["game"]["id"], "request": peg}
        for answer in (knocker.exchange(pages[7], **ask), knocker.exchange(pages[7], **ask)):
            assert (answer["next"], answer["table"]["game"]["draft"]["pegs"][0]) == (1, 3)


def test_the_link_is_printed_and_the_same_flags_bring_the_table_back(desk, host, capsys):
    player = host("alone")
    link, endpoint = player.name("join-link"), Knocker(player).endpoint
    player.guess(*player.wrong_guesses(1))
    player = desk.launch()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(endpoint, 10)
    player = desk.launch("--host", "alone", "--listen", str(endpoint))
    assert capsys.readouterr().out == f"{link}\n{link}\n"
    assert player.sees("feedback-1")
    player.click("join-copy")
    assert QApplication.clipboard().text() == link


def test_a_port_in_use_is_named_and_the_table_opens_once_it_is_free(desk, capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        player = desk.launch("--host", "race", "--listen", f"127.0.0.1:{port}", size=SMALL)
    assert player.find("join-trouble").text().startswith(f"Another program is using port {port}.")
    assert f"port {port}" in capsys.readouterr().err
    fire(player.household.table.hosting.listener)
    player.wait_for(lambda: player.sees("join-link"))


def test_with_no_network_it_says_so_and_the_link_follows_the_address(desk):
    desk.adapters = []
    player = desk.launch("--host", "alone")
    assert "no home network" in player.find("join-trouble").text()
    for address in ("127.0.0.1", "127.0.0.2"):
        desk.adapters = [Adapter("lo", address)]
        fire(player.household.table.hosting.listener)
        player.wait_for(lambda: player.sees("join-link") and address in player.name("join-link"))  # noqa: B023
        assert Knocker(player).get(f"/{Knocker(player).key}")[0] == 200
    desk.adapters.append(Adapter("other", "127.0.0.3"))
    player.click("join-help", "connecting-127.0.0.3")
    assert "127.0.0.3" in player.name("join-link")


def test_help_appears_when_nobody_has_come_for_a_minute(desk, knocker):
    desk.seconds += 60
    fire(knocker.player.household.table.hosting)
    knocker.player.wait_for(lambda: "firewall" in knocker.player.name("join"))


def test_wifi_comes_first_virtual_adapters_last_and_public_addresses_never():
    adapters = [
        Adapter("lo", "127.0.0.1"),
        Adapter("docker0", "172.17.0.1"),
        Adapter("Ethernet 2", "192.168.56.1"),
        Adapter("eth1", "203.0.113.7"),
        Adapter("podman0", "10.88.0.1"),
        Adapter("NordLynx", "10.5.0.2"),
        Adapter("unheard-of", "10.0.0.5"),
        Adapter("eth0", "192.168.1.5"),
        Adapter("wlan0", "fe80::1%wlan0", wireless=True),
        Adapter("wlan0", "192.168.1.20", wireless=True),
    ]
    names = ["wlan0", "eth0", "unheard-of", "Ethernet 2", "docker0", "podman0", "NordLynx", "lo"]
    assert [each.name for each in ranked(adapters)] == names


@pytest.mark.parametrize(
    "flags",
    [
        "--host chess",
        "--listen 6432",
        "--listen a.b:1",
        "--listen 127.0.0.1:70000",
        "--host race --preset tic-tac-toe",
    ],
)
def test_a_bad_flag_exits_2_with_one_line(flags, capsys):
    with pytest.raises(SystemExit, match="2"):
        read_flags(flags.split())
    assert capsys.readouterr().err.count("\n") == 1


def test_a_screen_reader_is_told_the_link_of_a_table_that_has_just_opened(desk):
    player = desk.launch("--listen", "127.0.0.1:0")
    player.menu("table-page")
    player.click("table-open")
    assert player.heard[-1] == f"The table is open: {player.household.table.hosting.listener.link}"


def test_the_codemakers_buttons_work_when_the_table_opens_again(host):
    player = host("own-code")
    player.guess("6432")
    player.click("table", "table-end", "confirm-yes")
    player.open("table")
    player.click("table-open", "peek")
    assert player.name("secret") == "Code: purple, blue, green, yellow"


def test_a_change_of_player_leaves_the_table_running(knocker):
    player, token = knocker.player, "a" * 32
    link = player.household.table.hosting.listener.link
    with knocker.socket() as page:
        player.program.summon(["--player", "Mum"])
        player.program.summon(["--player", "Dad"])
        knocker.exchange(page, type="hello", token=token)
        assert knocker.exchange(page, type="join", name="Jo")["type"] == "seat"
        player.come_back()
        assert player.session.kind == "classic"
        player.click("table")
        player.win()
        player.click("uncover")
        assert (player.household.table.hosting.listener.link, player.session.over) == (link, True)
        roster = player.household.roster
        assert [roster.records_of(each).history_size() for each in roster.players] == [0, 1]
