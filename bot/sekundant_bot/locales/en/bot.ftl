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
    1. In a group, reply to your opponent with <code>/duel@{ $bot }</code>, which is in the “/” menu too. Sent by itself, it challenges anyone.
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

    { how-to-challenge }

    /watch@{ $bot } — watch this group’s matches
    <code>/record@{ $bot } number</code> — the story of a finished match
    /pokemon@{ $bot } — a challenge at the Pokémon TCG
    /league@{ $bot } — found a league here
    /top@{ $bot } — its ladder
    /event@{ $bot } — start an event with passports here
    /language@{ $bot } — this group's language
how-to-challenge = Tap /duel@{ $bot } to challenge anyone. To challenge one person, reply to them with that command, or add their @name. The cards come by private message, and I announce the blows here.
greeting =
    ⚔️ <b>I am Sekundant</b>, a referee of card duels.

    { how-to-challenge }

    /event@{ $bot } — start an event with passports
    /help@{ $bot } — everything else
greeting-privacy = 🔒 I cannot see this group's talk. Commands with my name and replies to my messages are sure to reach me; “I am your trophy” typed by itself is not. Play does not need it, as there are buttons for everything. To let me hear it all, make me an admin.
greeting-photos = 🖼 I may not send photos here, so there will be no pictures of results or tables. Allow photos in the group's settings, or make me an admin.
greeting-documents = 📎 I may not send files here, so records of matches come in private only. Allow files in the group's settings, or make me an admin.
note-cannot-greet = You added me to “{ $group }”, but I cannot write there. Let members send messages, or make me an admin. If the group has topics and General is closed, send me a command in any open topic.
note-topic-closed = In “{ $group }”, the topic where I announce the match is closed. Play on: the news will come once it is open.
rules-are-private = The rules are easier to page through in private.
hand-is-private = I show cards in private only.
edit-not-read = I don't reread edited messages, so this edit has changed nothing. If you need it, send the whole thing as a new message.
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
file-forbidden = I may not send { $kind ->
        [picture] photos
       *[file] files
    } here. An admin can allow it in the group's settings.
mail-failed = Sorry, one message for this chat could not be sent. Play is not affected: /hand in a private chat brings your screen.
note-deadline-failed = ⚠️ My clock for match #{ $number } has failed, so there is no reminder or deadline for now. Every move is kept. Send /hand and play on.
note-tournament-failed = ⚠️ Something broke on my side, and the tournament will not go on by itself. Its results are kept. An organiser can open it in /league, and enter a result or pair the round again.
note-recount-failed = ⚠️ I could not work the ratings out again, so they may be off for now. The results are kept; I will try again after the next one.
sent-in-turn = I am reading your messages in turn. Please wait a little.
too-many-waiting = Too many messages are waiting, so I skipped the last ones. Wait for the answers, then send those again.
too-fast = Too fast. Wait a few seconds and try again.

refused-anonymous = You are writing anonymously or as a channel, so I cannot tell who you are. Write as yourself.
refused-admins-only = Only an admin of the group may do that.
toast-admin-code = Only an admin may do this. If you are an anonymous admin, send this as the group: { $command }
refused-code-not-anonymous = A code is only for an anonymous admin, and is sent as the group. Other admins just press the button.
refused-admin-code = There is no such code: it works once, for { $minutes } minutes. Press the button again, and send the code that you see yourself.
refused-unknown-button = That button does not work.
