### Commands, help and failures

language-name = English
language = Which language shall I speak with you?
language-group = In which language shall I announce this group's duels? An admin chooses.
language-group-set = I now speak English in this group.

command-duel = Challenge someone to a duel
command-hand = Send my screen again
command-rules = Rules and cards
command-record = The record of a finished match
command-language = Language · Язык
command-passport = My character's passport
command-event = An event: for game masters
command-privacy = My data
command-help = How to play

help =
    ⚔️ <b>I am Sekundant.</b> I referee card duels: I deal, count the blows, and show your hand to nobody.

    <b>How to fight</b>
    1. In a group, reply to your opponent with /duel. <code>/duel @name</code> works too, and /duel alone challenges anyone.
    2. Choose where the swords lie, and wait for an answer.
    3. Pick a style here, and play with the buttons.

    No group in common? Send /duel here, and you get a link for your opponent.

    /practice — practise against the computer
    /hand — send my screen again
    /rules — rules and cards
    /record — the record of my last match
    /pokemon — a challenge at the Pokémon TCG, /deck — your decks
    /top — my leagues and tournaments
    /passport — my character
    /event — for game masters
    /privacy — my data
    /language — language

    A lost signal does no harm: every accepted move is saved, and pressing twice spoils nothing.
help-group =
    ⚔️ <b>I am Sekundant</b>, a referee of card duels.

    To challenge someone, reply to them with /duel or write <code>/duel @name</code>. /duel alone challenges anyone. The cards come by private message, and I announce the blows here.

    /watch — watch this group’s matches
    <code>/record number</code> — the story of a finished match
    /pokemon — the same, for the Pokémon TCG
    /league — found a league here, /top — its ladder
    /event — start an event with passports here
    /language — this group's language
rules-are-private = The rules are easier to page through in private.
hand-is-private = I show cards in private only.
not-understood = I don't follow. Moves are made with buttons: /hand sends your screen again, and /help explains the rest.

button-rules = 📖 Rules
button-add-to-group = Add to a group
button-open-bot = Open my cards

try-again = I could not save that, and nothing has changed. Please try again in a moment.
apology = Sorry, something broke on my side. Nothing has changed; try again, or send /hand.
toast-file-coming = I am making the file, and will send it soon.
toast-file-waits = This file is in the queue: I will send it after those you ordered earlier.
refused-many-files = Too many files are waiting (at most { $most }). Wait for them, then order again.
file-failed = Sorry, I could not send the { $kind ->
        [picture] picture
       *[file] file
    }.
mail-failed = Sorry, one message for this chat could not be sent. Play is not affected: /hand in a private chat brings your screen.
note-deadline-failed = ⚠️ My clock for match #{ $number } has failed, so there is no reminder or deadline for now. Every move is kept. Send /hand and play on.
note-tournament-failed = ⚠️ Something broke on my side, and the tournament will not go on by itself. Its results are kept. An organiser can open it in /league, and enter a result or pair the round again.
note-recount-failed = ⚠️ I could not work the ratings out again, so they may be off for now. The results are kept; I will try again after the next one.
sent-in-turn = I am reading your messages in turn. Please wait a little.
too-many-waiting = Too many messages are waiting, so I skipped the last ones. Wait for the answers, then send those again.
too-fast = Too fast. Wait a few seconds and try again.

refused-anonymous = You are writing anonymously or as a channel, so I cannot tell who you are. Write as yourself.
refused-admins-only = Only an admin of the group may do that.
refused-unknown-button = That button does not work.
