### English. The files of this folder say which messages there are, and their comments explain them.
### The syntax is Fluent (https://projectfluent.org). Keep a paragraph on one line: the server
### wraps it. What is in `backticks` is typed by the player, and is never broken.

## This language

# In the page's list of languages.
language-name = English
# On the first screen of the other languages. Keep it in ASCII.
language-offer = lang en (English)
# What `lang` takes for this language besides its code, in whatever language.
language-words = english, inglise, ingilizce

## The words that commands start with
## Spellings are divided by commas. Those of every language work for every player, so none may
## mean two things. Case and accents do not matter, and a verb may be two words.

verb-dig = dig
verb-hotcold = hotcold, hot cold
verb-championship = championship
verb-hunt = hunt
verb-duel = duel
verb-mark = mark, m, flag
verb-again = again, rematch
verb-resume = resume
verb-key = key
verb-login = login, log in
verb-logout = logout, log out
verb-register = register
verb-me = me
verb-history = history
verb-yes = yes, y
verb-no = no, n
verb-scores = scores, leaderboard
verb-clear = clear
verb-restore = restore
verb-name = name
verb-lang = lang, language
verb-view = view
verb-color = color, colour
verb-keys = keys
verb-glyphs = glyphs
verb-trail = trail
verb-news = news
verb-help = help, ?
verb-rules = rules
verb-menu = menu, leave, give up
verb-quit = quit, exit, q
verb-admin = admin
verb-announce = announce
verb-kick = kick
verb-ban = ban
verb-unban = unban
verb-remove = remove
verb-top = top
verb-stats = stats
verb-who = who
verb-race = race
verb-races = races
verb-join = join
verb-start = start
verb-end = end
verb-limit = limit
verb-bot = bot
verb-standings = standings
verb-finish = finish
verb-tournament = tournament
verb-ready = ready
verb-resign = resign
verb-champions = champions
verb-challenge = challenge
verb-challenges = challenges
verb-daily = daily
verb-watch = watch
verb-replay = replay
verb-next = next, forward
verb-back = back, b, previous, prev
verb-first = first
verb-last = last
verb-stop = stop
verb-odds = odds
verb-hint = hint
verb-review = review
verb-retry = retry
verb-practice = practice, practise
verb-puzzle = puzzle
verb-lock = lock
verb-unlock = unlock
verb-admit = admit
verb-room = room
verb-close = close
verb-rename = rename
verb-undo = undo
verb-wall = wall
verb-members = members
verb-extend = extend
verb-withdraw = withdraw
verb-giveback = give back
verb-pass = pass

## The other words of commands
## Each spelling is one word. `word-help-` are the topics of `help` that are no command.

word-all = all
word-seed = seed
word-at = at
word-game = game
word-games = games
word-class = class
word-player = player
word-auto = auto
word-rounds = rounds, round
word-knockout = knockout
word-swiss = swiss
word-roundrobin = roundrobin
word-today = today
word-skill = skill
word-average = average, averages
word-bots = bots
word-rating = rating, ratings
word-days = day, days
word-hours = hour, hours
word-up = up
word-down = down
word-left = left
word-right = right
word-on = on
word-off = off
word-plain = plain
word-compact = compact
word-screen = screen
word-json = json
word-vi = vi
word-arrows = arrows
word-ascii = ascii
word-unicode = unicode
word-easy = easy
word-medium = medium
word-hard = hard
word-help-commands = commands
word-help-coach = coach
word-help-player = player
word-help-rankings = rankings
word-help-settings = settings
word-help-keys = keys
word-help-admin = host
word-help-scores = scores

## The games and the menu
## A game's name must also be one of its verb's spellings.

game-championship = championship
game-hunt = hunt
game-duel = duel
game-dig = dig
game-hotcold = hotcold

menu-dig = Minesweeper reversed: find every treasure in few digs
menu-hotcold = each dig tells how far the nearest treasure is
menu-championship = five growing boards, one total
menu-hunt = walk to five guarded diamonds by their distances
menu-duel = two players, one board, by turns
# $offers is the language-offer of each other language.
menu-languages = Language: { $offers }.
menu-welcome = Welcome to treasured, a treasure hunt for everybody on this network.
menu-tips = Type a number to play. Also: help, scores, races, who, quit.

## The start of a game

# $stakes, here and below, is one of the stakes- messages.
started-resumed = Welcome back to { $game }: { $stakes }.
started-new = New game, { $game }: { $stakes }.

stakes-ranked = ranked
stakes-race = a race
stakes-challenge = a challenge, with one try
stakes-own-board = a challenge, on a board of your own
stakes-coached = practice with the coach, unranked
stakes-duel = unrated
stakes-rated-duel = rated
stakes-practice = practice, unranked
stakes-no-table = unranked, as the leaderboard has no room for another table
stakes-unstored = unranked and not stored, as too much is waiting for the server's disk

rules-championship = Five boards in a row. Your score is the sum of their digs.
rules-dig = Find every treasure (+) in the fewest digs. An empty cell shows how many of its 8 neighbours hold a treasure, found or not. Type a row and a column to dig, like `0 2`. `mark 0 2` notes a cell as empty, for free.
rules-hotcold = Find every treasure (+) in the fewest digs. An empty cell shows the distance to the nearest treasure in steps: rows apart plus columns apart. Collected treasures still count, so numbers never change. Type a cell: `0 2`.
rules-hunt = Walk the hunter (H) to 5 hidden diamonds in the fewest steps, by their distances. A hidden guard stands next to each: meeting one sends you back to the start and costs a life. Step with the arrow keys, or type w a s d.
rules-duel = Dig by turns, like `0 2`. A treasure is yours, and you dig again. An empty cell shows both of you how many of its 8 neighbours hold a treasure, and passes the turn. More than half of the treasures wins.

## Moves, and the end of a game

move-treasure = TREASURE!
move-empty = Nothing at { $row },{ $col }. It shows { $clue }.
move-diamond = DIAMOND! Number { $number } is found.
move-caught-out = Caught by a guard at { $cell }, with no life to spare.
move-caught =
    { $lives ->
        [one] Caught by a guard at { $cell }! Back to the start, with { $lives } life left.
       *[other] Caught by a guard at { $cell }! Back to the start, with { $lives } lives left.
    }
move-last-life = Careful: the next capture loses the hunt.
move-marked = Marked { $cell }.
move-unmarked = Lifted the mark from { $cell }.

finished-round = Round { $number } took { $digs } digs. On to the next board!
finished-lost = The hunt is lost.
finished-hunt = All five diamonds, in { $score } steps!
finished-field =
    { $score ->
        [one] Every treasure is found, in { $score } dig!
       *[other] Every treasure is found, in { $score } digs!
    }

count-steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
count-digs =
    { $count ->
        [one] { $count } dig
       *[other] { $count } digs
    }
count-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }

## Signs on the board
## Each sign is one character of ASCII.

# One for each diamond, when the layout is shown.
sign-diamonds = 12345
sign-found = D
sign-guard = G
legend-trail = o: walked, D: diamond found, G: guard met
legend-both = o: walked, { fact-legend }
legend-missed = $: treasures not found

## Fact lines
## Programs read these, so a released one never changes.

