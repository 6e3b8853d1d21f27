async def test_the_host_is_told_in_their_language_that_the_bot_runs_and_how_to_stop_it(host):
    bot = await host.start()
    assert "Бот @sekundant_bot работает" in bot.stderr
    assert "Ctrl+C" in bot.stderr
