### An event as a player sees it: passports, rulings, personal data

yes = yes
no = no
in-secret = in secret
event-which = Start a new event in this group, or add the group to one that is running? An admin chooses.
event-here = 🏰 This group belongs to the event “{ $title }”. Duels are fought by characters with passports, and decide their fates.
event-yours = You are a game master of “{ $title }”. /event here opens your panel at any time.
button-new-event = A new event
button-join-my-event = Add to my event
button-join-event = Add to “{ $title }”
button-my-passport = My passport
button-for-masters = Game master's panel
button-open-panel = Open the panel
refused-no-event = You run no event. To start one, send /event@{ $bot } in a group where you are an admin.
refused-has-event = This group already belongs to the event “{ $title }”.
refused-masters-only = Only a game master of that event may do that.
refused-event-closed = That event is closed.
refused-used-link = That link has been used or withdrawn. Ask a game master for a new one. /passport shows what is yours.

## The passport

passport =
    📜 <b>{ $name }</b> · { $event }
    Points: <b>{ $points }</b>
    Styles: { $styles }
    Poison: { $poison } · antidote: { $antidote }
    State: { $state }
passport-hindered =
    🚫 Cannot duel: { $cause ->
        [dead] the character is dead.
        [unsettled] a game master has yet to settle the fate from the last duel.
        [wounded] the wounded do not duel at this event.
        [trophy] trophies do not duel at this event.
       *[no-style] the passport has no style.
    }
refused-character = { $name }. { passport-hindered }
state-alive = alive and well
state-wounded = wounded
state-trophy = a trophy
state-trophy-of = the trophy of { $owner }
state-dead = dead
passport-claimed = This character is now yours.
passport-others = You are playing this character now. Press another name to change.
passport-is-private = I show passports in private only.
button-fight-as = Fight as { $name } instead
refused-no-passport = You have no character's passport. Ask a game master for its link or QR code, and open it to claim the character.
refused-cannot-duel = Your character cannot duel now. /passport in private says why.
refused-fighter-gone = { $name } can no longer duel. Back out of this match.
refused-no-such-passport = There is no such passport.
refused-no-rematch = There can be no rematch of this one. Make a new challenge with /duel.
note-passport-changed = A game master has changed the passport of { $name }. See /passport.
note-passport-moved = The character { $name } has moved to another phone.

## Secret duels

secret-or-casual = Which kind of duel? A secret one uses passports and decides the characters' fates, and only the game masters learn of it.
button-secret-duel = 🌑 A secret duel
button-secret-as = 🌑 Secret: { $name }
button-casual = Casual, outside the event
outside-the-event = ❗ This duel is outside the event: it uses no passports, and nothing comes of it for the characters. To fight as your character, send /duel in the event's group.
button-qr = QR code
caption-invitation = Let your opponent point a camera at this code.
card-secret = 🌑 <b>A secret duel</b>: it decides the characters' fates, and only the game masters learn of it.
refused-no-secrets = This event has no secret duels.

## A game master's rulings

button-call-umpire = 🙋 Call a game master
toast-called = Calling a game master.
refused-called-already = A game master has been called. You may call again in a minute.
refused-no-umpire = There is nobody to call: no game master stands outside this match.
refused-umpire-decides = A game master decides that here.
card-ordered = A game master has ordered this duel. The players' cards are waiting in private: { $link }
held = ⏸ <b>A game master has stopped the match.</b> The clock is stopped too.
note-master-started = A game master has ordered this duel.
note-held = ⏸ A game master stops the match.
note-released = ▶ The match goes on.
note-taken-back = ↩️ A game master takes back the last move (number { $number }).
result =
    { $result ->
        [draw] a draw.
       *[win] { $winner } wins{ $fate ->
            [unharmed] , and { $loser } is unharmed.
            [wounded] , and { $loser } is wounded.
            [trophy] , and { $loser } becomes a trophy.
            [spared] , and { $loser } is spared.
            [dead] , and { $loser } dies.
           *[none] {"."}
        }
    }
ruling-decided = ⚖️ A game master rules: { result }
ruling-overturned = ⚖️ A game master overturns the result: { result }
ruling-paper = ⚖️ A game master enters a duel fought on paper: { result }
ruling-void = ⚖️ A game master voids the match: it counts as never played.
ruling-left-to-masters = ⏰ { $name } gives no answer. The result stands: { $winner } wins. A game master will settle the fate, and until then { $loser } cannot duel.

## Personal data

privacy =
    I keep your Telegram id, name and @name, your language, your matches, and which characters you play. I keep none of a group's talk.

    In private you can get it all as a file, or erase it.
button-my-data = Send me my data
button-erase-me = Erase my data
button-erase-yes = Yes, erase for good
confirm-erase-me = Erase all that is tied to your account? Characters, their fates and your opponents' results stay, without you. Messages already sent stay in their chats. This cannot be undone.
erase-sole-master = ❗ You are the only game master of: { $titles }. Invite another or erase the event first. Otherwise it passes to an admin of its group who sends /event, and a closed event can never be opened again.
toast-erased = Erased. If you write to me or press a button again, I will know you as a new player.
refused-finish-first = Finish your matches first: /hand lists them.
