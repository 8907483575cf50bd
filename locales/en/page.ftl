## The page in a browser
## These may have variables, but cannot choose between forms by them.

## The page: the frame

page-play = Play
page-races = Races
page-scores = Scores
page-players = Players
page-language = Language
page-change-name = Change your name: { $name }
page-commands = Command box
page-command-tip = A command, like help
page-command = Command
page-send = Send
page-close = Close
page-connecting = Connecting…
page-reconnecting = Reconnecting…
page-reconnect = Connect again
page-line-silent = The server does not answer.
page-line-back = The connection was lost, and is back.
page-origin-refused = The server does not know this page's address as its own. The host has to set public-url, or let the proxy pass Host on.
page-websocket-blocked = The server answers, but its WebSocket does not get through. A proxy or a firewall on the way has to allow WebSockets.
page-bad-address = Nothing is buried at that address.
page-old-browser = This browser is too old for the game. It takes iOS or Safari 15.4, Chrome 92 or Firefox 98, or a later one.
page-idle = Still there? An idle connection closes soon.
page-previous-page = Previous page
page-next-page = Next page

## The page: the menu

page-headline = There is treasure down there.
page-tagline = Find it in fewer moves than anybody else on this network.
page-dig = Dig
page-hotcold = Hotcold
page-championship = Championship
page-hunt = Hunt
page-dig-about = Minesweeper reversed: find every treasure in few digs.
page-hotcold-about = Each dig tells how far the nearest treasure is.
page-championship-about = Five growing boards, and one total.
page-hunt-about = Walk to five guarded diamonds by their distances.
page-play-game = Play { $game }
page-options = Options for { $game }
page-news = News
page-news-first-place = { $name } takes first place in { $game }, with { $score }.
page-news-race = { $name } opens a race of { $game }: { $code }
page-news-host-race = The host opens a race of { $game }: { $code }
page-news-announcement = The host says: { $text }
page-game-goes-on = Your game goes on.
page-game-left = You left a game unfinished.
page-to-game = Back to the game
page-still-in-room = You are still in room { $code }.
page-also-in-a-terminal = The same games, in a terminal:

## The page: dialogs

page-rows = Rows
page-cols = Columns
page-treasures = Treasures
page-board-size = The board's size
page-usual-size = Leave these empty for the usual size.
page-variant = Which game?
page-seed = Seed, if you like
page-seed-about = A seed deals the same board every time, as unranked practice.
page-bad-seed = A seed is a whole number, of digits only.
page-bad-size = Rows, columns and treasures each take a whole number from 1 up.
page-your-name = Your name
page-made-top-ten = You made the top ten!
page-save = Save
page-cancel = Cancel
page-sure = Are you sure?
page-yes = Yes
page-no = No
page-leaving-game = That would abandon your game.

## The page: a game

page-ranked = ranked
page-practice = Practice
page-unstored = unranked, not stored
page-digs = Digs
page-steps = Steps
page-left = Left
page-lives = Lives
page-round = Round
page-total = Total
page-board = Board
page-cell = Row { $row }, column { $col }
page-closed = closed
page-marked = marked
page-treasure = treasure
page-diamond = diamond
page-caught = guard
page-hunter = hunter
page-maybe-diamond = maybe diamond { $number }
page-maybe-guard = maybe a guard
page-found = found
page-distances = Distances
page-hunter-at = The hunter is in row { $row }, column { $col }
page-up-step = Up
page-down-step = Down
page-left-step = Left
page-right-step = Right
page-mark = Mark
page-mark-is-safe = A marked cell is not dug. Hold, right-click or M unmarks it.
page-menu = Menu
page-leave = Leave
page-how-to-play = How to play
page-dig-rules = Find every treasure in the fewest digs. An empty cell shows how many of its 8 neighbours hold a treasure, found or not.
page-hotcold-rules = An empty cell shows the distance to the nearest treasure: rows apart plus columns apart. Collected treasures still count, so a number never changes.
page-hunt-rules = Walk to the five hidden diamonds in the fewest steps. A hidden guard stands next to each: meeting one sends you back to the start and costs a life.
page-field-controls = Click or tap to dig. Right-click or hold to mark a cell as empty. On a keyboard: the arrows, Space and M.
page-hunt-controls = Step with the arrow keys, W A S D or the buttons, or tap a cell next to the hunter.
page-other-keys = In a replay, the left and right arrows step, and Home and End jump. The / key opens this box, and Esc closes it.
page-new-game = New game: { $game }.
page-met-treasure = TREASURE!
page-met-nothing = Nothing at { $row },{ $col }. It shows { $clue }.
page-met-diamond = DIAMOND! Number { $number } is found.
page-met-guard = Caught by a guard at { $cell }! Back to the start.
page-met-last-guard = Caught by a guard at { $cell }, with no life to spare.
page-last-life = Careful: the next capture loses the hunt.
page-opened = Cells opened: { $count }.
page-round-won = Round { $number } took { $digs } digs. On to the next board!
page-field-won = Every treasure is found!
page-hunt-won = All five diamonds!
page-hunt-lost = The hunt is lost
page-your-rank = Number { $rank } on the leaderboard.
page-table-missed = Not in the top ten this time: that takes fewer than { $to_beat }.
page-tables-full = This result is unranked: the leaderboard has no room for another table.
page-result-not-stored = Sorry, this result could not be saved: the server's disk failed. Tell the host.
page-not-yet-stored = The server's disk has not answered, so this is not stored yet. The server keeps trying, and the rest follows.
page-again = Play again
page-same-board = The same board, for a friend's command box:

