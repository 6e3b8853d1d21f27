"""Someone who knows nothing of the screens, and does whatever their dice say."""

from contextlib import suppress
from random import Random

from sekundant_bot.sandbox.text import start_payload
from tests.crowd.actions import ACTIONS, ROLES

WAIT_SECONDS = 1.5
"""For an answer. Not everything gets one, so they then go on without it."""


class Stranger:
    def __init__(self, crowd, person, role, wait=WAIT_SECONDS):
        self.crowd, self.world, self.person, self.chat = crowd, crowd.world, person, person.chat
        self._wait_seconds = wait
        self.role, self.dice = role, Random(f"{crowd.seed} stranger {person.id}")

    @property
    def groups(self):
        return [group for group in self.crowd.groups if self.person in group.members]

    def pick(self, choices):
        return self.dice.choice(choices) if choices else None

    async def wander(self, steps):
        weights = [row[ROLES.index(self.role)] for row in ACTIONS.values()]
        # Drawn beforehand, so that a seed gives the same kinds of action whatever the bot answers.
        for action in self.dice.choices(list(ACTIONS), weights, k=steps):
            await action(self)
            self.crowd.done[action.__name__] += 1

    async def say(self, text, chat=None, **how):
        await self._answer_to(self.world.say(self.person, chat or self.chat, text, **how))

    async def send_file(self, name, content):
        await self._answer_to(self.world.send_file(self.person, self.chat, name, content))

    async def follow(self, link):
        if start_payload(link, self.world.bot_username) is not None:
            await self._answer_to(self.world.open_link(self.person, link))

    async def press(self, message, button):
        if button is not None and button.url:
            await self.follow(button.url)
        elif button is not None:
            await self.press_data(button.data, message)

    async def press_data(self, data, message=None):
        message = message or next((each for each in reversed(self.chat.messages) if each.buttons), None)
        if message is None:
            return
        shown, last = message.version, message.chat.last_message_id
        self.crowd.presses.append(press := self.world.press(self.person, message, data))

        def has_had_effect():
            changed = message.version is not shown or message.chat.last_message_id > last
            return press.answered and (changed or press.text or press.url)

        await self._wait(has_had_effect, message.chat)
        if press.url:
            await self.follow(press.url)

    async def _answer_to(self, message):
        chat = message.chat
        await self._wait(lambda: any(m.from_bot and m.id > message.id for m in chat.messages[-5:]), chat)

    async def _wait(self, condition, chat):
        with suppress(AssertionError):
            await self.world.until(condition, self._wait_seconds, chat)
