import re
from importlib.resources import files

import pytest
from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast

from sekundant_bot.languages import LANGUAGES
from sekundant_bot.text.i18n import Translator


@pytest.mark.parametrize("language", LANGUAGES)
def test_messages_parsed_by_subject_are_those_of_the_whole_folder(language):
    folder = files("sekundant_bot").joinpath("locales", language)
    source = "\n".join(file.read_text(encoding="utf-8") for file in folder.glob("*.ftl"))
    resource, whole = FluentResource(source), FluentBundle([language], use_isolating=False)
    whole.add_resource(resource)
    words, entries = Translator(language), [each for each in resource.body if isinstance(each, ast.Message)]
    assert len(entries) > 100
    for entry in entries:
        key, text = entry.id.name, source[entry.span.start : entry.span.end]
        message, arguments = whole.get_message(key), dict.fromkeys(re.findall(r"\$([\w-]+)", text), 1)
        assert words.has(key)
        if message.value:
            expected, lacking = whole.format_pattern(message.value, arguments)
            # One that quotes another message may need that one's arguments.
            assert lacking or words.plain(key, **arguments) == expected
        for dice, pattern in enumerate(message.attributes.values()):
            assert words.varied(key, dice, **arguments) == whole.format_pattern(pattern, arguments)[0]
    assert not words.has("no-such-message")
