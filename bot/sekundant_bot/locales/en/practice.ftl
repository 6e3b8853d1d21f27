### Practice against the computer

command-practice = Practise against the computer
button-practice = 🎯 Practice
in-practice = practice
practice = What shall we play? Practice goes into no passport and no rating, and the computer does not see your cards.
practice-is-private = Practice is played in private.
practice-strength = Choose your opponent. This ends any practice that you have left unfinished.
practice-newcomer = Choose your opponent. This is your first duel, so I will explain things as they come up.
practice-more = Practice has no clock, so take your time. The rules are under /rules.
practice-begun = Here we go.
button-strength-random = Novice: plays at random
button-strength-greedy = Fighter: knows the ropes
button-strength-search = Mentor: thinks ahead
button-guided = 🎓 A guided duel
computer-random = 🤖 Novice
computer-greedy = 🤖 Fighter
computer-search = 🤖 Mentor
button-hint = 💡 Hint
hint-nothing = pick nothing
note-no-hint = Sorry, I could not work out a hint here. Play on.
hint-coming = 💡 Thinking…
hint = 💡 I suggest: <b>{ $advice }</b>
ruling-practice-left = The practice was left unfinished.
ruling-practice-broken = Sorry, the computer could not cope with that position. Start again with /practice.
caption-balance = How these decks do against one another with a simple computer player. It is a quick estimate: people will play differently.

## A first duel

duel-lesson-reserve = 🎓 <b>The reserve.</b> Cards are paid for from the reserve ⚡, and yours is empty. Each round you may bank one card, and it gives ⚡1 every round from then on. Always bank in the first rounds: whatever you cannot use yet.
duel-lesson-attack = 🎓 <b>Moves.</b> An attack takes as many ❤️ as it is strong, and whoever has none left loses. Two passes in a row end the round, and ⚡ comes back. Do not spend it all: answering a blow costs ⚡ too.
duel-lesson-answers = 🎓 <b>Answers.</b> Defences weaken a blow. A dodge or a counter that is no weaker than the blow stops it altogether, and a counter sends it back. Meet it with an attack, and both land. The best answer comes first.
duel-lesson-disarm = 🎓 <b>You are being disarmed.</b> Only a guard saves you. Without one the duel is lost, so in late rounds keep one, and ⚡1 to pay for it.
duel-lesson-block = 🎓 <b>The block.</b> A defence played in advance becomes a block: it weakens the next attack, and keeps you from being disarmed. Your own attack drops it.
duel-lesson-swords = 🎓 <b>Swords.</b> Where the winner's sword lies decides the loser's fate: on the grass nothing, at the hand a wound, on the knees a trophy, in the ground death. You may move yours at any moment of the fight with “Sword”, and your opponent is told.
duel-lesson-word = 🎓 <b>The last word.</b> The loser says «Я твой трофей» (“I am your trophy”), or keeps silent and so prefers death; then the winner decides. A draw has no word. At a real event this goes into the passport, but here nothing comes of it.