fact-field = digs: { $digs }, treasures left: { $left }
fact-hunt = steps: { $steps }, lives: { $lives }, diamonds left: { $left }
fact-round = round: { $number } of { $rounds }, total: { $total }
fact-rounds = rounds: { $scores }
fact-diamond-found = found
fact-legend = 1-5: diamonds, G: guards
fact-lost = result: lost
fact-won = result: won
fact-score = score: { $score }
# Each of $d1 to $d5 is a number, or fact-diamond-found.
fact-distances = distances: 1: { $d1 }, 2: { $d2 }, 3: { $d3 }, 4: { $d4 }, 5: { $d5 }
fact-resume-code = resume code: { $code }
fact-same-board = same board: { $deal }
fact-game-id = game id: { $id }
fact-key = key: { $key }
fact-rank = rank: { $rank }
fact-no-rank = rank: none
fact-race-code = race code: { $code }
fact-tournament-code = tournament code: { $code }
fact-champion = champion: { $name }
fact-place = place: { $place } of { $of }
fact-overall = overall: { $place } of { $of }
fact-best = best: { $best }
fact-today = today: { $rank } of { $of }
fact-average = average: { $average }
fact-average-place = by average: { $rank } of { $of }
fact-streak = streak: { $streak }
fact-challenge-code = challenge code: { $code }
fact-hint = hint: { $play }
fact-usual = usual: { $usual }
fact-cost = cost: { $cost }
fact-luck = luck: { $luck }
fact-par = par: { $par }
fact-duel = duel: { $own } to { $other }
fact-turn = turn: { $whose }
turn-yours = yours
turn-theirs = theirs
fact-seconds-left = seconds left: { $seconds }
fact-rating = rating: { $rating }
fact-rating-change = rating change: { $change }
fact-rating-place = by rating: { $rank } of { $of }

## Prompts
## The server adds "> ".

prompt-menu = menu
prompt-dig = dig (row, column)
prompt-step = step (w a s d)
prompt-lobby = race (start)
prompt-race-over = race (replay 1, again, menu)
prompt-race = race
prompt-tournament = tournament
prompt-tournament-start = tournament (start)
prompt-tournament-ready = tournament (ready)
prompt-their-turn = their turn
prompt-duel = duel (bot easy, menu)
prompt-watching = watching (stop)
prompt-replaying = replay (next, back, stop)
prompt-variant = championship of 1 dig or 2 hotcold
prompt-name = your name
prompt-again = play again? (y/n)
prompt-confirm = are you sure? (y/n)
prompt-size = rows, columns, treasures (Enter takes { $usual })

## Tables, players and the host's figures
## A `-command` is what a player types to see the list.

# $kind (dig, hotcold, championship, hunt) and $size (8x8, 10) are there for grammar.
table-heading = Leaderboard of { $game }
table-empty = No results yet.
table-others = Other tables have results: `scores all` lists them.
table-list = Tables, each with its best result: { $total }
table-list-command = scores all
table-all = Every table
ranking-today = Today's best in { $game }
ranking-average = Averages in { $game }
ranking-bots = Programs' averages in { $game }
ranking-rating = Ratings in { $game }
ranking-bots-rating = Programs' ratings in { $game }
ranking-skill = Skill in { $game }
ranking-bots-skill = Programs' skill in { $game }
ranking-about-skill = Skill is the mean cost of a registered player's last { $games } ranked games, once there are { $least }: the moves that their choices added, whatever luck did. Lower is better, and +/- is the margin of doubt.
ranking-skill-word = skill
ranking-bots-skill-word = skill bots
ranking-of-class = { $heading }, class { $class }
ranking-about-averages = An average is of a registered player's last { $games } ranked games, less the best and the worst.
ranking-command = scores
ranking-today-word = today
ranking-average-word = average
ranking-bots-word = bots
ranking-rating-word = rating
ranking-class-words = class { $class }
standing-games-needed =
    { $games ->
        [one] Your average takes { $games } more game.
       *[other] Your average takes { $games } more games.
    }
me-guest = { $name }, a guest. With `register` you own a name, and get an average.
me-registered = { $name }, registered
me-program = { $name }, a program
me-in-class = { $name }, class { $class }
me-games = games: { $games }
me-average = average: { $average } ({ $rank } of { $of })
me-rating = rating: { $rating } ({ $rank } of { $of })
me-games-needed = games until an average: { $games }
me-recent = latest, lower is better: { $scores }
me-skill = skill: { $cost } ({ $rank } of { $of })
me-skill-games-needed = ranked games until a place by skill: { $games }
me-costs = costs: { $chart }, { $trend }
me-puzzle-tip = `puzzle` gives you one of your costly moves to try again.
cost-told = Your choices in game { $id } cost { $cost }.
cost-given-up = Game { $id } cost { $cost }. You did not win it unaided, so the rest counts as played at random.
page-commonest = Your commonest mistake of late: { $mistake } ({ $times }x).
page-better-trend = getting better
page-worse-trend = getting worse
page-unclear-trend = no clear trend
page-used-up-mistake = digging beside a number that already has its treasures
page-too-near-mistake = digging nearer to a number than it allows
page-ruled-out-mistake = digging a cell that the numbers together rule out
page-unlikely-mistake = passing over a much likelier cell
page-no-opening-mistake = passing over a likely 0
page-uninformative-mistake = a move that tells too little
page-endgame-mistake = a slow way to the last treasures
page-risk-mistake = a needless risk of meeting a guard
page-known-guard-mistake = walking into a certain guard
page-wrong-way-mistake = a step away from the shortest way
me-command = me

who-heading = Players here: { $total }
who-you = { $name } (you)
who-command = who
history-heading = Games of { $name }: { $total }
history-abandoned = abandoned
history-ranked = ranked
history-race = race
history-challenge = challenge
history-unranked = unranked
history-removed = removed
history-tip = `replay game { $id }` shows one, and `review game { $id }` asks the coach about it.
history-command = history
who-playing = { $game }: { $moves }, found { $found } of { $all }
who-at-menu = at the menu
who-watching = watching
who-racing = race { $code }, { $game }

list-page = Page { $number } of { $pages }. `{ $command } { $next }` shows the next.
list-last-page = Page { $pages } is the last.

stats-disk-failing = FAILING
stats-disk-ok = ok
stats-uptime = uptime
stats-players = players
stats-parked-games = parked games
stats-races = races
stats-tables = tables
stats-connections = connections
stats-refused = refused
stats-games-started = games started
stats-games-finished = games finished
stats-moves = moves
stats-disk = disk
stats-bans = Banned addresses: { $count }

## Races

race-rooms = Open rooms: { $total }. `join CODE` enters one, and `race dig` opens your own.
race-list-command = races
race-heading = Race { $code }, { $game }: { $phase }
race-you = (you)
race-more = And { $more } more, whom `standings` shows.
race-newcomers = New for the next race ({ $count }): { $latest }. `again` opens it.
race-opener = Opener: { $opener }. Time limit: { $limit }. Others type `join { $code }`.
race-hosted = The host runs this room. Time limit: { $limit }. Others type `join { $code }`.
race-locked = The room is locked. Time limit: { $limit }.
race-last = Last race, { $game }
race-overall = Overall points
race-lobby-tip = Enter shows who has come since.
race-progress = You are number { $place } of { $of } for now, with { $left } to go.
race-racers = racers: { $count }
race-found = { $found }/{ $all } found

phase-running = { $left } to go
phase-lobby = waiting to start
phase-over = over

