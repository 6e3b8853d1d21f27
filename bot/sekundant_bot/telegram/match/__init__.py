"""What the bot shows of any match, around the game's own screen."""