## The page: the coach

page-coach = Coach
page-hint = Hint
page-odds = Odds
page-percent = { $number }%
page-hinted = Hint: { $move }
page-estimate = { $odds } (an estimate)
page-forced-why = Certain: the { $shows } at { $clue } has no other cell left that could explain it.
page-certain-why = Certain: every layout that fits the numbers has a treasure there.
page-likeliest-why = { $odds }, and no cell is likelier.
page-informative-why = { $odds }, and it splits the possibilities best for its odds.
page-opening-why = { $odds }, but it may well be a 0, which opens more for free.
page-searched-why = { $odds }, and over all layouts that still fit, it leads to the fewest digs.
page-towards-why = It leads towards diamond { $diamond }. The risk of a guard there is { $odds }.
page-locating-why = It narrows down where the diamonds are. The risk of a guard there is { $odds }.
page-detour-why = It is the best way on, given the risks. The risk of a guard there is { $odds }.
page-odds-hunt = Each cell's chance of a diamond, as an estimate from the distances so far.
page-odds-exact = Each closed cell's exact chance of treasure.
page-odds-estimated = Each closed cell's chance of treasure, as an estimate: there is too much to count.
page-likeliest = The likeliest cells: { $cells }.
page-review = Review
page-usual = Usual
page-cost = Cost
page-score = Score
page-costliest = The costliest moves
page-all-moves = All moves
page-pick-a-move = Pick a move to see it.
page-through-the-game = Cost and luck through the game
page-yours = Your move
page-coachs = Better
page-board-before = The board before move { $number }
page-retry = Try move { $number } again
page-second-try = Second try
page-back-to-review = Back to the review
page-trail = Trail
page-round-scores = By round: { $scores }
page-walked = walked
page-missed = treasure not found
page-luck = Luck
page-bad-luck-term = Bad luck
page-not-played-term = Not played
page-practise = Practise with the coach
page-puzzle = Puzzle
page-next-puzzle = Next puzzle
page-try-puzzle = Try a puzzle from your games
page-risk = Risk
page-risk-about = Red dots mark the nearest cells that may hide a guard.
page-move = Move
page-outcome = Outcome
page-wasted = wasted
page-better = better: { $move }
page-left-out = Moves that are left out: { $count }

## The page: tables, players, watching and replays

page-top-ten = Top ten
page-no-results = No results yet. The first place is yours for the taking.
page-for-the-wall = For a projector
page-replay = Replay
page-replay-of = Replay: { $name }
page-first = To the start
page-back = One move back
page-next = One move on
page-last = To the end
page-autoplay = Play by itself
page-pause = Pause
page-you = you
page-at-menu = at the menu
page-is-watching = watching
page-watch = Watch
page-watch-name = Watch { $name }
page-watching = Watching { $name }
page-not-playing = Waiting for { $name } to start a game.

## The page: history