status-waiting = ready
status-racing = racing
status-away = away
status-won = finished
status-lost = lost
status-left = left
status-unfinished = unfinished
offer-daily = Today's board is { $game }. Type `daily` for your one try.
offer-daily-played = You have played today's board. `daily` shows its table.
offer-homework = Homework: { $game }, { $left } to go. Type `join { $code }`.
offer-challenge = Your challenge: { $game }, { $left } to go. Type `join { $code }`.
challenge-opened = It is open for { $left }. Each registered player has one try, with `join { $code }`, and `standings { $code }` shows its table.
homework-opened = It is open for { $left }. Each pupil of { $class } has one try, with `join { $code }`, and `standings { $code }` shows its table.
challenge-games-opened = It is open for { $left }. Each registered player gets boards of their own ({ $games }), one at each `join { $code }`, and `standings { $code }` shows its table.
homework-games-opened = It is open for { $left }. Each pupil of { $class } gets boards of their own ({ $games }), one at each `join { $code }`, and `standings { $code }` shows its table.
challenge-go-on = You have played { $played } of { $games }. `join { $code }` goes on.
challenge-game =
    { $games ->
        [one] { $game } (1 game)
       *[other] { $game } ({ $games } games)
    }
page-own-boards-about = Each player has boards of their own ({ $games }). Those who play them all are ranked by mean cost, and lower is better.
challenge-list = Open challenges: { $total }. `join CODE` plays one, and `standings CODE` shows its table.
challenge-list-command = challenges
challenge-table-command = standings
challenge-heading = Challenge { $code } ({ $origin }), { $game }: { $phase }
challenge-closed = closed
origin-daily = daily, { $day }
origin-homework = homework of { $class }
origin-player = by { $name }
origin-host = by the host
try-playing = playing
try-played = played
time-minutes = { $minutes } min
time-hours = { $hours } h { $minutes } min
time-days = { $days } d { $hours } h
share-line = treasured { $day }, { $game }: { $result }, streak { $streak }
share-ranked = { $score }, place { $rank } of { $players }
share-unsolved = not solved

## Duels

duel-seeking = Waiting for an opponent in { $game }.
duel-invitation-sent = { $name } is invited to { $game }, and has a minute to answer.
duel-bot-tip = Or play at once: `bot easy`, `bot medium` or `bot hard`.
duel-invited = { $name } invites you to { $game }. `duel { $whom }` accepts, and `duel no` declines.
duel-invitation-lapsed = The invitation to a duel no longer stands.
duel-rematch-lapsed = { $name } did not answer, so your request for a rematch has lapsed.
duel-you-declined = You have declined. `duel off` refuses all invitations.
duel-invitable = Others may invite you to a duel.
duel-uninvitable = Nobody may invite you to a duel. `duel on` undoes this.
duel-declined = Your invitation was declined.
duel-unanswered = No opponent came. `duel bot easy` starts at once.
duel-withdrawn = Your opponent left just as the duel began, so it does not count.
duel-deserted = The duel's room has closed.
duel-you = you
duel-legend = + { $own }, # { $opponent }. It takes { $to_win } to win.
duel-last-digs = { $opponent } last dug: { $cells }
duel-hurry = Hurry: in { $seconds } s your dig is made at random.
duel-late = Your time ran out, so this dig was made at random.
duel-late-last = Your time ran out again, so this dig was made at random. The next time, you lose.
duel-opponent-late = { $name } ran out of time, so this dig was made at random.
duel-opponent-renamed = Your opponent is now { $name }.
duel-leaving = That would give up your duel, which then counts as lost.
duel-provisional = Your rating is provisional: it takes more duels to be sure.
duel-review-heading = Review of { $game }: { $own } to { $other }
duel-review-recap = It turned at dig { $number }. `review { $number }` shows that, as it does any dig.
# The rest of this part is the same on the page and in a terminal.
page-duel = Duel
page-to-win = { $count } to win
page-your-turn = Your turn
page-their-turn = { $name } is to dig
page-their-miss = { $name } dug { $cell }. It shows { $clue }.
page-their-treasure = { $name } found a treasure at { $cell }.
page-opponent-here = { $name } is here.
page-opponent-away = { $name } has lost the connection, and may come back.
page-opponent-left = { $name } has left.
page-winner = { $name } has won
page-won-by-treasures = You have won against { $name }!
page-won-by-time = You have won: { $name } ran out of time three times in a row.
page-won-by-leaving = You have won: { $name } has given up.
page-lost-by-treasures = { $name } has won this one.
page-lost-by-time = { $name } has won: your time ran out three times in a row.
page-lost-by-leaving = { $name } has won: you have given up.
page-duels-won = Duels won: { $own } to { $other }.
page-rematch-asked = Waiting for { $name } to agree to a rematch.
page-rematch-wanted = { $name } wants a rematch.
page-against = against { $name }
page-seeks-duel = { $game }: waiting for an opponent
page-is-duelling = { $game } ({ $code }): { $own } to { $other }
page-ratings = Ratings
page-rating-about = Duels on the usual board between registered players are rated. A ? marks a rating that is still provisional.
page-never-turned = No single dig turned this duel.
page-turned-at = The duel turned at dig { $number }.
page-your-dig = Dig { $number } was yours: { $cell }, with odds of { $odds }.
page-their-dig = Dig { $number } was the other's: { $cell }, with odds of { $odds }.
page-dig-opened = It was a 0, and handed over a whole patch of numbers.
page-dig-missed = It missed, and handed over a { $clue }.
page-dig-hit = It was a treasure.
page-chance-went = Your chance to win went from about { $was } to { $now }.
page-better-dig = The coach would have dug { $better }.
page-no-better-dig = The coach sees no clearly better dig.
page-the-other = other
page-chance-to-win = to win

## The coach

odds-percent = { $number }%
odds-hunt = Each cell's chance of a diamond, as an estimate from the distances so far.
odds-exact = Each closed cell's exact chance of treasure.
odds-estimated = Each closed cell's chance of treasure, as an estimate: there is too much to count.
cell-odds-counted = { $cell } has a treasure in { $with_treasure } of the { $all } layouts that fit: { $odds }.
cell-odds-sole-empty = Only one layout fits, and it has no treasure at { $cell }.
cell-odds-sole-treasure = Only one layout fits, and it has a treasure at { $cell }.
cell-odds-of-many = { $cell } has a treasure in { $odds } of the layouts that fit. Their number has { $digits } digits.
cell-odds-estimated = { $cell } has a treasure in about { $odds } of the layouts that fit. There are too many to count.
cell-odds-hunt = { $cell } has a diamond in about { $odds } of the layouts that fit the distances so far.

hint-estimate = { $odds } (an estimate)
hint-forced = Certain: the { $shows } at { $clue } has no other cell left that could explain it.
hint-certain = Certain: every layout that fits the numbers has a treasure there.
# $odds, here and below, is odds-percent or hint-estimate.
hint-likeliest = { $odds }, and no cell is likelier.
hint-informative = { $odds }, and it splits the possibilities best for its odds.
hint-opening = { $odds }, but it may well be a 0, which opens more for free.
hint-searched = { $odds }, and over all layouts that still fit, it leads to the fewest digs.
hint-towards = It leads towards diamond { $diamond }. The risk of a guard there is { $odds }.
hint-locating = It narrows down where the diamonds are. The risk of a guard there is { $odds }.
hint-detour = It is the best way on, given the risks. The risk of a guard there is { $odds }.
hint-or = or
hint-many-cells = { $number }: { $count } cells fit
hint-diamonds = Diamond { $diamonds }.
hint-guards = Cells that may hide a guard, nearest first: { $guards }

