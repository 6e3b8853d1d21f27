"""Updates, from Telegram to the handlers."""
