import re
from pathlib import Path

import pytest

from sekundant_bot.errors import UsageError
from sekundant_bot.settings import Settings

TOKEN = "123456:made-up_Token"
EXAMPLE = Path(__file__).parents[2] / ".env.example"


@pytest.fixture(autouse=True)
def env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    return tmp_path / ".env"


def test_with_nothing_set_the_bot_speaks_russian_paces_itself_and_uses_sqlite():
    settings = Settings.load()
    assert (settings.default_language, settings.telegram_pacing) == ("ru", True)
    assert re.fullmatch(r"sqlite:///.+sekundant\.db", settings.database_url)


def test_an_untouched_copy_of_the_example_sets_nothing(env_file):
    env_file.write_bytes(EXAMPLE.read_bytes())
    assert Settings.load().model_dump() == Settings.isolated().model_dump()


def test_every_line_of_the_example_is_a_setting_with_a_sound_value(env_file):
    lines = dict(re.findall(r"^#([A-Z_]+)=(.+)$", EXAMPLE.read_text(encoding="utf-8"), re.MULTILINE))
    # The example leaves it blank, so that nobody's secret is a published one.
    lines["WEBHOOK_SECRET"] = "made-up"
    env_file.write_text("".join(f"{name}={value}\n" for name, value in lines.items()))
    assert lines
    assert Settings.load().model_fields_set == {name.lower() for name in lines}


def test_a_file_saved_by_notepad_is_read(env_file):
    env_file.write_bytes(f'BOT_TOKEN="{TOKEN} "\r\nTELEGRAM_PACING=off\r\n'.encode("utf-8-sig"))
    settings = Settings.load()
    assert (settings.token(), settings.telegram_pacing) == (TOKEN, False)


def test_a_file_in_utf_16_is_refused_with_the_cause(env_file):
    env_file.write_text(f"BOT_TOKEN={TOKEN}\n", encoding="utf-16")
    with pytest.raises(UsageError, match=r"\.env cannot be read as UTF-8"):
        Settings.load()


def test_the_environment_wins_over_the_file(env_file, monkeypatch):
    env_file.write_text("DEFAULT_LANGUAGE=ru\n")
    monkeypatch.setenv("DEFAULT_LANGUAGE", "en")
    assert Settings.load().default_language == "en"