review-won = won
review-lost = lost
review-unfinished = left unfinished
# $ending is one of the three above, and $score is count-digs or count-steps.
review-heading = Review of { $game }: { $ending }, after { $score }
review-retry = `retry { $number }` lets you try it again.
review-way-back = `retry { $number }` tries it once more, and `review` leads back.
review-distances = The distances then: { $distances }
review-recap = Move { $number } cost the most, { $cost }. `review { $number }` shows it, as it does any move, and `retry { $number }` plays it again.
review-round = Round { $number }: { $score }, the coach { $par }, cost { $cost }, luck { $luck }
review-column-step = step
review-column-risk = risk
review-column-met = met
review-column-dig = dig
review-column-odds = odds
review-column-found = found
review-column-cost = cost
review-treasure = treasure
review-diamond = diamond
review-guard = guard
review-wasted = wasted
review-better = better: { $play }
review-more = And { $more } more.
review-estimates = ~ marks an estimate.
# The review's sentences, from here to page-compared, are the same on the page and in a terminal.
page-amount-digs = { $amount } digs
page-amount-steps = { $amount } steps
page-good-luck = luck saved { $luck }
page-bad-luck = bad luck added { $luck }
page-no-luck = luck made no difference
# $usual is one of the first two above, and $luck one of the next three.
page-sum = The coach usually needs { $usual }, the player's choices added { $cost }, and { $luck }: that makes { $score }.
page-sum-unfinished = The coach usually needs { $usual }, the player's choices added { $cost }, and { $luck }: that makes the { $score } that were played and about { $rest } more to finish.
page-rounds-begun = Only the rounds that were begun are counted.
page-hinted-par = On this very board, the coach took { $par }.
page-hurried-par = On this very board the coach took { $par }, but to keep to its budget it finished by a quicker, weaker method.
page-lost-par = The coach lost this very hunt, at step { $par }.
page-unjudged = To keep to its budget, the coach did not judge the last moves ({ $count }). What they lost counts as cost.
page-flawless-praise = Well played: every choice was as good as the coach's, or nearly.
page-sound-praise = Well done: { $moves } of the { $of } choices were as good as the coach's, or nearly.
page-farsighted-praise = Move { $number } passed over a likelier cell for one that told more, just as the coach would.
page-deduced-praise = { $treasures } treasures were dug as soon as the numbers had made them certain.
page-careful-praise = No step took a needless risk.
# $own, $better and $was, here and below, are a cell or a direction.
page-lesson = Move { $number } cost { $cost }. The choice was { $own }, and { $better } was better.
page-no-lesson = Move { $number }: the choice was { $own }, which was as good as the coach's, or nearly.
page-used-up-one-reason = The 1 at { $clue } already had its treasure, so { $cell } was empty.
page-used-up-reason = The { $shows } at { $clue } already had all its treasures, so { $cell } was empty.
page-elsewhere-reason = The other numbers showed which cells make up the { $shows } at { $clue }, so { $cell } was empty.
page-too-near-reason = The { $shows } at { $clue } says that no treasure is nearer than { $shows } steps. { $cell } was nearer, so it was empty.
page-ruled-out-reason = A treasure at { $cell } could not have fitted all the numbers at once, so it was empty.
page-certain-treasure = { $better } was a certain treasure.
# $own and $other, here and below, are percentages.
page-likelier-reason = { $better } was much likelier to hold a treasure: { $other } against { $own }.
page-opening-reason = { $better } could well be a 0 ({ $chance }), and a 0 opens a whole patch for one dig.
page-corner-reason = { $better } could well be a 0 ({ $chance }), and would then have opened the corner. With only three neighbours, a corner is often a 0.
page-telling-reason = { $better } would have told more. It rules out about { $other } of the ways that the treasures could lie, and the chosen cell about { $own }.
page-searched-reason = Of all the ways that the treasures could still lie, { $better } finds the true one in fewer digs.
page-last-life-reason = With no life to spare, a guard loses the whole hunt. That risk was { $own } on the chosen way, and { $other } for a step { $better }.
page-known-guard-reason = A guard was certain there, so this step could only lead back to the start.
page-risky-reason = The risk of a guard was { $own } on the chosen way, and { $other } for a step { $better }.
page-towards-reason = A step { $better } led towards diamond { $diamond }, on the shortest way round.
page-locating-reason = A step { $better } would have told more about where the diamonds are.
page-detour-reason = A step { $better } began the best way on, given the risks.
page-retrying = This is the board just before move { $number }, where the choice was { $was }. Choose again.
page-same-change = That is the same move as before.
page-best-change = Well chosen!
page-better-change = That is better, but not yet the best.
page-alike-change = That is no better and no worse.
page-worse-change = That is worse than before.
# $change is one of the five above.
page-compared = { $change } Your new choice, { $own }, costs { $cost }. The first, { $was }, cost { $before }.
page-good-comment = Coach: { $own } was a good choice.
page-costly-comment = Coach: { $own } cost { $cost }, and { $better } was better.
page-puzzle-about = Here you once made a costly move. Find a better one.
page-puzzle-right = { $own } is as good as the coach's choice, or nearly. In the game you chose { $was }, which cost { $cost }.
page-puzzle-missed = { $own } costs { $cost }, and { $better } was better.
page-puzzle-solved = The puzzle is solved.
page-puzzle-returns = This puzzle comes back in { $days } days.
puzzle-next = `puzzle` gives you the next one, or you can play on.
page-played-by = This is a game of { $name }.
page-named-dig = Dig { $number } was made by { $name }: { $cell }, with odds of { $odds }.
page-named-chance-went = The chance that { $name } wins went from about { $was } to { $now }.

## Answers and notices