page-history = History
page-your-games = Your games
page-history-of = Games of { $name }
page-no-games = No games yet. Each game with a move in it comes here when it ends.
page-game-id = Game { $id }
page-no-such-game = That game has not ended yet, or there is no such game.

## The page: the player and the key

page-welcome-back = Welcome back, { $name }.
page-thats-me = That is me
page-not-me = Not me
page-not-me-about = This browser forgets the player, and you go on as a new guest.
page-elsewhere = You are now playing in another tab or on another device.
page-continue-here = Continue here
page-other-device = Another device
page-other-device-about = Your key takes your name, your games and your place in them to another device.
page-show-key = Show my key
page-your-key = Your key
page-key-picture = Your key as a QR code
page-key-about = Scan this with the other device, or type the key there. Show it to nobody: whoever has it can play as you.
page-no-key = The server cannot make a key just now. Try again soon.
page-have-key = A key from another device
page-log-in = Log in
page-are-you = Are you { $name }?
page-yes-own = Yes, on my own device
page-yes-shared = Yes, on a shared computer
page-shared-about = You are logged out a few minutes after you close the page.
page-login-ends = Your login here ends { $time } after you close the page. “Not me”, under your name, ends it at once.
page-login-ended = The last login in this browser has ended. Log in with your key.
page-key-void = Your key no longer works. Ask your teacher for a new one.
page-link-refused = That link logs nobody in on this browser. To log in, type your key.
page-no-key-here = Your key is not shown on a shared computer.
page-forget-guest = Forget { $name }?
page-forget-guest-about = Only this guest's key brings back their name and their games. If they are yours, write the key down first.
page-show-guests-key = Show the key of { $name }
page-forget = Forget
page-whose-games = Are these games yours?
page-whose-games-about = Games played in this browser as { $guest }: { $count }. If they are yours, they go to { $name }.
page-games-are-mine = Yes, they are mine
page-games-are-not-mine = No, start without them
page-replaces = This browser then forgets { $name }. Only that player's own key brings them back.

## The page: races

page-race = Race
page-race-about = Everybody gets the same board at once. The fewest moves wins.
page-open-race = Open a race
page-open-rooms = Open rooms
page-no-rooms = No room is open. Open one, and call your friends.
page-have-code = Have a code?
page-race-code = Race code
page-join = Join
page-enter = Go back in
page-racers = Racers: { $count }
page-more-racers = And { $count } more
page-lobby = waiting to start
page-running = running
page-over = over
page-invite = Others scan this, or open the link.
page-name-tip = Take a name, so that the others know you
page-start = Start the race
page-end = End the race
page-rematch = Rematch
page-waiting-for = Waiting for { $name } to start the race.
page-now-opener = You now start and end this room's races.
page-only-watch = Only watch
page-time-limit = Time limit
page-time-left = Time
page-add-bot = Add a bot
page-bot = bot
page-easy = Easy
page-medium = Medium
page-hard = Hard
page-put-out = Put { $name } out
page-standings = Standings
page-place = Place
page-your-place = Place { $place } of { $of }
page-race-over = The race is over
page-waiting-for-others = Your place comes when the race ends.
page-result-removed = The host has removed your result from this race. It gets no place and no points.
page-waiting-status = ready
page-racing-status = racing
page-away-status = away
page-won-status = finished
page-lost-status = lost
page-left-status = left
page-unfinished-status = unfinished

## The page: duels

page-duel-about = Two players, one board. Your miss is the other's clue.
page-duel-rules = A treasure is yours, and you dig again. An empty cell shows both of you how many of its 8 neighbours hold a treasure, and passes the turn. More than half of the treasures wins. A dig not made in 30 seconds is made at random.
page-odd-treasures = A duel takes an odd number of treasures.
page-seeking = Waiting for an opponent…
page-awaiting = Waiting for { $name } to accept…
page-or-a-bot = Or duel a bot now
page-invite-somebody = Invite somebody
page-duel-name = Duel { $name }
page-invited = { $name } invites you: { $game }
page-accept = Accept
page-decline = Decline
page-rated = rated
page-unrated = unrated
page-theirs = the other's treasure
page-their-last = the other's last dig
page-give-up = Give up
page-opponents-turn = Their turn
page-new-opponent = New opponent
page-rating = Rating
page-rating-change = Change
page-by-rating = By rating
page-rating-tip = Duels between registered players are rated.
page-duel-won = won
page-dug = The dig
page-through-the-duel = Your chance to win through the duel

