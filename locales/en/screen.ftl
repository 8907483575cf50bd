## The full screen
## It also uses many of the page's messages. Keep these short: they have to fit 40 columns.

## The header and the tabs

screen-together = Together
screen-here = { $count } here
screen-watchers = { $count } watching
screen-watching = Watching
screen-too-small = Window too small. Make it { $cols }x{ $rows }, or type: view plain
screen-five-boards = five boards
screen-five-diamonds = five diamonds
screen-by-turns = two by turns
screen-best = best { $best }
screen-for-you = For you
screen-review-given-up = Review the game that you gave up
screen-playing-now = Playing now
screen-nobody-plays = Nobody is playing yet.
screen-seeks-duel = wants a duel
screen-news-race = { $name } opens race { $code }.
screen-duels = Duels
screen-find-opponent = Find an opponent
screen-tables = Tables with results
screen-top-ten-about = The ten best games. An equal score goes below the earlier one.
screen-skill-about = The mean cost of a registered player's last games: the moves that their choices added. It takes 5 games.

## Menus and forms

screen-change-name = Change your name
screen-make-key = Make a key
screen-log-out = Log out
screen-logging-out = You go on as a new guest. Only your key brings this player back.
screen-settings = Settings
screen-help = Help
screen-quit = Quit
screen-go-on = Go on
screen-new-game = New game
screen-anybody = Whoever is waiting
screen-bot = Bot: { $level }
screen-keep-waiting = Keep waiting
screen-register-and-play = Register, and play
screen-game = Game
screen-open-for = Open for
screen-color = Colour
screen-glyphs = Characters
screen-automatic = auto
screen-keys = Keys
screen-arrows = arrows
screen-spectators = Spectators
screen-invitations = Invitations
screen-type-name = Type the name that the table is to show.
screen-keep-name = Keep the name { $name }
screen-type-key = Type your key, or a game's resume code.
screen-type-code = Type the code of a race or a challenge.
screen-type-here = type here

## A game, a room and a review

screen-this-game = This game
screen-your-best = Your best
screen-diamond = Diamond { $number }
screen-closer = closer
screen-farther = farther
screen-marked = { $cell } is marked, so it was not dug. Tab or a right click lifts the mark.
screen-has-won = { $name } has won
screen-how-to-dig = Space digs.
screen-already-open = { $cell } is already open.
screen-hint = Hint: { $play }
screen-last-round = Last round
screen-same-board = The same board
screen-same-board-about = This command gives you or a friend the same board, as unranked practice.
screen-others-join = Others pick this race, or type `join { $code }`.
screen-rounds = Rounds
screen-others-join-tournament = Others pick this tournament, or type `join { $code }`.
screen-news-tournament = { $name } has opened tournament { $code }.
screen-type-join = To take part, type: join { $code }
screen-time-left = Time left { $left }
screen-final-standings = Final standings
screen-chance-to-win = Chance to win

## The key bar, where each of these follows the name of a key

screen-space = Space
screen-key-choose = choose
screen-key-change = change
screen-key-enter = open
screen-options = options
screen-key-tab = next tab
screen-key-back = back
screen-key-menu = menu
screen-key-invitation = answer the invitation
screen-key-help = help
screen-key-answer = yes or no
screen-key-move = move
screen-key-dig = dig
screen-key-mark = mark
screen-key-step = step
screen-key-scroll = scroll
screen-key-previous = back
screen-key-next = next
screen-key-autoplay = play
screen-key-pause = pause
screen-key-review = review
screen-key-moves = moves
screen-key-retry = try again
screen-key-costliest = costliest
screen-key-summary = summary
screen-key-command = command
screen-key-send = send
screen-key-complete = complete
screen-key-earlier = earlier
screen-key-erase = erase
screen-key-manage = follow, rename, kick
screen-key-quit = quit

## The host's live screen

screen-moves-a-second = { $rate } moves/s
screen-disk-ok = disk ok, { $time }
screen-disk-failing = THE DISK IS FAILING
screen-last-refusal = last error: { $code }
screen-refused-of = { $refused } of { $commands } refused
screen-won-with = won with { $score }
screen-follow = Follow
screen-has-left = This player has left.
screen-secret-board = The board is secret while others can play it.
screen-too-small-for-desk = Window too small. Make it { $cols }x{ $rows }.