event-replaying = Replay of { $name }, { $game }: move { $at } of { $of }
event-name-set = You are now { $name }.
event-lang-set = The language is English.
event-view-set = The view is { $view }.
# $on, here and below, is switch-on or switch-off.
event-color-set = Colour is { $on }.
event-keys-arrows = The screen is played with the arrows, and letters go to the command line.
event-keys-vi = The screen is played with hjkl, and `:` opens the command line. `:keys arrows` undoes this.
event-glyphs-ascii = You are sent only ASCII.
event-glyphs-unicode = You are sent Unicode. If it looks wrong, type `glyphs ascii`.
event-glyphs-auto = You are sent ASCII or Unicode, by what your terminal says of itself.
event-trail-set = The trail is { $on }.
event-news-set = News is { $on }.
event-watchable = Others may watch your games.
event-unwatchable = Nobody may watch your games. `watch on` undoes this.
event-cancelled = Nothing has changed.
question-way-back = `no` goes back.
event-leaving-game = That would abandon your ranked game.
event-given-up = `review` asks the coach about the game that you gave up.
event-leaving-race = That would take you out of the race.
event-unranking = The coach's help makes this game unranked.
event-counts-as = In your average it would count as { $score }.
event-leaving-challenge = That would end your only try at this challenge.
event-leaving-own-board = That would give up one of your games in this challenge. The rest of it would count as played at random.
event-try-expired = The challenge is over, so your try has ended.
event-game-expired = The game that you left has expired, and counts as given up.
# $date is like 2026-10-28, and $time like 18:00.
event-closes-at = It closes on { $date } at { $time }.
event-challenge-closed = Challenge { $code } is closed. A try that has begun may go on for an hour.
event-withdrawing = This deletes challenge { $code } and its table for good.
event-challenge-withdrawn = Challenge { $code } is withdrawn.
event-try-given-back = { $name } has a new try at challenge { $code }.
event-pass = `login` takes this pass in place of your key: { $pass }
event-owner = That belongs to { $name }.
event-game-waits = Your game waits for you: `login` and your key brings you back to it. A try waits until its challenge closes, and another game for 30 days.
event-registered = The name { $name } is now yours. Your ranked games from here on make an average, which `me` shows.
event-registered-program = { $name } is now a program, for good. `scores bots` ranks programs by their averages.
event-name-owned = { $wanted } is not a guest's to take, so you are { $name }. If you have registered it, type `login` and your key.
event-register-tip = To keep the name { $name } for yourself, type `register`. That also gives you an average, and the daily board.
event-register-tip-unnamed = To own a name, type `register` and the name, like `register Ada`. That also gives you an average, and the daily board.
event-name-wanted = Top ten! Type your name, or press Enter to keep "{ $name }".
event-table-missed = Not in the top ten this time: that takes fewer than { $to_beat }.
event-tables-full = This result is unranked: the leaderboard has no room for another table.
event-result-not-stored = Sorry, this result could not be saved: the server's disk failed. Tell the host.
event-not-yet-stored = The server's disk has not answered, so this is not stored yet. The server keeps trying, and the rest follows.
event-now-stored = What waited for the disk is stored now.
event-not-kept = Sorry, the server's disk does not answer, so your game may be lost.
event-disk-failing = Host: the data file cannot be written to. Play goes on, and waits in memory. The log has the reason.
event-disk-working = Host: the data file is being written to again.
event-key = Write it down, and show it to nobody: it is told only once. On any connection, `login` and this key makes you this player, just where you were.
event-logged-in = Welcome back, { $name }.
event-logged-out = You are logged out, and are now { $name }.
event-ssh-key-tied = This computer's SSH key now logs you in as { $name }. If others use this computer, type `logout` before you go.
event-ssh-key-untied = This computer's SSH key no longer logs anybody in.
event-clearing = { $tables } would be emptied, for everybody.
# Programs read this. $kind (dig, hotcold, championship, hunt, duel, all) and $size (8x8, 10) are there for grammar.
event-cleared = { $tables } cleared
event-cleared-tip = `restore` undoes this, with the same table named.
# The same holds here.
event-restored = { $tables } restored
event-admin-granted = You have the host's rights on this connection. `help admin` lists them.
event-announced = Announced.
event-kicked = You have kicked { $name } off the server.
event-kicked-from-room = You have put { $name } out of the room. `admit` undoes this.
event-admitted = { $name } may join the room again.
event-address-own = Warning: you share { $address } yourself (players there: { $players }). This connection would stay, but you could not open another.
event-address-shared = Warning: { $players } players share { $address }, and all of them would be put out.
event-banned = Banned { $address }. `unban { $address }` undoes this.
event-unbanned = Unbanned { $address }.
event-removed = Removed the result of { $name }.
event-removed-player = Removed all results of { $name }.
event-removed-tip = `undo` takes that back.
event-undone = The result of { $name } is back.
event-undone-player = The results of { $name } are back.
event-renamed = { $was } is now { $name } everywhere, and cannot change that.
event-name-given = The host has changed your name to { $name }.
event-wall-auto = The wall shows the host's room, or else the largest.
event-wall-scores = The wall shows the tables, and no room.
event-wall-set = The wall shows { $code }.
event-members-only = Only those whom the host has added can now begin a game or join a room.
event-guests-welcome = Anybody may play.
event-taken-over = Your play has moved to another connection, and goes on there.
event-idle = Still there? This idle connection closes in { $left } unless you press Enter.
event-race-opened = Your room is open. Type `start` when everybody is in. Also: `watch` in place of playing, `limit 5m`, `bot easy`, `kick NAME`.
event-joined = You are in. The race begins when its opener starts it.
event-joined-late = You are in, with the time that is left.
event-name-tip = You are still a guest. Type `name` and your name, like `name Ada`.
event-only-watching = You are watching. `join` and the code puts you in the race.
event-now-opener = You are now this room's opener: you `start` and `end` its races.
event-limit-set = The time limit is { $limit }.
event-time-left-set = There is now { $limit } to go.
event-locked = The room is locked: nobody new can join.
event-unlocked = The room is open to newcomers.
event-race-started = The race is on!
event-waiting-for-others = Your place comes when the race ends. `watch` follows the others meanwhile.
event-race-ended = The race is over.
event-rematch = A rematch is open, with everybody here in it.
event-left-room = You have left the room.
event-put-out = You have been put out of the room.
event-room-closed = The room has closed.
event-series-finished = The series is over.
duel-won-by-limit = You have won: the round's time is up, and you lead { $name }.
duel-lost-by-limit = { $name } has won: the round's time is up, and you are behind.
tournament-rooms = Tournaments: { $total }
tournament-heading = Tournament { $code } ({ $format }), { $game }: { $stage }
tournament-opener = Opener: { $opener }. Time for a round: { $limit }. Others type `join { $code }`.
tournament-hosted = The host runs this room. Time for a round: { $limit }. Others type `join { $code }`.
tournament-joined = You are in. You will be told when it is your turn to duel.
tournament-you-meet = Round { $round } of { $rounds }: you meet { $name }.
tournament-your-bye = Round { $round } of { $rounds }: you have a bye, and play no duel in it.
tournament-round-paired = Round { $round } of { $rounds } is on. `standings` shows who meets whom.
tournament-type-ready = The round starts when all are ready, or in { $seconds } seconds. Type `ready`.
tournament-ready = You are ready.
tournament-walkover = Your opponent has left, so you win this round without a duel.
tournament-knocked-out = You are out of the tournament. Stay to watch, or type `menu`.
tournament-now-showing = While you wait: { $name } against { $other }. `stop` hides this.
tournament-not-showing = You stay in the room. `watch` shows others' duels again.
tournament-now-opener = You are now this room's opener: you `start` its tournaments.
tournament-only-watching = You are watching. `join` and the code puts you in the tournament.
tournament-ended = The tournament is over.
tournament-leaving = This leaves the tournament, and you lose each duel that you miss.
champions-heading = { $code }, { $day }: { $title }, players: { $players }
champions-command = champions
champions-tip = `champions` and a code shows its whole table.
event-watching = You are watching { $name }. `stop` ends that.
event-now-playing = The game of { $name }: { $game }.
event-not-playing = Waiting for { $name } to start a game.
event-watch-ended = You are no longer watching { $name }.
event-replay-keys = Step with `next` and `back` (n and b, or the arrows), jump with `first`, `last` or a move's number, and leave with `stop`.

switch-on = on
switch-off = off

view-plain = plain
view-compact = compact
view-screen = screen

unwatchable-left = That player has left.
unwatchable-refused = That player does not want spectators.
unwatchable-racing = That player is in a race, where boards are secret. `watch` takes its code too.
unwatchable-in-challenge = That player is in a challenge, whose board is secret.
unwatchable-private-duel = That player is in a duel with somebody who does not want spectators.

## News, farewells and refusals

news-first-place = { $name } takes first place in { $game }, with { $score }.
news-race-opened = { $name } opens a race of { $game }: join { $code }
news-host-race-opened = The host opens a race of { $game }: join { $code }
news-tournament-opened = { $name } opens a tournament ({ $format }): join { $code }
news-host-tournament-opened = The host opens a tournament ({ $format }): join { $code }
news-announcement = The host says: { $text }