## The page: rankings and progress

page-today = Today
page-average = Average
page-bots = Bots
page-today-about = Each player's best of the day.
page-average-about = Registered players, by their latest ranked games. A game that is given up counts too.
page-skill = Skill
page-skill-about = Registered players, by the mean cost of their latest ranked games: the moves that their choices added, whatever luck did. Lower is better. It takes 5 games.
page-bots-about = Programs, by their averages.
page-my-class = My class
page-class = class { $name }
page-refresh = Refresh
page-me = Me
page-progress = Progress
page-games = Games: { $count }
page-best = Best
page-place-today = Place today
page-by-average = By average
page-games-needed = Games until an average: { $count }
page-streak = Daily streak
page-lower-is-better = Latest ranked games. Lower is better.
page-recent-scores = Scores, the oldest first: { $scores }

## The page: registering

page-register = Register
page-own-a-name = Make a name yours
page-register-about = A registered name is yours alone. It gives you an average, the daily board and challenges.
page-keep-name = Keep the name { $name }, and get an average and the daily board.
page-name-taken = That name is taken. Pick another, or log in with your key if it is yours.
page-name-owned = A guest cannot be { $name }. If that name is yours, log in.
page-name-fixed = Your name is on a class list, so only the host can change it.
page-name-is-yours = The name { $name } is yours
page-write-it-down = Write this key down, and show it to nobody. It is how you log in again: there is no password.
page-written-down = I have written it down
page-own-device = This is my own device
page-browser-keeps = You stay logged in on this browser.
page-i-have-a-key = I have a key
page-members-only = Only those whom the host has added play here. Log in with the key that you were given.

## The page: challenges

page-challenges = Challenges
page-challenge = Challenge
page-challenge-about = One secret board, and one try for each registered player.
page-boards = Boards
page-own-boards = { $games } of their own
page-shared-board = one for all
page-next-board = Game { $number } of { $games }
page-challenge-code = Challenge code
page-open-challenge = Open a challenge
page-open-for = For how long?
page-open-it = Open
page-daily = Today's board
page-daily-of = The board of { $day }
page-homework = Homework of { $name }
page-challenge-by = Challenge by { $name }
page-to-go = { $time } to go
page-has-closed = closed
page-one-try = one try
page-played = played
page-trying-status = playing
page-tried = You have had your one try.
page-too-late = This challenge has closed.
page-still-secret = The review waits until the challenge closes.
page-copy = Copy
page-copied = Copied.
page-copy-by-hand = The text is selected. Copy it with your browser's own command.

## The page: running a room

page-join-late = Join with the time that is left
page-waiting-for-host = Waiting for the host to start the race.
page-run-room = Running the room
page-next-game = Next game
page-up-next = Next: { $game }
page-time-to-go = Time to go
page-newcomers = New for the next race: { $count }
page-lock = Lock
page-unlock = Unlock
page-locked = locked
page-lock-about = Nobody new can join a locked room.
page-putting-out = { $name } is put out of the room, and stays out until you allow them back.
page-is-put-out = Put out: { $name }
page-admit = Let back in
page-ending-race = The race ends for everybody, also for those who have not finished.
page-leaving-as-opener = If you leave, you no longer run this room.
page-leaving-room = That takes you out of room { $code } and its next race.
page-sitting-out = You would only watch the coming race, and not be in it.
page-last-race = The last race
page-by-place = By place
page-by-name = By name
page-overall = Overall
page-points = Points
page-your-overall = Overall: { $place } of { $of }
page-leader = { $name } leads. Points: { $points }
page-no-such-race = No race or challenge has that code. Check its letters.
page-nobody-races = Nobody is in the race yet. Wait for somebody to join, or add a bot.
page-name-given = The host has changed your name to { $name }.
page-you-are-host = You are the host.
page-open-host-console = Open the console
page-no-longer-host = You no longer have the host's rights.
page-token-again = Type the token again.
page-list-first = A rank counts only in a list that this box has just shown. Show one first, as with `scores`.
