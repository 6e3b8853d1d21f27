"""A Bot API server of one's own: files on its disk, and another version's fields."""

import pytest
from aiogram import Bot
from pydantic import ValidationError

from sekundant_bot.telegram import server_files
from sekundant_bot.telegram.client import TelegramClient
from sekundant_bot.telegram.inbox.parsing import parse
from tests.bot.telegram.larp.larp import CAST, Larp
from tests.databases import on_sqlite

TOKEN = "1:made-up"
USER = {"id": 5, "is_bot": False, "first_name": "Анна"}
EVENT = {"date": 1, "chat": {"id": -7, "type": "supergroup"}, "from": USER}
MESSAGE = EVENT | {"message_id": 2, "text": "/duel"}


@on_sqlite
@pytest.mark.parametrize("local", [True, False])
async def test_a_sheet_is_read_from_the_servers_disk(idle_club, tmp_path, local, caplog):
    club = idle_club
    club.world.self_hosted, club.world.local = tmp_path / "server", local
    await club.start(telegram_api_dir=None if local else tmp_path / "server")
    await Larp(club).begin()
    club.world.promote_bot(club.group)
    await club.settle()
    line = TelegramClient(club.settings())
    assert await line.admins(club.group.id) == {club.master.id, club.world.bot.id}
    await line.close()
    assert club.sql("SELECT count(*) FROM passports") == [(4,)]
    assert [each.getMessage() for each in caplog.records if each.levelname == "ERROR"] == []


@on_sqlite
async def test_a_file_out_of_reach_is_explained_to_its_sender_and_to_the_operator(
    idle_club, tmp_path, caplog
):
    club = idle_club
    await club.start()
    larp = await Larp(club).begin()
    club.world.self_hosted, club.world.local = tmp_path / "server", False
    assert "Не могу открыть файл" in (await larp.upload(CAST)).text
    await club.say(club.anna, "/start")
    assert "Не могу открыть файл" in (await Larp(club, club.anna).upload("4 Pikachu", "deck.txt")).text
    assert "TELEGRAM_API_DIR" in caplog.text


@pytest.fixture
def home(tmp_path):
    (home := tmp_path / TOKEN.replace(":", "~")).mkdir()
    (home / "file").write_bytes(b"0123456789")
    return home


def test_a_server_in_a_container_has_its_folder_elsewhere(home):
    assert server_files.read(f"/var/lib/server/{home.name}/file", home.parent, TOKEN, 3) == b"0123"


@pytest.mark.parametrize("folder_is_set", [True, False])
def test_only_files_in_the_bots_folder_are_read(home, folder_is_set):
    (private := home.parent / "private").write_text("a hand")
    (home / "link").symlink_to(private)
    for named in (private, home / ".." / "private", "../private", home / "link", home, home / "no", ""):
        with pytest.raises(server_files.OutOfReach) as refusal:
            server_files.read(str(named), home.parent if folder_is_set else None, TOKEN, 100)
        assert "made-up" not in str(refusal.value)


def new_member(**fields):
    change = {
        "old_chat_member": {"status": "kicked", "user": USER},
        "new_chat_member": {"user": USER} | fields,
    }
    update = {"update_id": 1, "my_chat_member": EVENT | change | {"invite_link": {}}}
    return parse(update, Bot(TOKEN)).my_chat_member.new_chat_member


def test_a_member_needs_only_a_status():
    assert new_member(status="administrator", can_fly=True).status == "administrator"
    assert new_member(status="guest").status == "member"
    for may in (True, False):
        old = new_member(status="restricted", can_send_messages=True, can_send_media_messages=may)
        assert (old.is_member, old.can_send_messages, old.can_send_photos) == (True, True, may)


def test_parts_of_a_message_that_nobody_reads_may_be_of_any_version():
    odd = MESSAGE | {"poll": {"id": "1"}, "forward_origin": {"type": "new"}, "novelty": 1}
    message = parse({"update_id": 1, "message": odd | {"reply_to_message": odd}}, Bot(TOKEN)).message
    assert (message.text, message.reply_to_message.from_user.id) == ("/duel", 5)
    press = {"id": "1", "from": USER, "chat_instance": "1", "message": odd}
    assert parse({"update_id": 1, "callback_query": press}, Bot(TOKEN)).callback_query.message.text == "/duel"
    assert "poll" in odd
    with pytest.raises(ValidationError):
        parse({"update_id": 1, "message": MESSAGE | {"sender_chat": {}}}, Bot(TOKEN))