farewell-quit = Goodbye, and come again!
farewell-idle = This connection was idle for too long, and is closing.
farewell-kicked = The host has kicked you off this server.
farewell-how-to-tie = A command after `ssh` ties no SSH key. To be known next time, connect without a command, and type `login` and your key.
farewell-how-to-see-the-wall = The wall needs a terminal that can draw a screen. Connect with `ssh -t`.
farewell-how-to-stay = A command after `ssh` is a whole visit, as a guest. To play on, connect without a command.
farewell-how-to-resume = Your game is kept. Connect again, and type `resume` and that code.

refusal-full = Sorry, the server is full. Try again in a while.
refusal-address-full = Sorry, there are too many connections from your address.
refusal-banned = The host has banned your address.
refusal-closing = The server is shutting down.

## Mistakes

error-line-too-long = That line is too long, and was dropped. The limit is 1024 bytes.
error-bad-encoding = That line is not UTF-8. Set your terminal's encoding to UTF-8, or type in ASCII.
error-no-game = You have no game going. Start one, like `dig 8 8 10` or `hunt`.
error-no-question = There is no yes-or-no question to answer. `help` lists the commands.
error-no-such-choice = The games are numbered 1 to 5. `menu` shows them.
error-size-needed = A board takes three numbers: rows, columns and treasures, like `8 8 10`. { question-way-back }
error-variant-needed = Type 1 for dig or 2 for hotcold.
error-cell-needed = This game is played by digs of two numbers, a row and a column, like `0 2`.
error-already-open = Cell { $cell } is already open. Pick a closed one (.).
error-edge = That step would cross the board's edge, so it is not counted.
error-steps-only = A hunt is played by steps: the arrow keys, or `w` up, `a` left, `s` down, `d` right.
error-game-over = Your game has ended.
error-name-needed = First your result needs a name. Type one, or press Enter to keep the one offered.
error-name-is-command = First your result needs a name. Type one, or press Enter to keep the one offered. `name { $word }` would take that word.
error-name-taken = Somebody has registered that name. Pick another, or if it is yours, type `login` and your key.
error-name-fixed = Your name is from the host, and only the host can change it.
error-already-registered = You are registered already. `name` and another name changes yours.
error-register-full = This server has no room for more registered names. Ask the host to add you.
error-too-many-players = Too many new players have come from your address. You can still play as a guest, or try again later.
error-register-first = That is for registered players. Type `register` and a name, like `register Ada`, or `login` and your key.
error-members-only = Only those whom the host has added play here. Type `login` and your key.
error-no-such-class = No class has that name. The host makes one with `treasured players add`.
error-no-such-challenge = No challenge has that code. `challenges` lists the open ones.
error-too-many-challenges = Too many challenges are open, of yours or in all. `challenges` lists those that you can play.
error-bad-duration = A challenge closes 1 second to 30 days from now, like `challenge hunt 2h` or `challenge dig 7d`.
error-already-played = You have had your one try. `standings` and the code shows its table.
error-all-played = You have played all { $games } of your boards. `standings` and the code shows the table.
error-bad-games = A challenge has 1 to { $most } games, like `challenge dig 7d games 5`.
error-no-costs = Only games that are played alone on up to 256 cells get a cost.
error-no-puzzle = There is no puzzle for you just now. They come from the mistakes in your ranked games, races and challenges.
error-challenge-closed = That challenge has closed. `standings` and its code shows how it went.
error-view-fixed = This connection carries only the JSON view.
error-host-only = Only the host may do that. The host first types `admin TOKEN`.
error-no-undo = A move cannot be taken back. After the game, `retry 7` lets you try move 7 again.
error-host-clears = The tables are shared, so that takes the host's token: type `admin TOKEN`. Or the host can start the server with --anyone-clears.
error-wrong-token = Wrong token. The server says where the right one is when it starts.
error-wrong-code = No game has that resume code. A code has 10 letters and digits, and ends with its game, which expires after a day.
error-wrong-key = That is not the right key. A key has 12 letters and digits, like 7KQ2-M9XW-TD4F.
error-void-key = Your key no longer works. Ask your teacher for a new one.
error-pass-ended = Your login on this computer has ended. Log in again with your key.
error-shared-computer = A key is not shown on a shared computer.
error-has-key = You have a key, and it cannot be told again. `key` and the old one makes a new one.
error-too-many-guesses = Too many wrong tries have come from your address. Try again in a while.
error-nothing-to-restore = There is no clearing to undo there.
error-no-such-rank = The list has no result at that place. `scores` shows the table.
error-not-a-top-ten = The last list was no top ten. `remove` and a rank alone counts in that list, and `scores` shows the top ten.
error-nothing-to-undo = There is no such removal to take back.
error-already-removed = That has been removed already.
error-not-a-host-command = That works only in the game. `help admin` lists the host's commands, and a room's go like `room KQTM start`.
error-no-such-player = Nobody here goes by that. `who` lists the players, and `races` the races.
error-several-players = Several players go by that. Type a number from `who` in its place: { $numbers }
error-not-yourself = That is you.
error-not-banned = That is no banned address. `ban` alone lists them.
error-store-failed = The server's disk failed, so nothing was saved or read. The log has the reason.
error-no-such-race = No room or challenge has that code. `races` and `challenges` list them.
error-too-many-races = Too many rooms are open. Join one from `races`, or try again later.
error-not-in-race = You are not in a race or a tournament. Open one, like `race dig`, or `join` one from `races`.
error-room-full = That room is full.
error-too-many-places = Players at your address hold all the places that one address may have. Some come free when a race ends.
error-barred = You were put out of that room.
error-room-locked = That room is locked. Ask its opener to let you in.
error-not-barred = That player has not been put out of this room.
error-not-the-host = That is the host, whom nobody can put out.
error-race-running = A race is running in this room. That has to wait until it is over.
error-race-not-running = The race is not running. Its opener types `start`, and `menu` leaves the room.
error-opener-only = Only the room's opener or the host may do that.
error-nobody-races = Nobody is in the race yet. Wait for someone to join, or add a `bot`.
error-too-many-bots = A room takes { $most } bots at most.
error-bad-limit = A time limit is between 1 second and 60 minutes, like `limit 5m` or `limit 90s`.
error-no-series = There is no series to finish. It begins with the next race.
error-too-many-tournaments = Too many tournaments are open. `races` lists those that you can join.
error-too-few-players = A tournament needs two players. Wait for someone to join, or add a `bot`.
error-tournament-running = That has to wait until the tournament is over.
error-tournament-not-running = The tournament is not running. Once it is over, `again` opens the next.
error-too-late = That tournament takes no more players. `watch { $code }` follows it.
error-no-duel-now = You are in no duel now. Enter shows how the tournament stands.
error-board-fixed = This room keeps its format and its board. For others, open a new `tournament`.
error-no-such-final = No tournament or series with that code has ended. `champions` lists those that have.
error-too-many-watchers = That player has too many spectators already.
error-only-watching = You are only watching. Type `stop` or `menu` to leave.
error-no-replay = That result has left the table since you saw it. `scores` shows it as it is now.
error-no-such-game = No game that has ended has that id. `history` lists yours.
error-secret-game = That game's board is secret while anybody can still play it, in its race or its challenge.
error-private-game = That game is in no top ten, and it is a pupil's or its player does not want spectators.
error-private-history = A pupil's history is only for the pupil and the host.
error-class-only = That is only for the pupils of its class.
error-board-told = That challenge is over for good, since its board is no secret any more. Open a new one.
error-daily-fixed = A daily board lasts for its day.
error-extend-first = That challenge has closed, so a new try could not be played. Extend it first.
error-no-try = Nobody of that name has a try at that challenge, or they can still go on with it.
error-try-paused = The server's disk is not storing, so your try waits. Nothing is lost: make the move again in a while.
error-still-storing = That game is not on the server's disk yet. Ask again in a while.
error-not-replaying = No replay is open. `replay 1` opens the best game of a table, and `menu` leaves a game.
error-no-finished-game = You have not finished a game here yet. `replay 1` opens the best one of a table.
error-game-not-over = A review comes after the game, or the whole race, has ended.
error-no-such-move = That game has moves 1 to { $moves }.
error-coach-barred = The coach does not advise in a race, a duel or a challenge, or while you watch.
error-coach-busy = The coach is busy. Ask again in a moment.
error-too-many-duels = Too many duels are open. Try again later.
error-not-invitable = That player is busy, or takes no invitation from you now. `duel` alone finds anybody.
error-no-invitation = Nobody is inviting you to a duel. `duel off` refuses all invitations.
error-no-opponent = You have no opponent yet. `bot easy` gives you one at once.
error-not-your-turn = It is not your turn.
error-in-duel = That has to wait until your duel is over. `menu` gives it up.
error-no-second-try = A duel cannot be tried again from the middle. `duel bot hard` starts a new one.
error-off-board = That is off the board: rows go from 0 to { $row }, and columns from 0 to { $col }.

