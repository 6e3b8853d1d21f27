from sekundant_bot.referee.registry import register_modes

# For those that call the referee with no bot around it.
register_modes()