def test_isolated_settings_never_pick_up_the_real_token_or_database(env_file, monkeypatch):
    env_file.write_text(f"BOT_TOKEN={TOKEN}\n")
    monkeypatch.setenv("DATABASE_URL", "sqlite:///real.db")
    settings = Settings.isolated(default_language="en")
    assert (settings.bot_token, settings.default_language) == (None, "en")
    assert "real.db" not in settings.database_url


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DEFAULT_LANGUAGE", "klingon"),
        ("TELEGRAM_PACING", "sometimes"),
        ("TELEGRAM_API_URL", "127.0.0.1:8081"),
        ("TELEGRAM_API_URL", "http://127.0.0.1:port"),
        ("TELEGRAM_PROXY", "ftp://user:hunter2@127.0.0.1:21"),
        ("TELEGRAM_PROXY", "socks5://user:hunter2@127.0.0.1"),
        ("CHALLENGE_MINUTES", "-5"),
        ("CHALLENGE_MINUTES", "nan"),
    ],
)
def test_a_wrong_setting_is_named_and_its_value_is_not(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(UsageError, match=f"^{name}: ") as refusal:
        Settings.load()
    assert value not in str(refusal.value)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("token", ["no-colon", "123456:", ":secret", "123456:two words", "١٢٣:secret"])
def test_a_malformed_token_is_refused_without_being_shown(token):
    with pytest.raises(UsageError, match="BOT_TOKEN is malformed") as refusal:
        Settings.isolated(bot_token=token).token()
    assert token not in str(refusal.value)


def test_printed_settings_hold_no_secret():
    settings = Settings.isolated(
        bot_token="1:hunter2",
        database_url="postgresql://user:hunter2@127.0.0.1/db",
        telegram_proxy="http://user:hunter2@127.0.0.1:3128",
    )
    assert "hunter2" not in f"{settings!r} {settings}"


HOOK = {"WEBHOOK_URL": "https://bot.example.org/telegram", "WEBHOOK_SECRET": "hunter2"}


def load_with(monkeypatch, values):
    for name, value in values.items():
        monkeypatch.setenv(name, value)
    return Settings.load()


def test_no_port_is_open_until_one_is_asked_for_and_metrics_stay_on_loopback():
    settings = Settings.load()
    assert (settings.port, settings.metrics_port, settings.metrics_host) == (None, None, "127.0.0.1")


@pytest.mark.parametrize(("values", "port"), [(HOOK, 8080), (HOOK | {"PORT": "9000"}, 9000)])
def test_a_webhook_opens_a_port(monkeypatch, values, port):
    settings = load_with(monkeypatch, values)
    assert (settings.listen_host, settings.port) == ("0.0.0.0", port)
    assert "hunter2" not in repr(settings)


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        (HOOK | {"WEBHOOK_SECRET": ""}, "WEBHOOK_URL needs WEBHOOK_SECRET"),
        (HOOK | {"WEBHOOK_SECRET": "hunter2!"}, "WEBHOOK_SECRET: must be"),
        (HOOK | {"WEBHOOK_SECRET": "hunter2" * 37}, "WEBHOOK_SECRET: must be"),
        (HOOK | {"WEBHOOK_URL": "bot.example.org"}, "WEBHOOK_URL: must be an address"),
        (HOOK | {"WEBHOOK_URL": "http://bot.example.org"}, "WEBHOOK_URL: .+ https://"),
        (HOOK | {"METRICS_PORT": "8080"}, "METRICS_PORT must differ"),
        ({"PORT": "9000", "METRICS_PORT": "9000"}, "METRICS_PORT must differ"),
        ({"PORT": "0"}, "PORT: "),
        ({"METRICS_PORT": "65536"}, "METRICS_PORT: "),
    ],
)
def test_a_webhook_or_port_that_cannot_work_is_refused(monkeypatch, values, cause):
    with pytest.raises(UsageError, match=f"^{cause}") as refusal:
        load_with(monkeypatch, values)
    assert "hunter2" not in str(refusal.value)


def test_a_local_bot_api_server_may_call_a_webhook_without_tls(monkeypatch):
    local = {"WEBHOOK_URL": "http://127.0.0.1:8080", "TELEGRAM_API_URL": "http://127.0.0.1:8081"}
    assert load_with(monkeypatch, HOOK | local).webhook_url == local["WEBHOOK_URL"]


def test_a_language_is_read_in_any_letter_case(env_file):
    env_file.write_text("DEFAULT_LANGUAGE=RU\n")
    assert Settings.load().default_language == "ru"


def test_time_zone_wins_over_tz(env_file, monkeypatch):
    monkeypatch.setenv("TZ", "MSK-3")
    assert Settings.load().zone is None
    monkeypatch.setenv("TZ", "Asia/Tokyo")
    assert Settings.load().zone.key == "Asia/Tokyo"
    env_file.write_text("TIME_ZONE=america/new york\n")
    assert Settings.load().zone.key == "America/New_York"


@pytest.mark.parametrize(
    ("name", "offered"),
    [
        ("Europe/Yekaterinburg", "Asia/Yekaterinburg"),
        *((name, "Europe/Moscow") for name in ("Москва", "GMT+3", "Europe", "../x")),
    ],
)
def test_a_wrong_time_zone_is_refused_with_an_example(monkeypatch, name, offered):
    monkeypatch.setenv("TIME_ZONE", name)
    with pytest.raises(UsageError, match=f"TIME_ZONE: .* such as {offered}"):
        Settings.load()