bad-name-length = A name has 3 to 20 characters.
bad-name-bytes = That name has too many parts in its characters, such as marks and joined emoji. Pick a shorter one.
bad-name-control = A name cannot hold control characters, such as Tab, Esc or the arrow keys.
bad-name-bidi = A name cannot hold invisible characters that override the text's direction.
bad-name-invisible = A name cannot hold invisible characters.
bad-name-marks = In a name, marks such as accents go on letters, four on each at most.
bad-name-secret = That looks like a key, a code or a token, and everybody would see it. Pick another name.
bad-name-reserved = That name would pass for a guest, a bot or the host, or ends in brackets. Pick another, like `register Ada`.

## Lines that are no command

parse-unknown-command = Unknown command "{ $word }". `help` lists the commands.
parse-near-command = Unknown command "{ $word }". Did you mean something like `{ $example }`?
parse-incomplete = Something is missing there. It goes like this: `{ $example }`
parse-unexpected-word = "{ $word }" does not fit there. It goes like this: `{ $example }`
parse-bad-numbers = A cell is two whole numbers, like `0 2`, and a board's size three, like `8 8 10`.
parse-shared-cell = Cell { $cell } is used twice. Each thing needs a cell of its own.
parse-on-start = The hunter starts at { $cell }, so nothing may lie there.
parse-guard-away = The guard at { $cell } has to be one of its diamond's 8 neighbours.
parse-unreachable = The diamond at { $cell } cannot be reached without meeting a guard.
parse-bad-places =
    That is not a whole layout. One goes like this:
    { $example }
parse-bad-seed = A seed is a whole number from 0 to 18446744073709551615, like `dig seed 42`.
parse-practice-race = A race or a challenge takes no `seed` or `at`, as nobody may know its board. Name only the game, like `dig 8 8 10`.
parse-even-treasures = A duel takes an odd number of treasures, so that somebody wins, like `duel 9 9 21`.
parse-bad-rounds = Only a Swiss takes a number of rounds, from 1 to { $most }, like `tournament swiss rounds 5`.
parse-bad-side = A board has 1 to 100 rows and 1 to 100 columns, like `dig 8 8 10`.
parse-bad-treasures = A board of that size takes 1 to { $most } treasures.

## Help pages
## A line with two spaces in it is a row: a command, and what it does. Any other is a paragraph.
## A page must fit 80 columns and 24 lines. $codes is the codes of all languages.

help-commands =
    Rows and columns count from 0. A lower score is better.

    { row-dig }
    { row-hotcold }
    { row-championship }
    { row-hunt }
    duel, tournament  finds an opponent; opens a room of duels
    3 4, mark 3 4  digs row 3, column 4; sets or lifts a mark
    { row-step }
    scores, me, history  shows the top ten; your progress; your games
    daily, challenges  plays today's board; lists the others
    { row-race }
    { row-join }
    { row-who }
    hint, odds, review  asks the coach
    { row-lang }
    name, register, login  sets your name; owns it; brings you back
    Enter, menu, quit  shows the board again; the menu; leaves

    More: `help` and dig, hotcold, championship, hunt, duel, scores, rankings, race, tournament, challenge, watch, coach, player, settings, keys or admin.

help-dig =
    { rules-dig }
    A 0 opens all its neighbours for free. A number never changes.

    { row-dig }
    { row-cell }
    { row-mark }
    rules  shows the help of the present or last game

help-hotcold =
    { rules-hotcold }
    Nothing opens by itself. No treasure is nearer than a number says.

    { row-hotcold }
    { row-cell }
    { row-mark }

help-championship =
    Five games of dig or hotcold in a row, each on a larger board with as many treasures. Only the total of their digs is ranked.

    { row-championship }
    championship hotcold  starts five rounds of hotcold

help-hunt =
    { rules-hunt }
    A distance is rows apart plus columns apart. A guard is one of its diamond's 8 neighbours, and never moves. You have 3 lives, and the fourth capture loses.

    { row-hunt }
    { row-step }
    { row-trail }

help-duel =
    { rules-duel }
    A dig not made in 30 seconds is made at random. The third such in a row loses, as does leaving. Duels on the usual board between registered players are rated.

    duel  pairs you with whoever is waiting
    duel NAME  invites a player, or accepts
    duel no  declines an invitation
    duel off|on  refuses or allows all invitations
    duel bot easy|medium|hard  starts at once
    duel 7 7 11  any of these on another board
    mark 3 4  sets or lifts a mark, which only you see
    again, review  afterwards: a rematch; where it turned
    scores duel  ranks the players by their ratings

help-scores =
    Each game and board size has a top ten that everybody shares. An equal score goes below the earlier one. Boards from `seed` or `at` are unranked practice.

    scores  shows your game's top ten
    scores hotcold 5 5 3  shows another table
    scores all  lists the tables
    scores today, scores average  rank the players: see `help rankings`
    { row-clear }
    dig seed 42  deals the same board every time
    dig 3 3 at 1,1 2,0  puts the treasures there
help-rankings =
    The top ten is of single games. These have one row for each player. An average is of the last 12 ranked games since registering, less the best and the worst. A game that is given up, lost or helped counts as all of its cells.

    me  shows your games, bests, averages and streak
    scores skill  ranks by the mean cost of those games
    scores today  ranks each player's best of the day
    scores hunt average  ranks registered players, here in hunt
    scores bots  ranks programs
    scores average class 7B  ranks one class

