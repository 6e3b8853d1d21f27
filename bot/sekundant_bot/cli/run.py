def run() -> None:
    """Run the bot. Settings come from the environment or .env."""
    from sekundant_bot.errors import UsageError
    from sekundant_bot.settings import Settings
    from sekundant_data.pokemon import catalogue_file
    from sekundant_data.pokemon.source import CatalogueError

    settings = Settings.load()
    settings.token()  # A missing or malformed token is told at once, ahead of the slow import.
    try:
        catalogue_file.check(settings.cards_file)
    except CatalogueError as error:
        raise UsageError(str(error)) from None

    from sekundant_bot.telegram.app import serve

    serve(settings)