help-race =
    Everybody gets the same board at once. The fewest digs or steps wins, and the earlier finish breaks a tie. A room's races add up: finishing gives a point, and one more for each racer below. Races stay off the leaderboard.

    { row-race }
    { row-join }
    start, end, finish  starts or ends the race; ends the series (opener)
    limit 5m  sets the time limit (opener)
    bot easy|medium|hard  adds a bot (opener)
    again hunt  opens the next race, of another game (opener)
    lock, unlock  shuts out newcomers; lets them in (opener)
    kick NAME, admit NAME  puts someone out; undoes that (opener)
    watch, watch CODE  follows your room, or another, without racing
    standings  shows every racer
    replay 1, again  afterwards: the winner's game; a rematch
help-tournament =
    Rounds of duels, until there is a champion. A round starts when its players are ready, or after 20 seconds. Whoever is away loses by the duel's clock.

    tournament knockout  opens one; a loss puts you out
    tournament swiss rounds 5  equal scores meet; `rounds` is optional
    tournament roundrobin 7 7 11  all meet all; any can have a size
    join CODE, watch CODE  enters one; follows it from outside
    start, end, again  starts it; ends it early; opens the next (opener)
    limit 5m  after this, whoever leads a duel wins it (opener)
    bot, lock, kick, admit  work as in a race (opener)
    ready  lets your next duel begin
    resign  gives up your duel, and keeps your place
    stop, watch  hides or shows others' duels while you wait
    standings  shows the pairings and the whole table
    finish  ends a series of races with its podium (opener)
    champions, champions CODE  lists past winners; shows a final table

help-challenge =
    One secret board, and one try for each registered player, at any time until it closes. The coach, the review and the seed wait until then.

    daily  plays today's board; afterwards shows its table
    challenge hunt 3d  opens one, for a day unless a time is given
    challenge dig class 7B  sets homework (host)
    challenge dig games 5  gives each 5 boards of their own, ranked by cost
    challenges  lists the open ones
    join CODE  begins your try
    standings CODE  shows the table, also after it has closed
    close CODE  closes it now (host)
    extend CODE 3d  keeps it open for longer (host)
    withdraw CODE  deletes it and its table (host)
    give back CODE PLAYER  gives a player a new try (host)

help-watch =
    A spectator sees what the player sees, and no more.

    { row-who }
    watch off|on  refuses or allows spectators
    replay  steps through your last game
    replay 3  the same for rank 3 of the table last shown
    next, back, first, last  moves in a replay
    stop  ends watching or a replay

help-coach =
    The coach knows only what you can see. Its advice makes a game unranked.

    odds  shows each closed cell's chance
    odds 3 4  shows how one cell's chance is counted
    hint  gives the best move, and why
    review  goes through a finished game: skill or luck?
    review 7  shows the board before its move 7, and what was better
    retry 7  lets you play on from there, as practice
    practice hunt  starts a game in which the coach comments on each move
    puzzle  gives you one of your own costly moves to try again

help-player =
    A key keeps your name, settings, games and place from one connection to the next. There is no password.

    register [NAME]  owns a name, and makes your key
    register bot NAME  the same for a program, for good
    key  makes your key; with the old one, replaces it
    login KEY, logout  makes you that player; a new guest
    history [NAME] [PAGE]  lists the games, the newest first
    replay game 7, review game 7  opens any game that has ended, by its id
    { row-resume }

help-settings =
    With a `key`, all of these but the view outlast your connection.

    { row-name }
    { row-lang }
    view plain|compact  lines of text, with or without coordinates
    view screen|json  a full screen; data for programs
    color on|off  colour on the screen
    keys vi|arrows  hjkl and single letters on the screen, or the arrows
    glyphs ascii|unicode  characters; with `auto` your terminal decides
    { row-trail }
    news on|off  news of other players
    duel on|off  invitations to duels
    { row-resume }

help-keys =
    On the screen, keys play while the command line is empty. Letters and digits go to that line, so a typed word never makes a move.

    arrows, Enter, Esc, mouse  choose, open, go back
    Tab, Shift-Tab  change the tab; with text typed, complete it
    Space, left click  digs
    Tab, right click  marks, in a game
    Esc, in a game  opens its menu: hint, odds, leave
    y, n  answer a question at once
    Ctrl-P, Ctrl-N  earlier commands; with text typed, Up and Down too
    Ctrl-U, Ctrl-W  erases the line; a word
    Ctrl-L; Ctrl-C  redraws; quits
    keys vi  hjkl move, d digs, m marks, q is Esc, : types

    `help` lists the commands.

help-admin =
    The host's commands. A player is a name, or a number from `who`, like #7.

    admin TOKEN  takes the host's rights
    announce TEXT  tells everybody
    kick PLAYER  closes a connection
    ban PLAYER|ADDRESS  keeps an address out; alone, lists the bans
    unban ADDRESS  lets it in again
    rename PLAYER NAME  changes a name everywhere, for good
    remove 3  removes rank 3 of the list last shown
    remove game 7  takes a result out of every table
    remove player PLAYER  the same for all of a player's
    undo  takes back the last removal
    room CODE start  gives any room an opener's command, or `close`
    members on|off  lets only your classes play; anybody
    wall CODE|scores|auto  chooses what the wall features
    help challenge  sets, closes and extends homework
    { row-clear }
    stats  shows the server's figures
    top [PLAYER]  watches every board, and the events, live

help-top =
    `top` is the host's live screen. It has every player's board, the events, and a graph of the moves a second. A `!` marks whoever is being slowed, or has had many commands refused. A bar stands for a board that is secret.

    arrows  choose a player
    Enter  follows, renames or kicks them
    top PLAYER  follows a player at once
    help admin  lists the host's other commands

## Rows that are on several help pages

row-dig = dig 8 8 10  starts dig: rows, columns, treasures
row-hotcold = hotcold 10 10 5  starts hotcold
row-championship = championship  starts five rounds of dig
row-hunt = hunt  starts a hunt
row-cell = 3 4  digs row 3, column 4
row-mark = mark 3 4  sets or lifts a mark (x)
row-step = w a s d  steps up, left, down, right; several to a line
row-trail = trail on|off  shows cells walked, diamonds found and guards met
row-race = race dig 8 8 10  opens a room for a race of any game
row-join = races, join CODE [NAME]  lists the rooms; enters one
row-who = who, watch NAME  lists the players; follows one
row-name = name NAME  sets your name
row-lang = lang { $codes }  English, Estonian or Turkish
row-resume = resume CODE  continues a game after a dropped line
row-clear = clear, restore  empties a table, or `all`; undoes that (host)

## The scoreboard for a projector

scoreboard-leaderboard = Leaderboard
scoreboard-players = Players here
scoreboard-race = Race
scoreboard-digs = digs
scoreboard-steps = steps
scoreboard-points = points
scoreboard-no-results = No results yet. The first place is yours for the taking.
scoreboard-scan-to-play = Scan to play
scoreboard-scan-to-join = Scan to join the race
scoreboard-scan-to-try = Scan to have your try
scoreboard-nobody-yet = Nobody yet. Be the first!
scoreboard-locked = locked
scoreboard-challenge = Challenge
scoreboard-homework = Homework of { $class }
scoreboard-daily = Today's board
scoreboard-top-ten = Top ten
scoreboard-today = Today's best
scoreboard-averages = Averages
scoreboard-more = and { $more } more
scoreboard-more-tables = Tables not shown: { $more }
scoreboard-in-a-terminal = or, in a terminal
scoreboard-news = News
scoreboard-offline = The server does not answer

## Workbooks
## $word names a sheet or a column, or is a result or a trend, and $key is the same with `_` for a
## space. Programs read the English ones, so those stay as they are.

workbook-word = { $key ->
   *[other] { $word }
}
